/* Writes a genome as flam3's XML. What flam3's model lacks goes into attributes that it ignores. */
#include "flame/xml/write.h"

#include "base/c_locale.h"
#include "base/doubles.h"
#include "base/error.h"
#include "flame/curves.h"
#include "flame/xml/field_text.h"
#include "flame/xml/names.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { COLORS_A_LINE = 8, USUAL_COLORS = 256, POINTS_OF_A_BEZIER = 17 };

static void write_text(FILE *out, const char *name, const char *text)
{
    fprintf(out, " %s=\"", name);
    for (; *text; text++) {
        if (strchr("&<>\"\n\t\r", *text))
            fprintf(out, "&#%d;", *text);
        else
            fputc((unsigned char)*text < ' ' ? ' ' : *text, out);
    }
    fputc('"', out);
}

static void write_handles(FILE *out, const Curve *curves)
{
    double numbers[3 * BEZIER_HANDLES * CURVE_COUNT];
    int count = 0;
    for (const Curve *curve = curves; curve < curves + CURVE_COUNT; curve++)
        for (int i = 0; i < BEZIER_HANDLES; i++) {
            numbers[count++] = curve->x[i];
            numbers[count++] = curve->y[i];
            numbers[count++] = curve->weights[i];
        }
    write_numbers(out, "curves", numbers, count);
}

/* Fractorium misreads a Bézier's handles, but lets points that come after them overrule them. */
static void write_points(FILE *out, const char *name, const Curve *curve)
{
    double numbers[2 * CURVE_MAX_POINTS];
    int points = curve->is_bezier ? POINTS_OF_A_BEZIER : curve->count, count = 0;
    for (int i = 0; i < points; i++) {
        double x = curve->is_bezier ? i / (points - 1.0) : curve->x[i];
        numbers[count++] = x;
        numbers[count++] = curve->is_bezier ? curve_at(curve, x) : curve->y[i];
    }
    if (count > 0)
        write_numbers(out, name, numbers, count);
}

static void write_curves(FILE *out, const Curve *curves)
{
    if (curves->is_bezier)
        write_handles(out, curves);
    for (int i = 0; i < CURVE_COUNT; i++)
        write_points(out, CURVE_NAMES[i], &curves[i]);
}

static void write_use(FILE *out, const Xform *xform, const VariationUse *use)
{
    int repeat = 0;
    for (const VariationUse *earlier = xform->uses; earlier < use; earlier++)
        repeat += earlier->variation == use->variation && earlier->stage == use->stage;
    char name[NAME_SIZE];
    names_spell_use(use, repeat, name);
    write_numbers(out, name, &use->weight, 1);
    for (int i = 0; i < use->variation->param_count; i++) {
        names_spell_param(use, repeat, i, name);
        write_numbers(out, name, &use->params[i], 1);
    }
}

static void write_leading_fields(FILE *out, const Xform *xform, const Xform *defaults,
                                 bool is_final)
{
    for (const Field *field = XFORM_FIELDS; field->name; field++)
        if (field->before_variations && !(is_final && field->not_in_final))
            field_write(out, field, xform, defaults);
}

/* One of Apophysis' readers knows only `symmetry`, and the other takes `color_speed` for it unless
 * it comes later. flam3 and Fractorium let it set `animate` too, which must therefore follow. */
static void write_symmetry(FILE *out, const Xform *xform)
{
    double symmetry = 1 - 2 * xform->color_speed;
    if (isfinite(symmetry))
        fprintf(out, " symmetry=\"%.15g\"", symmetry);
}

static void write_uses_and_rest(FILE *out, const Xform *xform, const Xform *defaults, bool is_final)
{
    for (int i = 0; i < xform->use_count; i++)
        write_use(out, xform, &xform->uses[i]);
    for (const Field *field = XFORM_FIELDS; field->name; field++)
        if (!field->before_variations && !(is_final && field->not_in_final))
            field_write(out, field, xform, defaults);
}

static void write_motion(FILE *out, const Motion *motion)
{
    static const Motion STILL = {0};
    fputs("    <motion", out);
    fields_write(out, MOTION_FIELDS, motion, &STILL);
    write_leading_fields(out, &motion->amplitude, &STILL.amplitude, false);
    write_uses_and_rest(out, &motion->amplitude, &STILL.amplitude, false);
    fputs("/>\n", out);
}

static void write_xform(FILE *out, const Xform *xform, bool is_final)
{
    const char *tag = is_final ? "finalxform" : "xform";
    const Xform defaults = xform_default();
    fprintf(out, "  <%s", tag);
    write_leading_fields(out, xform, &defaults, is_final);
    write_symmetry(out, xform);
    write_uses_and_rest(out, xform, &defaults, is_final);
    if (!is_final && xform->xaos_count > 0)
        write_numbers(out, XAOS_FIELD.name, xform->xaos, xform->xaos_count);
    fputs(xform->motion_count > 0 ? ">\n" : "/>\n", out);
    for (int i = 0; i < xform->motion_count; i++)
        write_motion(out, &xform->motions[i]);
    if (xform->motion_count > 0)
        fprintf(out, "  </%s>\n", tag);
}

static bool is_byte(double level)
{
    return level >= 0 && level <= 1 && round(level * 255) / 255 == level;
}

static void write_hex_palette(FILE *out, const Palette *palette, bool has_alpha)
{
    fprintf(out, "  <palette count=\"%d\" format=\"RGB%s\">", palette->count, has_alpha ? "A" : "");
    for (int i = 0; i < palette->count; i++) {
        const Color *color = &palette->colors[i];
        fprintf(out, "%s%02lX%02lX%02lX", i % COLORS_A_LINE ? "" : "\n    ",
                lround(color->red * 255), lround(color->green * 255), lround(color->blue * 255));
        if (has_alpha)
            fprintf(out, "%02lX", lround(color->alpha * 255));
    }
    fputs("\n  </palette>\n", out);
}

/* Readers multiply these by their alpha, so it cannot be quite zero. */
static void write_color(FILE *out, const char *tag, int index, Color color)
{
    double alpha = fmax(color.alpha, 0x1p-60);
    const double levels[] = {color.red / alpha * 255, color.green / alpha * 255,
                             color.blue / alpha * 255, alpha * 255};
    fprintf(out, "  <%s index=\"%d\"", tag, index);
    write_numbers(out, alpha == 1 ? "rgb" : "rgba", levels, alpha == 1 ? 3 : 4);
    fputs("/>\n", out);
}

/* 256 colours in hex are the one form that every program reads rightly. */
static void write_nearest_palette(FILE *out, const Palette *palette)
{
    Color colors[USUAL_COLORS];
    for (int i = 0; i < USUAL_COLORS; i++) {
        Color color = palette->count == USUAL_COLORS
                          ? palette->colors[i]
                          : palette_lookup(palette, (i + 0.5) / USUAL_COLORS);
        colors[i] =
            (Color){clamp(color.red, 0, 1), clamp(color.green, 0, 1), clamp(color.blue, 0, 1), 1};
    }
    write_hex_palette(out, &(Palette){.colors = colors, .count = USUAL_COLORS}, false);
}

/* What hex cannot hold follows it: for all readers if there are 256 colours, and else for ours. */
static void write_palette(FILE *out, const Palette *palette)
{
    bool is_usual = palette->count == USUAL_COLORS, is_bytes = true, has_alpha = false;
    for (int i = 0; i < palette->count; i++) {
        const Color *color = &palette->colors[i];
        is_bytes = is_bytes && is_byte(color->red) && is_byte(color->green) &&
                   is_byte(color->blue) && is_byte(color->alpha);
        has_alpha = has_alpha || color->alpha != 1;
    }
    if (is_usual && is_bytes) {
        write_hex_palette(out, palette, has_alpha);
        return;
    }
    write_nearest_palette(out, palette);
    for (int i = 0; i < palette->count; i++)
        write_color(out, is_usual ? "color" : "full_color", i, palette->colors[i]);
}

static void write_flame(FILE *out, const Flame *flame)
{
    Flame defaults = {0};
    fields_reset(FLAME_FIELDS, &defaults);
    fputs("<flame", out);
    write_text(out, "name", flame->name);
    fprintf(out, " version=\"cuflame %s\" new_linear=\"1\"", cuflame_version());
    for (Credit credit = 0; credit < CREDIT_COUNT; credit++)
        if (flame->credits[credit])
            write_text(out, CREDIT_NAMES[credit], flame->credits[credit]);
    fields_write(out, FLAME_FIELDS, flame, &defaults);
    if (flame->curves)
        write_curves(out, flame->curves);
    fputs(">\n", out);
    for (int i = 0; i < flame->xform_count; i++)
        write_xform(out, &flame->xforms[i], false);
    if (flame->final)
        write_xform(out, flame->final, true);
    write_palette(out, &flame->palette);
    fputs("</flame>\n", out);
}

static bool write_in_c_locale(FILE *out, const Flame *flame)
{
    locale_t before = c_locale_enter();
    if (before) {
        write_flame(out, flame);
        c_locale_leave(before);
    }
    return before && !ferror(out);
}

char *flame_write_xml(const Flame *flame, cuflame_error *error)
{
    char *xml = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&xml, &size);
    bool written = out && write_in_c_locale(out, flame);
    if (out && fclose(out) == 0 && written)
        return xml;
    free(xml);
    fail_out_of_memory(error);
    return NULL;
}

char *cuflame_flame_to_xml(const cuflame_flame *flame, cuflame_error *error)
{
    return cuflame_flame_validate(flame, error) ? flame_write_xml(flame, error) : NULL;
}
