/* Puts the analysis of a flame together. */
#include "analysis/gaps.h"
#include "analysis/shape.h"
#include "analysis/xform_stats.h"
#include "base/error.h"
#include "flame/miniature.h"
#include "render/request.h"

#include <math.h>
#include <stdlib.h>

enum {
    CLOUD_PLOTS = 2048,
    MOST_VALUES = CLOUD_PLOTS * STEPPER_MAX,
    DENSITY_SIDE = 512, /* pixels, at the most */
    DENSITY_SAMPLES = 1 << 22,
};

_Static_assert(MOST_VALUES >= XFORM_STATS_WALKERS * XFORM_STATS_STEPS &&
                   (int)MOST_VALUES >= GAP_POINTS,
               "one DeviceStats serves every study");

/* One allocation holds all of it. */
typedef struct {
    cuflame_analysis analysis;
    cuflame_gap gaps[MAX_GAPS];
    cuflame_xform_analysis xforms[];
} Report;

static bool study_density(Device *device, const Flame *flame, cuflame_analysis *analysis,
                          cuflame_error *error)
{
    int long_side = (int)fmin(DENSITY_SIDE, fmax(flame->camera.width, flame->camera.height));
    Flame small = flame_miniature(flame, long_side);
    small.sampling.quality = flame->sampling.quality; /* a GPU takes its walkers by it */
    small.renders_solid = false;                      /* a solid's bins do not count their hits */
    /* A kernel of its own would not pay. */
    Request request = {
        .flame = &small, .dispatch = CUFLAME_DISPATCH_SWITCH, .sampler = CUFLAME_SAMPLER_PLAIN};
    cuflame_render *render = cuflame_request_start(&request, device, error);
    bool done = render && cuflame_render_advance(render, DENSITY_SAMPLES, error) &&
                cuflame_render_density(render, &analysis->density, error);
    cuflame_render_free(render);
    analysis->density_samples = DENSITY_SAMPLES;
    return done;
}

static void study_shape(DeviceStats *stats, const Flame *flame, cuflame_analysis *analysis)
{
    Cloud cloud = cloud_sample(stats, flame, CLOUD_PLOTS, 1);
    const double none = (double)NAN;
    Ellipse ellipse = {none, none, {{none, none, none}, {none, none, none}}};
    analysis->escapes = cloud.escapes;
    analysis->bounds = (cuflame_bounds){none, none, none, none};
    analysis->dimension = none;
    if (cloud.count > 0) {
        analysis->bounds = cloud_bounds(stats, &cloud, 0);
        analysis->dimension = cloud_dimension(stats, &cloud, analysis->bounds);
        ellipse = cloud_ellipse(stats, &cloud, analysis->bounds);
    }
    analysis->mean_x = ellipse.mean_x;
    analysis->mean_y = ellipse.mean_y;
    analysis->axes[0] = ellipse.axes[0];
    analysis->axes[1] = ellipse.axes[1];
    cloud_release(&cloud);
}

static bool study(Device *device, const Flame *flame, Report *report, cuflame_error *error)
{
    cuflame_analysis *analysis = &report->analysis;
    *analysis = (cuflame_analysis){
        .xforms = report->xforms,
        .xform_count = flame->xform_count,
        .final = flame->final ? &report->xforms[flame->xform_count] : NULL,
        .gaps = report->gaps,
    };
    if (!study_density(device, flame, analysis, error))
        return false;
    DeviceStats stats;
    if (stats_open(&stats, device, MOST_VALUES, error)) {
        study_shape(&stats, flame, analysis);
        measure_xforms(&stats, flame, analysis, report->xforms);
        analysis->gap_count = study_gaps(&stats, flame, report->xforms, report->gaps);
    }
    return stats_close(&stats);
}

cuflame_analysis *cuflame_flame_analyze(cuflame_device *device, const cuflame_flame *flame,
                                        cuflame_error *error)
{
    if (!cuflame_flame_validate(flame, error))
        return NULL;
    size_t xforms = (size_t)flame_xforms_with_final(flame);
    Report *report = calloc(1, sizeof(Report) + xforms * sizeof(cuflame_xform_analysis));
    if (report ? study(device, flame, report, error) : fail_out_of_memory(error))
        return &report->analysis;
    free(report);
    return NULL;
}

void cuflame_analysis_free(cuflame_analysis *analysis)
{
    free(analysis);
}
