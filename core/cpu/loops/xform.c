/* An xform's variations and post map, over a run of lanes. */
#include "cpu/loops/lanes.h"
#include "variations/names.h"

#define DECLARE_LOOP(name, family) VariationLoop TARGETED(loop_##name);
#define LIST_LOOP(name, family) TARGETED(loop_##name),

EACH_VARIATION(DECLARE_LOOP)
static VariationLoop *const LOOPS[] = {EACH_VARIATION(LIST_LOOP)};

static void run_use(const Use *use, const real *numbers, Points *points, Lanes *lanes, size_t first,
                    size_t count)
{
    bool idle = numbers[use->numbers] == 0;
    uint32_t flags = idle ? use_idle_flags(use->flags) : use->flags;
    if (flags & (USE_SUM_FROM_ZERO | USE_SUM_FROM_POINT))
        FOR_LANES (i, first, count)
            set_vector(&lanes->sum, i,
                       use_first_sum(flags, vector_at(&points->v, i), vector_at(&points->v, i)));
    if (!idle)
        LOOPS[use->variation](use, numbers, points, lanes, first, count);
}

static void commit(const Use *use, Points *points, Lanes *lanes, size_t first, size_t count)
{
    if ((use->flags & USE_STAGE) == STAGE_MAIN)
        FOR_LANES (i, first, count)
            set_vector(&lanes->main_input, i, vector_at(&points->v, i));
    FOR_LANES (i, first, count)
        set_vector(&points->v, i, vector_at(&lanes->sum, i));
}

void TARGETED(finish_xform)(const Program *program, const real *numbers, uint32_t index,
                            Points *points, Lanes *lanes, size_t first, size_t count)
{
    const CuFlameXform xform = *xform_in(numbers, index);
    bool colors = program->needs & NEEDS_DIRECT_COLOR;
    if (colors)
        FOR_LANES (i, first, count)
            lanes->own_color[i] = points->color[i];

    /* The last use always commits, and its sum goes straight through the post map. */
    UseRange range = program->ranges[index];
    for (uint32_t u = range.first; u < range.end; u++) {
        run_use(&program->uses[u], numbers, points, lanes, first, count);
        if (u + 1 < range.end && (program->uses[u].flags & USE_COMMITS))
            commit(&program->uses[u], points, lanes, first, count);
    }
    FOR_LANES (i, first, count)
        set_vector(&points->v, i, xform_leave(&xform, vector_at(&lanes->sum, i)));

    if (colors)
        FOR_LANES (i, first, count)
            points->color[i] = xform_blend_color(&xform, points->color[i], lanes->own_color[i]);
}
