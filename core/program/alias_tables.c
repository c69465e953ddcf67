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

static void weigh(const Flame *flame, const Xform *last, double *heights)
{
    double total = 0;
    for (int i = 0; i < flame->xform_count; i++)
        total += heights[i] = fmax(flame->xforms[i].weight * (last ? xform_xaos(last, i) : 1), 0);
    /* Where nothing may follow, Fractorium goes on with the first xform. */
    if (total == 0)
        total = heights[0] = 1;
    for (int i = 0; i < flame->xform_count; i++)
        heights[i] = heights[i] / total * flame->xform_count;
}

bool alias_table_build(const Flame *flame, bool xaos, AliasColumn *alias_table)
{
    uint32_t count = (uint32_t)flame->xform_count;
    double *heights = calloc(count, sizeof *heights);
    uint32_t *stack = calloc(count, sizeof *stack);
    bool allocated = heights && stack;
    for (uint32_t row = 0; allocated && row <= (xaos ? count : 0); row++) {
        weigh(flame, row > 0 ? &flame->xforms[row - 1] : NULL, heights);
        build_row(heights, stack, count, alias_table + (size_t)row * count);
    }
    free(heights);
    free(stack);
    return allocated;
}
