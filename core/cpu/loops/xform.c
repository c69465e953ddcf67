/* One xform, over a run of lanes. */
#include "cpu/loops/weighting.h"
#include "kernel/xform_extras.h"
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

/* `samples` is NULL in an xform without a weighting field. */
KERNEL_FUNCTION void run_call(const VariationCall *call, const real *constants,
                              const FieldSamples *samples, Points *points, Lanes *lanes,
                              size_t first, size_t count)
{
    bool idle = constants[call->constants] == 0;
    const Vectors *sum =
        first_sums(idle ? call_idle_flags(call->flags) : call->flags, points, lanes);
    VariationLoop *loop = LOOPS[call->variation];
    if (idle) {
        FOR_LANES (i, first, count)
            set_vector(&lanes->sum, i, vector_at(sum, i));
    } else if (samples && call->flags & CALL_WEIGHTED) {
        TARGETED(run_weighted_call)
        (loop, call, constants, samples, points, sum, lanes, first, count);
    } else {
        loop(call, constants, points, sum, lanes, first, count);
    }
}

static void commit(const VariationCall *call, Points *points, Lanes *lanes, size_t first,
                   size_t count)
{
    if ((call->flags & (CALL_STAGE | CALL_KEEPS_INPUT)) == STAGE_MAIN)
        FOR_LANES (i, first, count)
            set_vector(&lanes->main_input, i, vector_at(&points->v, i));
    const Vectors *next = call->flags & CALL_RESUMES ? &lanes->main_input : &lanes->sum;
    FOR_LANES (i, first, count)
        set_vector(&points->v, i, vector_at(next, i));
}

/* The needs for which an xform has more to do than in flam3. */
enum { EXTRA_NEEDS = NEEDS_MARKS | NEEDS_3D_AFFINE | NEEDS_CYCLIC_COLOR | NEEDS_WEIGHTING_FIELD };

static void keep_sources(const Points *from, Points *to, Lanes *lanes, size_t first, size_t count)
{
    FOR_LANES (i, first, count) {
        set_vector(&lanes->source, i, vector_at(&from->v, i));
        to->marks[i] = from->marks[i];
    }
}

static void enter_extras(const XformExtras extras, uint32_t needs, Points *points,
                         const Lanes *lanes, size_t first, size_t count)
{
    FOR_LANES (i, first, count)
        set_point(points, i,
                  extras_enter(&extras, needs, vector_at(&lanes->source, i), point_at(points, i)));
}

static void leave_in_space(const affine3 post, Points *points, const Lanes *lanes, size_t first,
                           size_t count)
{
    FOR_LANES (i, first, count)
        set_vector(&points->v, i, affine3_apply(post, vector_at(&lanes->sum, i)));
}

static void repaint(const XformExtras extras, const CameraExtras *camera, Points *points,
                    const Lanes *lanes, size_t first, size_t count)
{
    const real smooth_palette = camera->smooth_palette;
    const uint32_t *paints = lanes->paints;
    FOR_LANES (i, first, count)
        points->marks[i] = extras_paint(&extras, smooth_palette, paints,
                                        vector_at(&lanes->source, i), point_at(points, i));
}

KERNEL_FUNCTION void apply_with_needs(const Program *program, uint32_t needs, const real *constants,
                                      uint32_t index, const Points *from, Points *to, Lanes *lanes,
                                      size_t first, size_t count)
{
    const CuFlameXform xform = *xform_in(constants, index);
    const XformExtras *extras = xform_extras_in(constants, program->extras_at, index);
    if (needs & EXTRA_NEEDS)
        keep_sources(from, to, lanes, first, count);
    FOR_LANES (i, first, count) {
        Point point = xform_enter(&xform, point_at(from, i));
        point.v.z = needs & NEEDS_Z ? point.v.z : to->v.z[i]; /* which is 0 already */
        set_unmarked_point(to, i, point);
    }
    if (needs & EXTRA_NEEDS)
        enter_extras(*extras, needs, to, lanes, first, count);
    if (needs & NEEDS_DIRECT_COLOR)
        FOR_LANES (i, first, count)
            lanes->own_color[i] = to->color[i];
    const WeightingField *field = NULL;
    FieldSamples samples;
    if (needs & NEEDS_WEIGHTING_FIELD && extras->field_at != 0) {
        field = (const WeightingField *)(constants + (int32_t)extras->field_at);
        TARGETED(sample_field)(field, to, lanes, &samples, first, count);
    }

    /* The last call always commits, and its sum is read where it lies. */
    CallRange range = program->ranges[index];
    for (uint32_t c = range.first; c < range.end; c++) {
        run_call(&program->calls[c], constants, field ? &samples : NULL, to, lanes, first, count);
        if (c + 1 < range.end && (program->calls[c].flags & CALL_COMMITS))
            commit(&program->calls[c], to, lanes, first, count);
    }

    FOR_LANES (i, first, count) {
        Point varied = {vector_at(&lanes->sum, i), lanes->own_color[i], 0};
        set_unmarked_point(to, i, xform_leave(&xform, needs, to->color[i], varied));
    }
    if (needs & NEEDS_3D_AFFINE)
        leave_in_space(extras->post, to, lanes, first, count);
    if (field)
        TARGETED(leave_field)(field, &samples, to, first, count);
    if (needs & NEEDS_PAINT)
        repaint(*extras, camera_extras_in(constants, program->extras_at), to, lanes, first, count);
}

/* A group starts at any lane, so its stores straddle cache lines. Most flames can do without those
 * of depth and direct colour, and the compiler drops them where it knows so. */
void TARGETED(apply_xform)(const Program *program, const real *constants, uint32_t index,
                           const Points *from, Points *to, Lanes *lanes, size_t first, size_t count)
{
    if (program->needs & (NEEDS_Z | NEEDS_DIRECT_COLOR | EXTRA_NEEDS))
        apply_with_needs(program, program->needs, constants, index, from, to, lanes, first, count);
    else
        apply_with_needs(program, 0, constants, index, from, to, lanes, first, count);
}
