/* What picture is wanted, and how. Zero is the default of every field. */
#pragma once

#include "base/patience.h"
#include "device/listener.h"

typedef struct cuflame_request {
    const cuflame_flame *flame;
    const cuflame_state *state;
    const cuflame_animation *animation;
    double time;

    bool has_seed;
    uint64_t seed;
    cuflame_dispatch dispatch;
    cuflame_precision precision;
    cuflame_sampler sampler;
    uint64_t shared_memory;
    Patience stop;

    cuflame_pixel_format format;
    cuflame_goal goal;
    uint64_t memory_limit;
    int least_strips;
    bool keeps_partial, wants_density, exposes;

    cuflame_row_taker take_rows;
    void (*rewind_rows)(void *user);
    void *rows_user;

    const char *state_path;
    double checkpoint_seconds;
    cuflame_state_guard guard;
    void *guard_user;

    cuflame_progress progress;
    void *progress_user;
    Listener listener;
} Request;

static inline bool goal_is_set(const cuflame_goal *goal)
{
    return goal->seconds != 0 || goal->noise != 0;
}

/* A workload's `kernel_samples` under a goal, from those that the flame's quality gives. */
double goal_kernel_samples(const cuflame_goal *goal, double of_quality);

bool goal_check(const cuflame_goal *goal, cuflame_error *error);

/* Of the settings that starting a render takes, and of those that only a run does. */
bool request_check_start(const Request *request, cuflame_error *error);
bool request_check_run(const Request *request, cuflame_error *error);

/* Fails if the caller wants the run to end. */
bool request_check_stop(const Request *request, cuflame_error *error);

/* Reports the share done. False if the run is to end. */
bool request_goes_on(const Request *request, double share);
