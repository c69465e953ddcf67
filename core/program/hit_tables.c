#include "program/hit_tables.h"

#include "base/doubles.h"
#include "base/integers.h"
#include "kernel/marks.h"
#include "kernel/program.h"
#include "program/paints.h"

#include <math.h>
#include <stdlib.h>

enum { MAX_PALETTES = 8 };

static const double MAX_VISIBILITY = (double)MAX_HIT / WEIGHT_OPAQUE;

/* Under this, an opacity of 0.066, rounding to whole units would be out by more than 1.5%. */
static const double FAINT = 32.0 / WEIGHT_OPAQUE;

int hit_plan_palette_size(const HitPlan *plan)
{
    return ENTRY_COUNT / plan->palettes;
}

int hit_plan_first_entry(const HitPlan *plan, int moment)
{
    return moment * plan->palettes / plan->moments * hit_plan_palette_size(plan);
}

const Palette *nearest_palette(const Moment *moments, int count, int wanted)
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

/* Each step of the palette gets a whole number of entries, so that its colours are met exactly.
 * A blended palette is dithered between entries; a stepped one takes the entry below. */
static void plan_entries(HitPlan *plan, const Palette *palette)
{
    int room = ENTRY_COUNT / palette->count;
    int wanted = plan->moments < room ? plan->moments : room;
    plan->palettes = 1;
    while (plan->palettes < MAX_PALETTES && 2 * plan->palettes <= wanted)
        plan->palettes *= 2;
    int entries = hit_plan_palette_size(plan);
    int steps = palette->ends_on_last && palette->count > 1 ? palette->count - 1 : palette->count;
    int entries_in_step = entries / palette->count;
    plan->entry_scale = entries_in_step > 0 ? steps * entries_in_step : entries - 1;
    plan->dithered = palette->linear;
}

/* JWildfire takes the nearest of its entries, so each half of a step gets a whole number of ours.
 */
static void plan_jwildfire_entries(HitPlan *plan, const Palette *palette)
{
    plan->palettes = plan->moments >= 4 ? 4 : 1;
    int entries_in_step = hit_plan_palette_size(plan) / PAINT_COUNT;
    plan->entry_scale = (PAINT_COUNT - 2) * entries_in_step;
    plan->dithered = palette->linear;
}

static void build_entries(const Moment *moments, int count, HitPlan *plan, PaletteEntry *entries)
{
    (plan->is_jwildfires ? plan_jwildfire_entries
                         : plan_entries)(plan, nearest_palette(moments, count, count / 2));
    for (int run = 0; run < plan->palettes; run++) {
        const Palette *palette =
            nearest_palette(moments, count, (2 * run + 1) * count / (2 * plan->palettes));
        for (int i = 0; i < hit_plan_palette_size(plan); i++) {
            double place = (plan->dithered ? i : i + 0.5) / plan->entry_scale;
            Color color = (plan->is_jwildfires ? paints_lookup : palette_lookup)(palette, place);
            /* As in flam3, a colour's alpha does not scale its other channels. */
            *entries++ = (PaletteEntry){{channel_of(color.red), channel_of(color.green),
                                         channel_of(color.blue), channel_of(color.alpha)}};
        }
    }
}

static double visibility_of(const HitPlan *plan, const Moment *moment, const Xform *xform)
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
static size_t list_visibilities(const HitPlan *plan, const Moment *moments, double *list)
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
static double build_faint_weights(double strongest, HitWeight *weights)
{
    enum { STEP = 25 };
    double factor = fmax(strongest * WEIGHT_OPAQUE, 1), sum = 0;
    for (int i = 0; i < FAINT_WEIGHTS; i++) {
        weights[i] =
            (HitWeight){(uint32_t)((i * STEP % FAINT_WEIGHTS + 0.5) / FAINT_WEIGHTS * 0x1p32),
                        (uint32_t)ceil(factor - (double)i / FAINT_WEIGHTS)};
        sum += weights[i].factor;
    }
    return sum / FAINT_WEIGHTS / WEIGHT_OPAQUE;
}

/* If there are more visibilities than weights, the weights are spread evenly over their ranks. */
static void build_plain_weights(const double *list, size_t count, HitPlan *plan, HitWeight *weights)
{
    size_t first = (size_t)plan->first_weight, kept = least(count, WEIGHT_COUNT - first);
    for (size_t i = 0; i < kept; i++) {
        double visibility = plan->visibilities[first + i] =
            list[i ? i * (count - 1) / (kept - 1) : 0];
        weights[first + i] = (HitWeight){1u << 31, (uint32_t)lround(visibility * WEIGHT_OPAQUE)};
    }
    plan->weight_count = (int)(first + kept);
}

static bool build_weights(const Moment *moments, HitPlan *plan, HitWeight *weights)
{
    double *list =
        malloc((size_t)plan->moments * (size_t)moments[0].flame->xform_count * sizeof *list);
    if (!list)
        return false;
    size_t count = list_visibilities(plan, moments, list), faint = 0;
    while (faint < count && list[faint] < FAINT)
        faint++;
    plan->faint = faint ? build_faint_weights(list[faint - 1], weights) : 0;
    plan->first_weight = faint ? FAINT_WEIGHTS : 0;
    build_plain_weights(list + faint, count - faint, plan, weights);
    free(list);
    return true;
}

/* A step is as fine as the brightest paint allows. */
static void plan_paints(const Moment *moments, uint32_t needs, HitPlan *plan, HitTables *hit_tables)
{
    const double per_level = FULL_HIT / (255 * (double)PALETTE_SHARE);
    double highest = 1;
    for (int i = 0; i < plan->moments; i++) {
        const Palette *palette = nearest_palette(moments, plan->moments, i);
        highest = fmax(highest, paints_highest_level(moments[i].flame, palette, needs));
    }
    hit_tables->paint_step = (uint32_t)(fmin(highest * per_level, MAX_HIT - 1) / LAST_PAINT_STEP);
    plan->paint_scale = per_level / hit_tables->paint_step;
    plan->weight_count = WEIGHT_COUNT; /* a painted code leaves no bit free */
}

/* All of JWildfire's hits count alike, and an opacity is a chance. */
static void build_jwildfire_tables(const Moment *moments, uint32_t needs, HitPlan *plan,
                                   HitTables *hit_tables)
{
    build_entries(moments, plan->moments, plan, hit_tables->entries);
    hit_tables->weights[0] = (HitWeight){1u << 31, WEIGHT_OPAQUE};
    plan->weight_count = 1;
    if (needs & NEEDS_PAINT)
        plan_paints(moments, needs, plan, hit_tables);
}

bool hit_tables_build(const Moment *moments, int count, uint32_t needs, HitPlan *plan,
                      HitTables *hit_tables)
{
    *plan = (HitPlan){.moments = count, .is_jwildfires = needs & NEEDS_JWILDFIRE};
    if (plan->is_jwildfires) {
        build_jwildfire_tables(moments, needs, plan, hit_tables);
        return true;
    }
    double total_weight = 0;
    for (int i = 0; i < count; i++)
        total_weight += moments[i].weight;
    plan->per_weight = count / total_weight;
    build_entries(moments, count, plan, hit_tables->entries);
    return build_weights(moments, plan, hit_tables->weights);
}

HitOpacity hit_plan_opacity(const HitPlan *plan, const Moment *moment, const Xform *xform)
{
    if (plan->is_jwildfires) {
        double density = fmin(moment->flame->layer_density, 1);
        return (HitOpacity){xform->opacity > 0 ? 0 : HIDDEN,
                            fmin(xform->opacity, 1) * density * density};
    }
    double visibility = visibility_of(plan, moment, xform);
    if (visibility <= 0)
        return (HitOpacity){HIDDEN, 1};
    if (visibility < FAINT)
        return (HitOpacity){0, clamp(visibility / plan->faint, 1e-30, 1)}; /* it is a divisor */
    int weight = plan->first_weight;
    while (weight + 1 < plan->weight_count &&
           plan->visibilities[weight] + plan->visibilities[weight + 1] < 2 * visibility)
        weight++;
    return (HitOpacity){weight * ENTRY_COUNT, 1};
}
