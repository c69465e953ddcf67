#include "edit/fresh.h"

#include "base/doubles.h"
#include "base/error.h"
#include "flame/fields.h"

#include <stdlib.h>
#include <string.h>

static double distance_to_colors(const Flame *layer, double color)
{
    double least = HUGE_VAL;
    for (int i = 0; i < layer->xform_count; i++)
        least = fmin(least, fabs(clamp(layer->xforms[i].color, 0, 1) - color));
    return least;
}

/* The farthest from all that are in use, on a grid with more points than there are xforms. */
static double unused_color(const Flame *layer)
{
    int steps = 1;
    while (steps < 2 * layer->xform_count)
        steps *= 2;
    double best = 0, widest = -1;
    for (int i = 0; i <= steps; i++) {
        double color = (double)i / steps, distance = distance_to_colors(layer, color);
        if (distance > widest) {
            best = color;
            widest = distance;
        }
    }
    return best;
}

/* The geometric mean, since weights differ by factors. */
static double typical_weight(const Flame *layer)
{
    double sum = 0, heaviest = 0;
    int count = 0;
    for (int i = 0; i < layer->xform_count; i++)
        heaviest = fmax(heaviest, layer->xforms[i].weight);
    for (int i = 0; i < layer->xform_count; i++)
        if (layer->xforms[i].weight > 0) {
            sum += log(layer->xforms[i].weight) - log(heaviest);
            count++;
        }
    return count > 0 ? heaviest * exp(sum / count) : 1;
}

static Formulas formulas_of(const Flame *flame, const Flame *layer)
{
    const Flame *model = layer->xform_count > 0 ? layer : flame;
    return model->xform_count > 0 ? model->xforms[model->xform_count - 1].formulas : FORMULAS_FLAM3;
}

/* A final xform changes nothing at first: not the colours either, nor a loop. */
bool fresh_xform(const Flame *flame, const Flame *layer, bool is_final, Xform *xform)
{
    *xform = xform_default();
    xform->formulas = formulas_of(flame, layer);
    xform->map_frame = flame->frame;
    if (is_final) {
        xform->color_speed = xform->animate = 0;
    } else {
        xform->weight = typical_weight(layer);
        xform->color = unused_color(layer);
    }

    return xform_add_use(xform, variation_find("linear"), STAGE_MAIN, 1) != NULL;
}

static bool add_first_xform(const Flame *flame, Flame *layer)
{
    Xform xform, *place;
    if (!fresh_xform(flame, layer, false, &xform))
        return false;
    if ((place = flame_add_xform(layer)))
        *place = xform;
    else
        xform_release(&xform);
    return place != NULL;
}

Flame *fresh_layer(const Flame *flame)
{
    Flame *layer = flame_new();
    if (!layer || !add_first_xform(flame, layer) ||
        !palette_resize(&layer->palette, flame->palette.count)) {
        cuflame_flame_free(layer);
        return NULL;
    }
    layer->is_jwildfires = true;
    layer->palette.linear = flame->palette.linear;
    memcpy(layer->palette.colors, flame->palette.colors,
           (size_t)flame->palette.count * sizeof(Color));
    return layer;
}

/* The settings of a finished picture, with the unit circle well in view. */
static void set_up_picture(Flame *flame)
{
    flame->camera.width = 1920;
    flame->camera.height = 1080;
    flame->camera.scale = 360;
    flame->sampling.quality = 1000;
    flame->sampling.supersample = 2;
    flame->sampling.estimator_radius = 5;
    flame->tone.gamma = 3;
    flame->tone.highlight_power = 1;
    flame->palette.linear = true;
}

cuflame_flame *cuflame_flame_blank(cuflame_error *error)
{
    cuflame_palettes *palettes = cuflame_palettes_builtin(NULL);
    Flame *flame = palettes ? flame_new() : NULL;
    bool is_made = flame && flame_set_name(flame, "untitled") && add_first_xform(flame, flame) &&
                   cuflame_flame_set_palette(flame, palettes, 0, NULL);
    cuflame_palettes_free(palettes);
    if (is_made) {
        set_up_picture(flame);
        return flame;
    }
    cuflame_flame_free(flame);
    fail_out_of_memory(error);
    return NULL;
}
