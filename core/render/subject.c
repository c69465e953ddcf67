#include "render/subject.h"

#include "animation/timeline.h"
#include "animation/trail.h"
#include "base/error.h"
#include "program/resources.h"
#include "program/unfold.h"
#include "render/lost_points.h"
#include "render/precision.h"
#include "render/shadow_trial.h"
#include "render/warm_up.h"
#include "state/measures.h"
#include "state/reader.h"

#include <math.h>
#include <stdlib.h>

/* About so many frames with motion blur lie between two keys, and have one structure. */
static const double FRAMES_OF_A_KERNEL = 100;

static uint64_t seed_of(const Request *request)
{
    if (request->has_seed)
        return request->seed;
    return request->state ? cuflame_state_describe(request->state).seed : CUFLAME_DEFAULT_SEED;
}

/* A frame is solid or not as a whole, even if its shutter is open across a change. */
static void agree_on_solidity(MotionBlur *blur)
{
    for (int i = 0; i < blur->count; i++)
        ((Flame *)blur->moments[i].flame)->renders_solid = blur->flame->renders_solid;
}

static bool find_flame(Subject *subject, const Request *request, cuflame_error *error)
{
    if (request->animation) {
        bool made = motion_blur_make(&subject->blur, request->animation, request->time, error);
        if (made)
            agree_on_solidity(&subject->blur);
        subject->flame = subject->blur.flame;
        return made && cuflame_flame_validate(subject->flame, error);
    }
    subject->flame = request->flame ? request->flame : request->state->flame;
    return request->state
               ? cuflame_flames_share_histogram(request->state->flame, subject->flame, error)
               : cuflame_flame_validate(subject->flame, error);
}

static void place_in_animation(Subject *subject, const Request *request)
{
    subject->metered_share = timeline_metered_share(request->animation, request->time);
    subject->flies_deep = subject->metered_share > 0;
    subject->logbook = request->animation->logbook;
    subject->time = request->time;
}

bool subject_open(Subject *subject, const Request *request, cuflame_error *error)
{
    *subject = (Subject){0};
    if (!request_check_start(request, error) || !find_flame(subject, request, error))
        return false;
    subject->is_blurred_frame = subject->blur.count > 1;
    if (has_trail(subject->flame) && !trail_add_moments(&subject->blur, subject->flame))
        return fail_out_of_memory(error);
    bool moves = subject->blur.count > 0;
    subject->still = (Moment){subject->flame, .weight = 1};
    subject->moments = moves ? subject->blur.moments : &subject->still;
    subject->moment_count = moves ? subject->blur.count : 1;
    subject->state = request->state;
    subject->seed = seed_of(request);
    subject->dispatch = request->dispatch;
    subject->precision = request->precision;
    subject->sampler = request->sampler;
    subject->shared_memory = request->shared_memory;
    subject->stop = request->stop;
    if (request->animation)
        place_in_animation(subject, request);
    if (request->exposes)
        subject->metered_share = 1;
    return true;
}

void subject_release(Subject *subject)
{
    motion_blur_release(&subject->blur);
    free(subject->aim);
}

bool subject_settle(Subject *subject, Patience patience, cuflame_error *error)
{
    if (subject->is_settled)
        return true;
    cuflame_precision precision = subject->precision;
    if (!precision_settle(&precision, subject->flame, patience, error))
        return false;
    if (subject->state)
        subject->shadows = subject->state->shadows;
    else if (!shadow_frames_fit(&subject->shadows, subject->flame, error))
        return false;
    subject->precision = precision;
    subject->warm_up = warm_up_steps(subject->flame);
    subject->loses_points = flame_loses_points(subject->flame);
    subject->is_settled = true;
    return true;
}

Workload subject_workload(const Subject *subject)
{
    double samples = fmax(round(flame_samples(subject->flame)), 1);
    return (Workload){
        .samples = (uint64_t)samples,
        .kernel_samples = subject->blur.flame && subject->moment_count > 1
                              ? FRAMES_OF_A_KERNEL * samples
                              : samples,
        .dispatch = subject->dispatch,
        .shared_memory = subject->shared_memory,
    };
}

HistogramShape subject_shape(const Subject *subject)
{
    const Flame *flame = subject->flame;
    BinGrid grid = grid_of_rows(flame, flame->camera.height, (uint32_t)develop_margin(flame));
    return (HistogramShape){.grid = grid,
                            .whole_height = grid.height,
                            .supersample = flame->sampling.supersample,
                            .cloud_points = resources_cloud_points(flame)};
}

bool subject_compile(const Subject *subject, HistogramShape shape, Compiled *compiled,
                     cuflame_error *error)
{
    *compiled = (Compiled){0};
    Unfolded unfolded;
    bool done = unfold(&unfolded, subject->moments, subject->moment_count, error) &&
                compile(compiled, unfolded.moments, unfolded.count, shape,
                        subject->precision == CUFLAME_PRECISION_DOUBLE, error);
    unfolded_release(&unfolded);
    compiled->program.warm_up = subject->warm_up;
    compiled->shadows = shadow_maps_in(&subject->shadows, subject->flame);
    if (compiled->shadows.count > 0)
        compiled->program.needs |= NEEDS_SHADOWS;
    if (subject->loses_points) {
        compiled->program.revives = false;
        compiled->program.orbit_length = STEPS_BETWEEN_CHECKS;
    }
    return done;
}
