/* One xform, over a run of lanes. */
#include "cpu/loops/lanes.h"
#include "variations/names.h"

#define DECLARE_LOOP(name, family) VariationLoop TARGETED(loop_##name);
#define LIST_LOOP(name, family) TARGETED(loop_##name),

EACH_VARIATION(DECLARE_LOOP)
static VariationLoop *const LOOPS[] = {EACH_VARIATION(LIST_LOOP)};

/* call_first_sum, as a choice of where to read. */
static const Vectors *first_sums(uint32_t flags, const Points *points, const Lanes *lanes)
{
    if (flags & CALL_SUM_FROM_ZERO)
        return &lanes->zeros;
    return flags & CALL_SUM_FROM_POINT ? &points->v : &lanes->sum;
}

KERNEL_FUNCTION void run_call(const VariationCall *call, const real *constants, Points *points,
                              Lanes *lanes, size_t first, size_t count)
{
    bool idle = constants[call->constants] == 0;
    const Vectors *sum =
        first_sums(idle ? call_idle_flags(call->flags) : call->flags, points, lanes);
    if (!idle)
        LOOPS[call->variation](call, constants, points, sum, lanes, first, count);
    else
        FOR_LANES (i, first, count)
            set_vector(&lanes->sum, i, vector_at(sum, i));
}

static void commit(const VariationCall *call, Points *points, Lanes *lanes, size_t first,
                   size_t count)
{
    if ((call->flags & CALL_STAGE) == STAGE_MAIN)
        FOR_LANES (i, first, count)
            set_vector(&lanes->main_input, i, vector_at(&points->v, i));
    FOR_LANES (i, first, count)
        set_vector(&points->v, i, vector_at(&lanes->sum, i));
}

KERNEL_FUNCTION void apply_with_needs(const Program *program, uint32_t needs, const real *constants,
                                      uint32_t index, const Points *from, Points *to, Lanes *lanes,
                                      size_t first, size_t count)
{
    const CuFlameXform xform = *xform_in(constants, index);
    FOR_LANES (i, first, count) {
        Point point = xform_enter(&xform, point_at(from, i));
        point.v.z = needs & NEEDS_Z ? point.v.z : to->v.z[i]; /* which is 0 already */
        set_point(to, i, point);
    }
    if (needs & NEEDS_DIRECT_COLOR)
        FOR_LANES (i, first, count)
            lanes->own_color[i] = to->color[i];

    /* The last call always commits, and its sum is read where it lies. */
    CallRange range = program->ranges[index];
    for (uint32_t c = range.first; c < range.end; c++) {
        run_call(&program->calls[c], constants, to, lanes, first, count);
        if (c + 1 < range.end && (program->calls[c].flags & CALL_COMMITS))
            commit(&program->calls[c], to, lanes, first, count);
    }

    FOR_LANES (i, first, count) {
        Point varied = {vector_at(&lanes->sum, i), lanes->own_color[i]};
        set_point(to, i, xform_leave(&xform, needs, to->color[i], varied));
    }
}

/* A group starts at any lane, so its stores straddle cache lines. Most flames can do without those
 * of depth and direct colour, and the compiler drops them where it knows so. */
void TARGETED(apply_xform)(const Program *program, const real *constants, uint32_t index,
                           const Points *from, Points *to, Lanes *lanes, size_t first, size_t count)
{
    if (program->needs & (NEEDS_Z | NEEDS_DIRECT_COLOR))
        apply_with_needs(program, program->needs, constants, index, from, to, lanes, first, count);
    else
        apply_with_needs(program, 0, constants, index, from, to, lanes, first, count);
}
