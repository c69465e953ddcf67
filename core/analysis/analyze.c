/* Puts the analysis of a flame together. */
#include "analysis/gaps.h"
#include "analysis/shape.h"
#include "analysis/stretch.h"
#include "base/error.h"

#include <math.h>
#include <stdlib.h>

enum {
    CLOUD_PLOTS = 2048,
    MOST_VALUES = CLOUD_PLOTS * SWARM_MAX,
    DENSITY_SIDE = 512, /* pixels, at the most */
    DENSITY_SAMPLES = 1 << 22,
};

_Static_assert(MOST_VALUES >= STRETCH_WALKERS * STRETCH_STEPS && (int)MOST_VALUES >= GAP_POINTS,
               "one calculator serves every study");

/* One allocation holds all of it. */
typedef struct {
    cuflame_analysis analysis;
    cuflame_gap gaps[MAX_GAPS];
    cuflame_xform_analysis xforms[];
} Report;

static bool study_density(Device *device, const Flame *flame, cuflame_analysis *analysis,
                          cuflame_error *error)
{
    Flame small = *flame; /* shares the arrays, which are only read */
    cuflame_camera *camera = &small.camera;
    double factor = fmin(DENSITY_SIDE / fmax(camera->width, camera->height), 1);
    cuflame_camera_resize(camera, (int)ceil(camera->width * factor),
                          (int)ceil(camera->height * factor), CUFLAME_FIT_CONTAIN);
    small.sampling.supersample = 1;
    /* A kernel of its own would not pay, whatever quality the flame asks for. */
    cuflame_render_options options = cuflame_render_defaults();
    options.dispatch = CUFLAME_DISPATCH_SWITCH;

    cuflame_render *render = cuflame_render_start(device, &small, &options, error);
    bool done = render && cuflame_render_advance(render, DENSITY_SAMPLES, error) &&
                cuflame_render_density(render, &analysis->density, error);
    cuflame_render_free(render);
    analysis->density_samples = DENSITY_SAMPLES;
    return done;
}

static void study_shape(Calculator *calculator, const Flame *flame, cuflame_analysis *analysis)
{
    Cloud cloud = cloud_sample(calculator, flame, CLOUD_PLOTS, 1);
    const double none = (double)NAN;
    Ellipse ellipse = {none, none, {{none, none, none}, {none, none, none}}};
    analysis->escapes = cloud.escapes;
    analysis->bounds = (cuflame_bounds){none, none, none, none};
    analysis->dimension = none;
    if (cloud.count > 0) {
        analysis->bounds = cloud_bounds(calculator, &cloud, 0);
        analysis->dimension = cloud_dimension(calculator, &cloud, analysis->bounds);
        ellipse = cloud_ellipse(calculator, &cloud, analysis->bounds);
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
    Calculator calculator;
    if (calculator_open(&calculator, device, MOST_VALUES, error)) {
        study_shape(&calculator, flame, analysis);
        study_stretch(&calculator, flame, analysis, report->xforms);
        analysis->gap_count = study_gaps(&calculator, flame, report->xforms, report->gaps);
    }
    return calculator_close(&calculator);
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
