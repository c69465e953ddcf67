#include "edit/consequences.h"

#include "base/error.h"
#include "flame/jwildfire_background.h"
#include "flame/solid.h"
#include "flame/tracks.h"

#include <stdlib.h>

/* Whether a field lies in the members of a Flame from `first` to `last`. */
#define LIES_IN(field, first, last)               \
    ((field)->offset >= offsetof(Flame, first) && \
     (field)->offset < offsetof(Flame, last) + sizeof((Flame *)0)->last)

double field_in_effect(const Field *field, const void *record, int item, const Field *fields)
{
    if (fields != FLAME_FIELDS || !LIES_IN(field, lighting, lighting))
        return field_get(field, record, item);
    Lighting lighting = solid_lighting(record);
    Field within = *field;
    within.offset -= offsetof(Flame, lighting);
    return field_get(&within, &lighting, item);
}

static void reset_lacking(const Field *fields, void *record, bool is_jwildfires)
{
    for (const Field *field = fields; field->name; field++)
        for (int i = 0; !field_applies(field, is_jwildfires) && i < field->count; i++)
            field_set(field, record, i, field_fallback(field, i, is_jwildfires));
}

/* What the new renderer lacks is not written, and so must not bear on the picture. */
static bool set_renderer(Flame *flame, bool is_jwildfires, cuflame_error *error)
{
    if (flame->further_layers > 0 || flame->final_count > 1 || flame->mixer ||
        cuflame_flame_has_motion_curves(flame))
        return fail(error, CUFLAME_BAD_INPUT,
                    "only JWildfire's renderer has layers, several final xforms, motion curves "
                    "and a channel mixer");
    bool blends_palette = flame->palette.linear; /* which each has under a name of its own */
    flame->is_jwildfires = is_jwildfires;
    reset_lacking(FLAME_FIELDS, flame, is_jwildfires);
    reset_lacking(LAYER_FIELDS, flame, is_jwildfires);
    flame->palette.linear = blends_palette;
    for (int place = 0; place < flame_xforms_with_final(flame); place++)
        reset_lacking(XFORM_FIELDS, flame_place(flame, place), is_jwildfires);
    return true;
}

/* A gradient shows only while the plain background is its mean. */
static void set_gradient(const Number *number, double value)
{
    Flame *flame = number->part.flame;
    BackgroundKind kind = background_kind(flame, flame->tone.background);
    if (kind == BACKGROUND_PLAIN)
        background_settle(flame, kind);
    field_set(number->field, flame, number->item, value);
    bool has_center =
        kind == BACKGROUND_QUARTERS || LIES_IN(number->field, background_center, background_center);
    background_settle(flame, has_center ? BACKGROUND_QUARTERS : BACKGROUND_CORNERS);
}

static bool set_in_flame(const Number *number, double value, cuflame_error *error)
{
    const Field *field = number->field;
    Flame *flame = number->part.flame;
    if (LIES_IN(field, is_jwildfires, is_jwildfires))
        return set_renderer(flame, value != 0, error);
    if (LIES_IN(field, is_visible, is_visible))
        return fail(error, CUFLAME_BAD_INPUT,
                    "the first layer cannot be hidden, but its density can be 0");
    if (LIES_IN(field, lighting, lighting))
        flame->lighting = solid_lighting(flame);
    if (LIES_IN(field, frame, frame))
        flame_move_to_frame(flame, value);
    else if (LIES_IN(field, background_upper_left, background_center))
        set_gradient(number, value);
    else
        field_set(field, flame, number->item, value);
    return true;
}

/* Only JWildfire's formulas have priorities, motion curves and some of the parameters. */
static void leave_jwildfires_formulas(Xform *xform)
{
    for (VariationUse *use = xform->uses; use < xform->uses + xform->use_count; use++) {
        use->priority_shift = 0;
        tracks_release(&use->tracks);
        for (int i = 0; i < use->variation->param_count; i++)
            if (use->variation->params[i].only_in_jwildfire)
                use->params[i] = variation_param_fallback(use->variation, i, xform->formulas);
    }
}

bool field_number_set(const Number *number, double value, cuflame_error *error)
{
    if (number->record == number->part.flame)
        return set_in_flame(number, value, error);
    Xform *xform = number->part.xform;
    bool was_jwildfires = xform && ARE_JWILDFIRES((int)xform->formulas);
    field_set(number->field, number->record, number->item, value);
    if (was_jwildfires && !ARE_JWILDFIRES((int)xform->formulas))
        leave_jwildfires_formulas(xform);
    return true;
}
