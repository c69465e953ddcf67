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
#include "flame/xml/tag.h"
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

static bool write_layer_parts(FILE *out, const Flame *layer, const Flame *flame)
{
    for (int place = 0; place < flame_xforms_with_final(layer); place++)
        if (!write_xform(out, flame_xform(layer, place), place >= layer->xform_count, flame))
            return false;
    write_palette(out, &layer->palette);
    return true;
}

static bool write_layer(FILE *out, const Flame *layer, const Flame *flame)
{
    Tag tag = {out,
               "layer",
               0,
               layer->layer_leftovers,
               .is_jwildfires = true,
               .has_children = true,
               .has_finals = layer->final_count > 0};
    if (!tag_begin(&tag))
        return false;
    fields_write(tag.attributes, LAYER_FIELDS, layer, NULL, true);
    write_tracks(tag.attributes, LAYER_TARGETS, &layer->layer_tracks, layer, flame->frame);
    return tag_end_attributes(&tag) && write_layer_parts(out, layer, flame) && tag_close(&tag);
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

static bool needs_layers(const Flame *flame)
{
    return flame->is_jwildfires &&
           (flame->further_layers > 0 || flame->layer_tracks.count > 0 || flame->layer_leftovers ||
            flame->layer_weight != 1 || flame->layer_density != 1);
}

static bool write_flame(FILE *out, const Flame *flame)
{
    bool has_layers = needs_layers(flame);
    Tag tag = {out,
               has_layers ? "jwf-flame" : "flame",
               0,
               flame->leftovers,
               flame->is_jwildfires,
               .has_children = true,
               .has_finals = flame->final_count > 0,
               .has_layers = has_layers};
    if (!tag_begin(&tag))
        return false;
    write_settings(tag.attributes, flame);
    bool written = tag_end_attributes(&tag) && (has_layers || write_layer_parts(out, flame, flame));
    for (int i = 0; written && has_layers && i < flame_layer_count(flame); i++)
        written = write_layer(out, flame_layer(flame, i), flame);
    return written && tag_close(&tag);
}

static bool write_in_c_locale(FILE *out, const Flame *flame)
{
    locale_t before = c_locale_enter();
    bool written = before && write_flame(out, flame);
    if (before)
        c_locale_leave(before);
    return written;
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
