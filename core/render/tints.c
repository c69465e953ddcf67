#include "render/tints.h"

#include <math.h>
#include <stdlib.h>

enum { MAX_PALETTES = 8 };

/* Keeps a hit's amount well inside 32 bits. */
static const double MAX_VISIBILITY = 1024;

int tints_shades_in_palette(const TintPlan *plan)
{
    return SHADE_COUNT / plan->palettes;
}

int tints_first_shade(const TintPlan *plan, int moment)
{
    return moment * plan->palettes / plan->moments * tints_shades_in_palette(plan);
}

static const Palette *nearest_palette(const Moment *moments, int count, int wanted)
{
    for (int distance = 0; distance < count; distance++) {
        if (wanted - distance >= 0 && moments[wanted - distance].flame->palette.count > 0)
            return &moments[wanted - distance].flame->palette;
        if (wanted + distance < count && moments[wanted + distance].flame->palette.count > 0)
            return &moments[wanted + distance].flame->palette;
    }
    return &moments[wanted].flame->palette;
}

static uint16_t channel_of(double value)
{
    return (uint16_t)lround(65535 * fmin(fmax(value, 0), 1));
}

/* Each step of the palette gets a whole number of shades, so that its entries are met exactly.
 * A blended palette is dithered between its shades; a stepped one takes the shade below. */
static void plan_shades(TintPlan *plan, const Palette *palette)
{
    int room = SHADE_COUNT / palette->count;
    int wanted = plan->moments < room ? plan->moments : room;
    plan->palettes = 1;
    while (plan->palettes < MAX_PALETTES && 2 * plan->palettes <= wanted)
        plan->palettes *= 2;
    int shades = tints_shades_in_palette(plan);
    int steps = palette->ends_on_last && palette->count > 1 ? palette->count - 1 : palette->count;
    int shades_in_step = shades / palette->count;
    plan->shade_scale = shades_in_step > 0 ? steps * shades_in_step : shades - 1;
    plan->dithered = palette->linear;
}

static void build_shades(const Moment *moments, int count, TintPlan *plan, Shade *shades)
{
    plan_shades(plan, nearest_palette(moments, count, count / 2));
    for (int run = 0; run < plan->palettes; run++) {
        const Palette *palette =
            nearest_palette(moments, count, (2 * run + 1) * count / (2 * plan->palettes));
        for (int i = 0; i < tints_shades_in_palette(plan); i++) {
            Color color =
                palette_lookup(palette, (plan->dithered ? i : i + 0.5) / plan->shade_scale);
            /* As in flam3, a colour's alpha does not scale its other channels. */
            *shades++ = (Shade){{channel_of(color.red), channel_of(color.green),
                                 channel_of(color.blue), channel_of(color.alpha)}};
        }
    }
}

static double visibility_of(double opacity)
{
    return opacity == 1 ? 1 : fmin(flame_visibility(opacity), MAX_VISIBILITY);
}

static int compare_doubles(const void *a, const void *b)
{
    double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

/* Lists the distinct opacities in ascending order, and returns how many there are. */
static size_t list_opacities(const Moment *moments, int count, double *opacities)
{
    size_t listed = 0, distinct = 0;
    for (int m = 0; m < count; m++)
        for (int i = 0; i < moments[m].flame->xform_count; i++) {
            double opacity = moments[m].flame->xforms[i].opacity;
            if (opacity > 0 && (listed == 0 || opacity != opacities[listed - 1]))
                opacities[listed++] = opacity;
        }
    qsort(opacities, listed, sizeof *opacities, compare_doubles);
    for (size_t i = 0; i < listed; i++)
        if (distinct == 0 || opacities[i] != opacities[distinct - 1])
            opacities[distinct++] = opacities[i];
    return distinct;
}

/* If there are more opacities than levels, the levels are spread evenly over their ranks. */
static bool build_levels(const Moment *moments, int count, TintPlan *plan, uint32_t *levels)
{
    double *opacities =
        malloc((size_t)count * (size_t)moments[0].flame->xform_count * sizeof(double));
    if (!opacities)
        return false;
    size_t distinct = list_opacities(moments, count, opacities);
    size_t kept = distinct < LEVEL_COUNT ? distinct : LEVEL_COUNT;
    for (size_t i = 0; i < kept; i++) {
        plan->visibilities[i] = visibility_of(opacities[i ? i * (distinct - 1) / (kept - 1) : 0]);
        levels[i] = (uint32_t)lround(plan->visibilities[i] * LEVEL_OPAQUE);
    }
    plan->level_count = (int)kept;
    free(opacities);
    return true;
}

bool tints_build(const Moment *moments, int count, TintPlan *plan, Tints *tints)
{
    plan->moments = count;
    build_shades(moments, count, plan, tints->shades);
    return build_levels(moments, count, plan, tints->levels);
}

int tints_for_opacity(const TintPlan *plan, double opacity)
{
    if (opacity <= 0)
        return -1;
    double visibility = visibility_of(opacity);
    int level = 0;
    while (level + 1 < plan->level_count &&
           plan->visibilities[level] + plan->visibilities[level + 1] < 2 * visibility)
        level++;
    return level * SHADE_COUNT;
}
