/* Writes an xform with its variations and its <motion> elements. */
#include "flame/xml/writing.h"

#include "flame/xml/field_text.h"
#include "flame/xml/jwildfire_names.h"
#include "flame/xml/jwildfire_tracks.h"
#include "flame/xml/mend.h"
#include "flame/xml/tag.h"

#include <math.h>

/* How the fields of an xform, or of one of its motions, are written. */
typedef struct {
    const Xform *defaults;
    Formulas formulas;
    bool is_final, is_jwildfires;
    double frame;
} Manner;

/* JWildfire takes its names only to the letter, spaces and signs included, though XML forbids them.
 * Any other flame stays well-formed. */
static const char *fitted(char *name, Manner manner)
{
    if (!manner.is_jwildfires)
        mend_name(name);
    return name;
}

static void write_hex(FILE *out, const char *name, const char *text)
{
    fprintf(out, " %s=\"", name);
    for (; *text; text++)
        fprintf(out, "%02X", (unsigned char)*text);
    fputc('"', out);
}

static void write_texts(FILE *out, const VariationUse *use, const char *use_name, Manner manner)
{
    const char *texts[VARIATION_MAX_TEXTS];
    use_list_texts(use, texts);
    for (int i = 0; i < use->variation->text_count; i++) {
        char name[2 * NAME_SIZE];
        snprintf(name, sizeof name, "%s_%s", use_name, jwildfire_text_name(use->variation, i));
        write_hex(out, fitted(name, manner), texts[i]);
    }
}

static void write_params_as_jwildfire(FILE *out, const VariationUse *use, const char *use_name,
                                      Manner manner)
{
    char name[2 * NAME_SIZE];
    for (int i = 0; i < use->variation->param_count; i++) {
        snprintf(name, sizeof name, "%s_%s", use_name, jwildfire_param_name(use->variation, i));
        const VariationParam *param = &use->variation->params[i];
        if (!param->not_in_jwildfire ||
            use->params[i] != variation_param_fallback(use->variation, i, FORMULAS_JWILDFIRE))
            write_numbers(out, fitted(name, manner), &use->params[i], 1);
    }
    fprintf(out, " %s_fx_priority=\"%d\"", use_name, use_priority(use));
}

static void write_params(FILE *out, const VariationUse *use, int repeat)
{
    for (int i = 0; i < use->variation->param_count; i++) {
        char name[NAME_SIZE];
        names_spell_param(use, repeat, i, name);
        if (!use->variation->params[i].only_in_jwildfire)
            write_numbers(out, name, &use->params[i], 1);
    }
}

static void write_use(FILE *out, const Xform *xform, const VariationUse *use, Manner manner)
{
    int repeat = xform_uses_before(xform, use);
    bool as_jwildfire = ARE_JWILDFIRES((int)manner.formulas);
    char name[NAME_SIZE];
    (as_jwildfire ? jwildfire_spell_use : names_spell_use)(use, repeat, name);
    write_numbers(out, fitted(name, manner), &use->weight, 1);
    if (as_jwildfire)
        write_params_as_jwildfire(out, use, name, manner);
    else
        write_params(out, use, repeat);
    write_texts(out, use, name, manner);
    if (as_jwildfire)
        write_use_tracks(out, name, use, manner.frame);
}

static void write_fields(FILE *out, const Xform *xform, Manner manner, bool before_variations)
{
    for (const Field *field = XFORM_FIELDS; field->name; field++)
        if (field->before_variations == before_variations &&
            !(manner.is_final && field->not_in_final))
            field_write(out, field, xform, manner.defaults, manner.is_jwildfires);
}

static void write_uses_and_rest(FILE *out, const Xform *xform, Manner manner)
{
    for (int i = 0; i < xform->use_count; i++)
        write_use(out, xform, &xform->uses[i], manner);
    write_fields(out, xform, manner, false);
}

/* One of Apophysis' readers knows only `symmetry`, and the other takes `color_speed` for it unless
 * it comes later. flam3 and Fractorium let it set `animate` too, which must therefore follow. */
static void write_symmetry(FILE *out, const Xform *xform)
{
    double symmetry = 1 - 2 * xform->color_speed;
    if (isfinite(symmetry))
        fprintf(out, " symmetry=\"%.15g\"", symmetry);
}

static bool write_motion(FILE *out, const Motion *motion, Manner of_xform)
{
    static const Motion STILL = {0};
    Manner manner = {&STILL.amplitude, of_xform.formulas, false, of_xform.is_jwildfires, 0};
    Tag tag = {out, "motion", 4, motion->amplitude.leftovers,
               .is_jwildfires = manner.is_jwildfires};
    if (!tag_begin(&tag))
        return false;
    fields_write(tag.attributes, MOTION_FIELDS, motion, &STILL, false);
    write_fields(tag.attributes, &motion->amplitude, manner, true);
    write_uses_and_rest(tag.attributes, &motion->amplitude, manner);
    return tag_end_attributes(&tag) && tag_close(&tag);
}

static void write_attributes(FILE *out, const Xform *xform, Manner manner)
{
    write_fields(out, xform, manner, true);
    write_symmetry(out, xform);
    write_uses_and_rest(out, xform, manner);
    if (manner.is_jwildfires) {
        write_jwildfire_weighting(out, &xform->weighting);
        write_tracks(out, XFORM_TARGETS, &xform->tracks, xform, manner.frame);
    }
    if (!manner.is_final && xform->xaos_count > 0)
        write_numbers(out, XAOS_FIELD.name, xform->xaos, xform->xaos_count);
}

bool write_xform(FILE *out, const Xform *xform, bool is_final, const Flame *flame)
{
    Xform defaults = xform_default();
    if (flame->is_jwildfires)
        defaults.formulas = FORMULAS_JWILDFIRE;
    Manner manner = {&defaults, xform->formulas, is_final, flame->is_jwildfires, flame->frame};
    Tag tag = {out,
               is_final ? "finalxform" : "xform",
               2,
               xform->leftovers,
               flame->is_jwildfires,
               .has_children = xform->motion_count > 0};
    if (!tag_begin(&tag))
        return false;
    write_attributes(tag.attributes, xform, manner);
    bool written = tag_end_attributes(&tag);
    for (int i = 0; written && i < xform->motion_count; i++)
        written = write_motion(out, &xform->motions[i], manner);
    return written && tag_close(&tag);
}
