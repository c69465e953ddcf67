#include "edit/fresh.h"

#include "base/doubles.h"
#include "base/error.h"
#include "flame/fields.h"
#include "flame/limits.h"

#include <stdlib.h>

static int compare_colors(const void *a, const void *b)
{
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

/* The farthest from all that are in use. The layer has room for another xform. */
static double unused_color(const Flame *layer)
{
    double used[LIMIT_XFORMS];
    int count = layer->xform_count;
    if (count == 0)
        return 0.25; /* many palettes begin with black */
    for (int i = 0; i < count; i++)
        used[i] = clamp(layer->xforms[i].color, 0, 1);
    qsort(used, (size_t)count, sizeof *used, compare_colors);
    double room = fmax(used[0], 1 - used[count - 1]), color = room > used[0];
    for (int i = 1; i < count; i++)
        if ((used[i] - used[i - 1]) / 2 > room) {
            room = (used[i] - used[i - 1]) / 2;
            color = used[i - 1] + room;
        }
    return color;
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
bool add_fresh_xform(const Flame *flame, Flame *layer, bool is_final)
{
    Xform xform = xform_default();
    xform.formulas = formulas_of(flame, layer);
    xform.map_frame = flame->frame;
    if (is_final) {
        xform.color_speed = xform.animate = 0;
    } else {
        xform.weight = typical_weight(layer);
        xform.color = unused_color(layer);
    }
    return xform_add_use(&xform, variation_find("linear"), STAGE_MAIN, 1) &&
           flame_adopt_xform(layer, &xform, is_final);
}

Flame *fresh_layer(const Flame *flame)
{
    Flame *layer = flame_new();
    if (!layer || !add_fresh_xform(flame, layer, false) ||
        !cuflame_flame_copy_palette(layer, 0, flame, 0, NULL)) {
        cuflame_flame_free(layer);
        return NULL;
    }
    layer->is_jwildfires = true;
    layer->palette.linear = flame->palette.linear;
    return layer;
}

Flame *fresh_flame(void)
{
    Flame *flame = flame_new();
    if (!flame)
        return NULL;
    flame->camera.width = 1920;
    flame->camera.height = 1080;
    flame->camera.scale = 360; /* the unit circle is well in view */
    flame->sampling.quality = 1000;
    flame->sampling.supersample = 2;
    flame->sampling.estimator_radius = 5;
    flame->tone.gamma = 3;
    flame->tone.highlight_power = 1;
    flame->palette.linear = true;
    return flame;
}

cuflame_flame *cuflame_flame_blank(cuflame_error *error)
{
    cuflame_palettes *palettes = cuflame_palettes_builtin(NULL);
    Flame *flame = palettes ? fresh_flame() : NULL;
    bool is_made = flame && flame_set_name(flame, "untitled") &&
                   add_fresh_xform(flame, flame, false) &&
                   cuflame_flame_set_palette(flame, palettes, 0, NULL);
    cuflame_palettes_free(palettes);
    if (is_made)
        return flame;
    cuflame_flame_free(flame);
    fail_out_of_memory(error);
    return NULL;
}
