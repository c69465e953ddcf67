#include "animation/sweep.h"

#include "base/doubles.h"
#include "base/error.h"

#include <stdlib.h>
#include <string.h>

/* Some parameters that are meant to be whole take a fraction too, and an end may ask for one. */
static bool steps(const Sweep *sweep)
{
    return sweep->number.whole && sweep->from == round(sweep->from) &&
           sweep->to == round(sweep->to);
}

static double value_at(const Sweep *sweep, double share)
{
    double value = (1 - share) * sweep->from + share * sweep->to; /* exact at both ends */
    value = clamp(value, fmin(sweep->from, sweep->to), fmax(sweep->from, sweep->to));
    return steps(sweep) ? round(value) : value;
}

/* A step falls between two frames, since it may change the structure. */
static double share_at(const Sweep *sweep, Instant instant)
{
    double time = steps(sweep) ? instant.frame : instant_within(instant, sweep->start, sweep->end);
    double progress = clamp((time - sweep->start) / (sweep->end - sweep->start), 0, 1);
    return sweep->returns ? (1 - cos(2 * M_PI * fmin(progress, 1 - progress))) / 2 : progress;
}

bool sweeps_apply(const Sweeps *sweeps, Flame *key, Instant instant, cuflame_error *error)
{
    for (int i = 0; i < sweeps->count; i++) {
        const Sweep *sweep = &sweeps->items[i];
        if (!cuflame_flame_set(key, sweep->number.path, value_at(sweep, share_at(sweep, instant)),
                               error))
            return false;
    }
    return true;
}

/* Tries an end of the sweep, at the time when the film comes to it. */
static bool try_end(const Sweeps *earlier, const char *path, Sweep *sweep, bool is_far_end,
                    const Flame *key, cuflame_error *error)
{
    Flame *trial = cuflame_flame_copy(key);
    if (!trial)
        return fail_out_of_memory(error);
    double time = lerp(sweep->start, sweep->end, is_far_end * (sweep->returns ? 0.5 : 1));
    bool is_set = sweeps_apply(earlier, trial, (Instant){time, 0}, error) &&
                  cuflame_flame_set(trial, path, is_far_end ? sweep->to : sweep->from, error) &&
                  cuflame_flame_describe(trial, path, &sweep->number, error);
    bool keeps_size =
        trial->camera.width == key->camera.width && trial->camera.height == key->camera.height;
    cuflame_error cause;
    bool is_valid = is_set && cuflame_flame_validate(trial, &cause);
    cuflame_flame_free(trial);
    if (is_set && !keeps_size)
        return fail(error, CUFLAME_BAD_INPUT, "\"%s\" cannot be swept: a film has one size", path);
    if (is_set && !is_valid)
        return fail(error, cause.status, "\"%s\": %.800s", path, cause.message);
    return is_set;
}

static bool try_keys(const Sweeps *earlier, const char *path, Sweep *sweep, Flame *const *keys,
                     int key_count, cuflame_error *error)
{
    for (int k = 0; k < key_count; k++) {
        cuflame_error cause;
        if (try_end(earlier, path, sweep, false, keys[k], &cause) &&
            try_end(earlier, path, sweep, true, keys[k], &cause))
            continue;
        if (k == 0)
            return fail(error, cause.status, "%s", cause.message);
        return fail(error, cause.status, "flame %d of %d: %.900s", k + 1, key_count, cause.message);
    }
    return true;
}

bool sweeps_add(Sweeps *sweeps, const char *path, Sweep sweep, Flame *const *keys, int key_count,
                cuflame_error *error)
{
    if (!try_keys(sweeps, path, &sweep, keys, key_count, error))
        return false;
    if (sweeps_have(sweeps, sweep.number.path))
        return fail(error, CUFLAME_BAD_INPUT, "\"%s\" is swept twice", path);
    Sweep *items = realloc(sweeps->items, ((size_t)sweeps->count + 1) * sizeof *items);
    if (!items)
        return fail_out_of_memory(error);
    items[sweeps->count++] = sweep;
    sweeps->items = items;
    return true;
}

void sweeps_release(Sweeps *sweeps)
{
    free(sweeps->items);
    *sweeps = (Sweeps){0};
}

bool sweeps_have(const Sweeps *sweeps, const char *path)
{
    for (int i = 0; i < sweeps->count; i++)
        if (strcmp(sweeps->items[i].number.path, path) == 0)
            return true;
    return false;
}

bool sweeps_blur(const Sweeps *sweeps, double frame)
{
    for (int i = 0; i < sweeps->count; i++) {
        const Sweep *sweep = &sweeps->items[i];
        if (!sweep->number.keeps_samples && !steps(sweep) && sweep->from != sweep->to &&
            sweep->start < frame && frame < sweep->end)
            return true;
    }
    return false;
}
