/* Writes a genome as flam3's XML. What flam3's model lacks goes into attributes that it ignores.
 * A flame of JWildfire's is written as that program reads it, likewise. */
#include "flame/xml/write.h"

#include "base/c_locale.h"
#include "base/error.h"
#include "flame/curves.h"
#include "flame/jwildfire_camera.h"
#include "flame/layers.h"
#include "flame/xml/field_text.h"
#include "flame/xml/jwildfire_tracks.h"
#include "flame/xml/writing.h"

#include <stdlib.h>

enum { POINTS_OF_A_BEZIER = 17 };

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

static void write_layer_parts(FILE *out, const Flame *layer, const Flame *flame)
{
    for (int i = 0; i < layer->xform_count; i++)
        write_xform(out, &layer->xforms[i], false, flame);
    for (int i = 0; i < layer->final_count; i++)
        write_xform(out, &layer->final[i], true, flame);
    write_palette(out, &layer->palette);
}

static void write_layers(FILE *out, const Flame *flame)
{
    for (int i = 0; i < flame_layer_count(flame); i++) {
        const Flame *layer = flame_layer(flame, i);
        fputs("<layer", out);
        fields_write(out, LAYER_FIELDS, layer, NULL, true);
        write_tracks(out, LAYER_TARGETS, &layer->layer_tracks, layer, flame->frame);
        fputs(">\n", out);
        write_layer_parts(out, layer, flame);
        fputs("</layer>\n", out);
    }
}

static void write_settings(FILE *out, const Flame *flame)
{
    Flame defaults = {0};
    fields_reset(FLAME_FIELDS, &defaults);
    if (flame->is_jwildfires)
        fields_reset_as_jwildfire(FLAME_FIELDS, &defaults);
    write_text(out, "name", flame->name);
    fprintf(out, " version=\"cuflame %s\"%s", cuflame_version(),
            flame->is_jwildfires ? "" : " new_linear=\"1\"");
    for (Credit credit = 0; credit < CREDIT_COUNT; credit++)
        if (flame->credits[credit])
            write_text(out, CREDIT_NAMES[credit], flame->credits[credit]);
    if (flame->is_jwildfires) {
        Flame turned = *flame;
        PlanePoint center =
            jwildfire_turned(flame, flame->camera.center_x, flame->camera.center_y, 1);
        turned.camera.center_x = center.x;
        turned.camera.center_y = center.y;
        fields_write(out, FLAME_FIELDS, &turned, &defaults, true);
        write_tracks(out, FLAME_TARGETS, &flame->tracks, &turned, flame->frame);
        write_jwildfire_settings(out, flame);
    } else {
        fields_write(out, FLAME_FIELDS, flame, &defaults, false);
    }
    if (flame->curves)
        write_curves(out, flame->curves);
}

static void write_flame(FILE *out, const Flame *flame)
{
    bool has_layers =
        flame->is_jwildfires && (flame->further_layers > 0 || flame->layer_tracks.count > 0 ||
                                 flame->layer_weight != 1 || flame->layer_density != 1);
    const char *tag = has_layers ? "jwf-flame" : "flame";
    fprintf(out, "<%s", tag);
    write_settings(out, flame);
    fputs(">\n", out);
    if (has_layers)
        write_layers(out, flame);
    else
        write_layer_parts(out, flame, flame);
    fprintf(out, "</%s>\n", tag);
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
