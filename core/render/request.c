#include "render/request.h"

#include "base/error.h"

#include <math.h>
#include <stdlib.h>

static const double LOWEST_NOISE = 0.01;
static const double SECONDS_WORTH_COMPILING = 1;

/* In KiB: what every CUDA card gives a block without being asked. */
enum { LEAST_SHARED_MEMORY = 48 };

cuflame_request *cuflame_request_new(void)
{
    return calloc(1, sizeof(Request));
}

void cuflame_request_free(cuflame_request *request)
{
    free(request);
}

void cuflame_request_set_flame(cuflame_request *request, const cuflame_flame *flame)
{
    request->flame = flame;
}

void cuflame_request_set_state(cuflame_request *request, const cuflame_state *state)
{
    request->state = state;
}

void cuflame_request_set_animation(cuflame_request *request, const cuflame_animation *animation,
                                   double time)
{
    request->animation = animation;
    request->time = time;
}

void cuflame_request_set_seed(cuflame_request *request, uint64_t seed)
{
    request->has_seed = true;
    request->seed = seed;
}

void cuflame_request_set_dispatch(cuflame_request *request, cuflame_dispatch dispatch)
{
    request->dispatch = dispatch;
}

void cuflame_request_set_precision(cuflame_request *request, cuflame_precision precision)
{
    request->precision = precision;
}

void cuflame_request_set_sampler(cuflame_request *request, cuflame_sampler sampler)
{
    request->sampler = sampler;
}

void cuflame_request_set_shared_memory(cuflame_request *request, uint64_t bytes)
{
    request->shared_memory = bytes;
}

void cuflame_request_set_stop(cuflame_request *request, cuflame_stopped stopped, void *user)
{
    request->stop = (Patience){.stopped = stopped, .user = user};
}

void cuflame_request_set_format(cuflame_request *request, cuflame_pixel_format format)
{
    request->format = format;
}

void cuflame_request_set_goal(cuflame_request *request, double seconds, double noise,
                              bool within_quality)
{
    request->goal = (cuflame_goal){seconds, noise, within_quality};
}

void cuflame_request_set_memory_limit(cuflame_request *request, uint64_t bytes)
{
    request->memory_limit = bytes;
}

void cuflame_request_set_strips(cuflame_request *request, int count)
{
    request->least_strips = count;
}

void cuflame_request_set_rows(cuflame_request *request, cuflame_row_taker take_rows,
                              void (*rewind_rows)(void *user), void *user)
{
    request->take_rows = take_rows;
    request->rewind_rows = rewind_rows;
    request->rows_user = user;
}

void cuflame_request_set_state_output(cuflame_request *request, const char *path,
                                      double checkpoint_seconds)
{
    request->state_path = path;
    request->checkpoint_seconds = checkpoint_seconds;
}

void cuflame_request_set_state_guard(cuflame_request *request, cuflame_state_guard guard,
                                     void *user)
{
    request->guard = guard;
    request->guard_user = user;
}

void cuflame_request_set_auto_exposure(cuflame_request *request, bool exposes)
{
    request->exposes = exposes;
}

void cuflame_request_set_density(cuflame_request *request, bool wants_density)
{
    request->wants_density = wants_density;
}

void cuflame_request_set_partial(cuflame_request *request, bool keeps_partial)
{
    request->keeps_partial = keeps_partial;
}

void cuflame_request_set_progress(cuflame_request *request, cuflame_progress progress, void *user)
{
    request->progress = progress;
    request->progress_user = user;
}

void cuflame_request_set_listener(cuflame_request *request, cuflame_listener listener, void *user)
{
    request->listener = (Listener){listener, user};
}

double goal_kernel_samples(const cuflame_goal *goal, double of_quality)
{
    if (goal->seconds > 0 && goal->seconds < SECONDS_WORTH_COMPILING)
        return 0;
    return goal_is_set(goal) && !goal->within_quality ? HUGE_VAL : of_quality;
}

bool goal_check(const cuflame_goal *goal, cuflame_error *error)
{
    if (!isfinite(goal->seconds) || goal->seconds < 0)
        return fail(error, CUFLAME_BAD_INPUT, "the time budget must be positive, not %g",
                    goal->seconds);
    if (!isfinite(goal->noise) || (goal->noise != 0 && goal->noise < LOWEST_NOISE))
        return fail(error, CUFLAME_BAD_INPUT, "the noise level must be at least %g, not %g",
                    LOWEST_NOISE, goal->noise);
    return true;
}

bool request_check_start(const Request *request, cuflame_error *error)
{
    if (!request)
        return fail(error, CUFLAME_BAD_INPUT, "there is no request");
    if (!request->flame && !request->state && !request->animation)
        return fail(error, CUFLAME_BAD_INPUT, "a render needs a flame, a state or an animation");
    if (request->animation && (request->flame || request->state))
        return fail(error, CUFLAME_BAD_INPUT, "a render of an animation cannot also take a %s",
                    request->state ? "state" : "flame");
    if ((unsigned)request->dispatch > CUFLAME_DISPATCH_JIT)
        return fail(error, CUFLAME_BAD_INPUT, "there is no dispatch mode %d", request->dispatch);
    if ((unsigned)request->precision > CUFLAME_PRECISION_DOUBLE)
        return fail(error, CUFLAME_BAD_INPUT, "there is no precision %d", request->precision);
    if ((unsigned)request->sampler > CUFLAME_SAMPLER_AIMED)
        return fail(error, CUFLAME_BAD_INPUT, "there is no sampler %d", request->sampler);
    if (request->shared_memory > 0 && request->shared_memory < LEAST_SHARED_MEMORY << 10)
        return fail(error, CUFLAME_BAD_INPUT, "the shared memory must be at least %d KiB",
                    LEAST_SHARED_MEMORY);
    return true;
}

bool request_check_run(const Request *request, cuflame_error *error)
{
    if (cuflame_pixel_size(request->format) == 0)
        return fail(error, CUFLAME_BAD_INPUT, "there is no pixel format %d", request->format);
    if (request->least_strips < 0)
        return fail(error, CUFLAME_BAD_INPUT, "a picture cannot have %d strips",
                    request->least_strips);
    if (request->least_strips > 0 && goal_is_set(&request->goal))
        return fail(error, CUFLAME_BAD_INPUT, "a stop on time or noise cannot work in strips");
    if (!isfinite(request->checkpoint_seconds) || request->checkpoint_seconds < 0)
        return fail(error, CUFLAME_BAD_INPUT,
                    "the time between checkpoints must be positive, not %g",
                    request->checkpoint_seconds);
    return goal_check(&request->goal, error) &&
           (!request->state_path ||
            cuflame_file_check_for(request->state_path, CUFLAME_CONTENT_STATE, error));
}

bool request_check_stop(const Request *request, cuflame_error *error)
{
    const Patience *stop = &request->stop;
    return !stop->stopped || !stop->stopped(stop->user) ||
           fail(error, CUFLAME_CANCELLED, "cancelled");
}

bool request_goes_on(const Request *request, double share)
{
    return (!request->progress || request->progress(request->progress_user, share)) &&
           request_check_stop(request, NULL);
}
