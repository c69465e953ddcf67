#include "program/alias_tables.h"

#include <math.h>
#include <stdlib.h>

bool flame_has_xaos(const Flame *flame)
{
    for (int from = 0; from < flame->xform_count; from++) {
        const Xform *xform = &flame->xforms[from];
        for (int to = 0; to < xform->xaos_count && to < flame->xform_count; to++)
            if (xform->xaos[to] != 1)
                return true;
    }
    return false;
}

/* Vose's method: fill each column that is short of 1 from one that has more. `heights` have the
 * mean 1, and `stack` keeps the short columns at its bottom and the tall ones at its top. */
static void build_row(double *heights, uint32_t *stack, uint32_t count, AliasColumn *row)
{
    uint32_t shorts = 0, talls = count;
    for (uint32_t i = 0; i < count; i++) {
        row[i] = (AliasColumn){UINT32_MAX, i};
        stack[heights[i] < 1 ? shorts++ : --talls] = i;
    }
    while (shorts > 0 && talls < count) {
        uint32_t low = stack[--shorts], high = stack[talls];
        row[low] = (AliasColumn){(uint32_t)(heights[low] * 0x1p32), high};
        heights[high] = fmax(heights[high] - (1 - heights[low]), 0);
        if (heights[high] < 1)
            stack[shorts++] = stack[talls++];
    }
}

/* JWildfire deals out a table of slots, and an xform gets those that begin within its share. */
static void round_to_slots(double *heights, int count, double total)
{
    enum { SLOTS = 1024 };
    double before = 0, slots_before = 0;
    for (int i = 0; i < count; i++) {
        before += heights[i];
        double slots = fmin(ceil(before / total * SLOTS), SLOTS);
        heights[i] = (slots - slots_before) / SLOTS * total;
        slots_before = slots;
    }
}

static void weigh(const Moment *moment, uint32_t needs, const Xform *last, double *heights)
{
    const Flame *flame = moment->flame;
    double total = 0;
    for (int i = 0; i < flame->xform_count; i++)
        total += heights[i] = fmax(flame->xforms[i].weight * (last ? xform_xaos(last, i) : 1), 0);
    /* Where nothing may follow, Fractorium goes on with the first xform. */
    if (total == 0)
        total = heights[moment->first_xform] = 1;
    if (needs & NEEDS_JWILDFIRE)
        round_to_slots(heights, flame->xform_count, total);
    for (int i = 0; i < flame->xform_count; i++)
        heights[i] = heights[i] / total * flame->xform_count;
}

bool alias_table_build(const Moment *moment, uint32_t needs, AliasColumn *alias_table)
{
    const Flame *flame = moment->flame;
    /* JWildfire begins an orbit with the first xform. */
    const Xform *opening = needs & NEEDS_JWILDFIRE ? &flame->xforms[moment->first_xform] : NULL;
    uint32_t count = (uint32_t)flame->xform_count;
    double *heights = calloc(count, sizeof *heights);
    uint32_t *stack = calloc(count, sizeof *stack);
    bool allocated = heights && stack;
    for (uint32_t row = 0; allocated && row <= (needs & NEEDS_XAOS ? count : 0); row++) {
        weigh(moment, needs, row > 0 ? &flame->xforms[row - 1] : opening, heights);
        build_row(heights, stack, count, alias_table + (size_t)row * count);
    }
    free(heights);
    free(stack);
    return allocated;
}
