/* Makes an animation from what a caller gives, or refuses it. */
#include "animation/align.h"
#include "animation/structure.h"
#include "animation/timeline.h"
#include "base/error.h"
#include "flame/layers.h"

#include <math.h>
#include <stdlib.h>

static bool check_times(const Flame *const *keys, int count, cuflame_error *error)
{
    for (int k = 0; k < count; k++) {
        double time = keys[k]->key.time;
        if (!(fabs(time) <= TIMELINE_LIMIT))
            return fail(error, CUFLAME_BAD_INPUT, "key %d has time %g, and the limit is %g", k,
                        time, TIMELINE_LIMIT);
        if (k > 0 && time <= keys[k - 1]->key.time)
            return fail(error, CUFLAME_BAD_INPUT,
                        "the times of keys must rise, but key %d has time %g after %g", k, time,
                        keys[k - 1]->key.time);
    }
    return true;
}

static bool check_request(cuflame_animation_kind kind, const Flame *const *flames, int count,
                          int frames, cuflame_error *error)
{
    int least_frames = kind != CUFLAME_ANIMATE_KEYS;
    if ((unsigned)kind > CUFLAME_ANIMATE_LOOP_AND_MORPH)
        return fail(error, CUFLAME_BAD_INPUT, "there is no kind of animation numbered %d", kind);
    if (count < 2 && kind == CUFLAME_ANIMATE_MORPH)
        return fail(error, CUFLAME_BAD_INPUT, "a morph needs at least two flames");
    if (frames < least_frames || frames > TIMELINE_LIMIT)
        return fail(error, CUFLAME_BAD_INPUT, "an animation has 1 to %g frames, not %d",
                    TIMELINE_LIMIT, frames);
    for (int k = 0; k < count; k++)
        if (!cuflame_flame_validate(flames[k], error))
            return false;
    int shared_layers = structure_shared_layers((Flame *const *)flames, count);
    for (int k = 0; k < count; k++)
        if (flame_layer_count(flames[k]) != shared_layers)
            return fail(error, CUFLAME_BAD_INPUT,
                        "flames blend only if they have as many layers, and hide the same ones");
    return kind != CUFLAME_ANIMATE_KEYS || check_times(flames, count, error);
}

/* Gives a key the size of the one before, and lets the camera turn the short way round. */
static void follow_on(Flame *key, const Flame *before, cuflame_animation_kind kind)
{
    cuflame_camera *camera = &key->camera;
    if (kind != CUFLAME_ANIMATE_KEYS)
        cuflame_camera_resize(camera, before->camera.width, before->camera.height,
                              CUFLAME_FIT_CONTAIN);
    camera->width = before->camera.width;
    camera->height = before->camera.height;
    double turn = camera->rotate - before->camera.rotate;
    if (fabs(turn) > 180 && !blends_the_old_way(before))
        camera->rotate -= copysign(360 * ceil((fabs(turn) - 180) / 360), turn);
}

/* With copies of the flames, and without times. */
static cuflame_animation *open_animation(cuflame_animation_kind kind, const Flame *const *flames,
                                         int count, int frames, cuflame_error *error)
{
    if (!check_request(kind, flames, count, frames, error))
        return NULL;
    cuflame_animation *animation = calloc(1, sizeof *animation + (size_t)count * sizeof(Flame *));
    bool has_memory = animation && (animation->logbook = logbook_new());
    for (int k = 0; has_memory && k < count; k++)
        has_memory = (animation->keys[animation->key_count++] = cuflame_flame_copy(flames[k]));
    if (!has_memory) {
        cuflame_animation_free(animation);
        fail_out_of_memory(error);
        return NULL;
    }
    animation->kind = kind;
    return animation;
}

cuflame_animation *cuflame_animation_new(cuflame_animation_kind kind,
                                         const cuflame_flame *const *flames, int count, int frames,
                                         cuflame_error *error)
{
    if (count < 1) {
        fail(error, CUFLAME_BAD_INPUT, "an animation needs a flame");
        return NULL;
    }
    if (kind == CUFLAME_ANIMATE_LOOP)
        count = 1;
    cuflame_animation *animation = open_animation(kind, flames, count, frames, error);
    if (!animation)
        return NULL;
    for (int k = 1; k < count; k++)
        follow_on(animation->keys[k], animation->keys[k - 1], kind);
    timeline_lay_out(animation, frames);
    return animation;
}

cuflame_animation *cuflame_animation_new_flight(const cuflame_flame *const *shots, int count,
                                                int frames, unsigned options, cuflame_error *error)
{
    if (count < 2) {
        fail(error, CUFLAME_BAD_INPUT, "a flight needs at least two shots");
        return NULL;
    }
    cuflame_animation *animation =
        open_animation(CUFLAME_ANIMATE_MORPH, shots, count, frames, error);
    if (!animation || !(animation->flight = flight_plan(animation->keys, count, options, error))) {
        cuflame_animation_free(animation);
        return NULL;
    }
    timeline_lay_out(animation, frames);
    return animation;
}

bool cuflame_animation_add_sweep(cuflame_animation *animation, const char *path, double from,
                                 double to, cuflame_sweep sweep, cuflame_error *error)
{
    if ((unsigned)sweep > CUFLAME_SWEEP_THERE_AND_BACK)
        return fail(error, CUFLAME_BAD_INPUT, "there is no kind of sweep numbered %d", sweep);
    cuflame_frames frames = cuflame_animation_frames(animation);
    bool returns = sweep == CUFLAME_SWEEP_THERE_AND_BACK;
    Sweep added = {.from = from,
                   .to = to,
                   .returns = returns,
                   .start = fmax(frames.first, animation->start),
                   .end = returns ? frames.first + frames.count : timeline_last_frame(animation)};
    return sweeps_add(&animation->sweeps, path, added, animation->keys, animation->key_count,
                      error);
}

void cuflame_animation_free(cuflame_animation *animation)
{
    if (!animation)
        return;
    for (int k = 0; k < animation->key_count; k++)
        cuflame_flame_free(animation->keys[k]);
    free(animation->flight);
    sweeps_release(&animation->sweeps);
    logbook_free(animation->logbook);
    free(animation);
}
