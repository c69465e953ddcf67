#include "program/tints.h"

#include "base/doubles.h"
#include "base/integers.h"

#include <math.h>
#include <stdlib.h>

enum { MAX_PALETTES = 8 };

/* Keeps a hit's amount well inside 32 bits. */
static const double MAX_VISIBILITY = 1024;

/* Under this, an opacity of 0.066, rounding to whole units would be out by more than 1.5%. */
static const double FAINT = 32.0 / LEVEL_OPAQUE;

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
    return (uint16_t)lround(65535 * clamp(value, 0, 1));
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

static double visibility_of(const TintPlan *plan, const Moment *moment, const Xform *xform)
{
    double own = xform->opacity == 1 ? 1 : flame_visibility(xform->opacity);
    return fmin(own * moment->weight * plan->per_weight, MAX_VISIBILITY);
}

static int compare_doubles(const void *a, const void *b)
{
    double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

/* Lists the distinct visibilities in ascending order, and returns how many there are. */
static size_t list_visibilities(const TintPlan *plan, const Moment *moments, double *list)
{
    size_t listed = 0, distinct = 0;
    for (const Moment *moment = moments; moment < moments + plan->moments; moment++)
        for (int i = 0; i < moment->flame->xform_count; i++) {
            double visibility = visibility_of(plan, moment, &moment->flame->xforms[i]);
            if (visibility > 0 && (listed == 0 || visibility != list[listed - 1]))
                list[listed++] = visibility;
        }
    qsort(list, listed, sizeof *list, compare_doubles);
    for (size_t i = 0; i < listed; i++)
        if (distinct == 0 || list[i] != list[distinct - 1])
            list[distinct++] = list[i];
    return distinct;
}

/* Factors and roundings are each spread evenly, and an odd step pairs them without a pattern. No
 * factor is under 1, so fainter hits are fewer instead. Returns the mean visibility. */
static double build_faint_levels(double strongest, Level *levels)
{
    enum { STEP = 25 };
    double factor = fmax(strongest * LEVEL_OPAQUE, 1), sum = 0;
    for (int i = 0; i < FAINT_LEVELS; i++) {
        levels[i] = (Level){(uint32_t)((i * STEP % FAINT_LEVELS + 0.5) / FAINT_LEVELS * 0x1p32),
                            (uint32_t)ceil(factor - (double)i / FAINT_LEVELS)};
        sum += levels[i].factor;
    }
    return sum / FAINT_LEVELS / LEVEL_OPAQUE;
}

/* If there are more visibilities than levels, the levels are spread evenly over their ranks. */
static void build_plain_levels(const double *list, size_t count, TintPlan *plan, Level *levels)
{
    size_t first = (size_t)plan->first_level, kept = least(count, LEVEL_COUNT - first);
    for (size_t i = 0; i < kept; i++) {
        double visibility = plan->visibilities[first + i] =
            list[i ? i * (count - 1) / (kept - 1) : 0];
        levels[first + i] = (Level){1u << 31, (uint32_t)lround(visibility * LEVEL_OPAQUE)};
    }
    plan->level_count = (int)(first + kept);
}

static bool build_levels(const Moment *moments, TintPlan *plan, Level *levels)
{
    double *list =
        malloc((size_t)plan->moments * (size_t)moments[0].flame->xform_count * sizeof *list);
    if (!list)
        return false;
    size_t count = list_visibilities(plan, moments, list), faint = 0;
    while (faint < count && list[faint] < FAINT)
        faint++;
    plan->faint = faint ? build_faint_levels(list[faint - 1], levels) : 0;
    plan->first_level = faint ? FAINT_LEVELS : 0;
    build_plain_levels(list + faint, count - faint, plan, levels);
    free(list);
    return true;
}

bool tints_build(const Moment *moments, int count, TintPlan *plan, Tints *tints)
{
    double total_weight = 0;
    for (int i = 0; i < count; i++)
        total_weight += moments[i].weight;
    plan->moments = count;
    plan->per_weight = count / total_weight;
    build_shades(moments, count, plan, tints->shades);
    return build_levels(moments, plan, tints->levels);
}

double tints_for_xform(const TintPlan *plan, const Moment *moment, const Xform *xform)
{
    double visibility = visibility_of(plan, moment, xform);
    if (visibility <= 0)
        return -1;
    if (visibility < FAINT)
        return clamp(visibility / plan->faint, 1e-30, 1); /* a float's 0 would be a tint */
    int level = plan->first_level;
    while (level + 1 < plan->level_count &&
           plan->visibilities[level] + plan->visibilities[level + 1] < 2 * visibility)
        level++;
    return level * SHADE_COUNT;
}
