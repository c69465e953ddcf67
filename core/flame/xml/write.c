/* Writes a genome as flam3's XML. What flam3's model lacks goes into attributes that it ignores. */
#include "base/error.h"
#include "flame/xml/c_locale.h"
#include "flame/xml/fields.h"
#include "flame/xml/names.h"

#include <math.h>
#include <stdlib.h>

enum { COLORS_A_LINE = 8 };

static void write_name(FILE *out, const char *name)
{
    fputs(" name=\"", out);
    for (; *name; name++) {
        if (*name == '&' || *name == '<' || *name == '>' || *name == '"' || *name == '\n' ||
            *name == '\t' || *name == '\r')
            fprintf(out, "&#%d;", *name);
        else
            fputc((unsigned char)*name < ' ' ? ' ' : *name, out);
    }
    fputc('"', out);
}

static void write_curve(FILE *out, const char *name, const Curve *curve)
{
    double numbers[2 * CURVE_MAX_POINTS];
    int count = 0;
    for (int i = 0; i < curve->count; i++) {
        numbers[count++] = curve->x[i];
        numbers[count++] = curve->y[i];
    }
    if (count > 0)
        write_numbers(out, name, numbers, count);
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

static void write_maps(FILE *out, const Xform *xform, const Xform *defaults)
{
    write_numbers(out, "color", &xform->color, 1);
    for (int i = 0; i < xform->use_count; i++)
        write_use(out, xform, &xform->uses[i]);
    fields_write(out, XFORM_FIELDS, xform, defaults);
}

static void write_motion(FILE *out, const Motion *motion)
{
    static const Motion STILL = {0};
    fputs("    <motion", out);
    fields_write(out, MOTION_FIELDS, motion, &STILL);
    write_numbers(out, "weight", &motion->amplitude.weight, 1);
    write_maps(out, &motion->amplitude, &STILL.amplitude);
    fputs("/>\n", out);
}

static void write_xform(FILE *out, const Xform *xform, bool is_final)
{
    const char *tag = is_final ? "finalxform" : "xform";
    const Xform defaults = xform_default();
    fprintf(out, "  <%s", tag);
    if (!is_final)
        write_numbers(out, "weight", &xform->weight, 1);
    write_maps(out, xform, &defaults);
    if (!is_final && xform->xaos_count > 0)
        write_numbers(out, "chaos", xform->xaos, xform->xaos_count);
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
static void write_color(FILE *out, int index, Color color)
{
    double alpha = fmax(color.alpha, 0x1p-60);
    const double levels[] = {color.red / alpha * 255, color.green / alpha * 255,
                             color.blue / alpha * 255, alpha * 255};
    fprintf(out, "  <color index=\"%d\"", index);
    write_numbers(out, alpha == 1 ? "rgb" : "rgba", levels, alpha == 1 ? 3 : 4);
    fputs("/>\n", out);
}

static void write_palette(FILE *out, const Palette *palette)
{
    bool is_bytes = true, has_alpha = false;
    for (int i = 0; i < palette->count; i++) {
        const Color *color = &palette->colors[i];
        is_bytes = is_bytes && is_byte(color->red) && is_byte(color->green) &&
                   is_byte(color->blue) && is_byte(color->alpha);
        has_alpha = has_alpha || color->alpha != 1;
    }
    if (is_bytes)
        write_hex_palette(out, palette, has_alpha);
    for (int i = 0; !is_bytes && i < palette->count; i++)
        write_color(out, i, palette->colors[i]);
}

static void write_flame(FILE *out, const Flame *flame, const Flame *defaults)
{
    fputs("<flame", out);
    write_name(out, flame->name);
    fprintf(out, " version=\"cuflame %s\" new_linear=\"1\"", cuflame_version());
    fields_write(out, FLAME_FIELDS, flame, defaults);
    for (int i = 0; flame->curves && i < CURVE_COUNT; i++)
        write_curve(out, CURVE_NAMES[i], &flame->curves[i]);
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
    Flame *defaults = flame_new();
    locale_t before = defaults ? c_locale_enter() : (locale_t)0;
    if (before) {
        write_flame(out, flame, defaults);
        c_locale_leave(before);
    }
    cuflame_flame_free(defaults);
    return before && !ferror(out);
}

char *cuflame_flame_to_xml(const cuflame_flame *flame, cuflame_error *error)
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
