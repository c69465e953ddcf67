#include "animation/timeline.h"

#include "animation/align.h"
#include "animation/structure.h"
#include "base/doubles.h"
#include "base/error.h"
#include "flame/layers.h"
#include "flame/tracks.h"

#include <math.h>
#include <stdlib.h>

/* Frames are numbered in ints, and so is the distance between any two. */
static const double LATEST_TIME = 1e9;

struct cuflame_animation {
    cuflame_animation_kind kind;
    double start, end;
    int segment_count;
    int key_count;
    Flame *keys[];
};

static bool check_times(const Flame *const *keys, int count, cuflame_error *error)
{
    for (int k = 0; k < count; k++) {
        double time = keys[k]->key.time;
        if (!(fabs(time) <= LATEST_TIME))
            return fail(error, CUFLAME_BAD_INPUT, "key %d has time %g, and the limit is %g", k,
                        time, LATEST_TIME);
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
    if (frames < least_frames || frames > LATEST_TIME)
        return fail(error, CUFLAME_BAD_INPUT, "an animation has 1 to %g frames, not %d",
                    LATEST_TIME, frames);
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

/* A lone key with JWildfire's motion curves follows them, from its frame 1 to its last. */
static bool follows_tracks(const cuflame_animation *animation)
{
    return animation->kind == CUFLAME_ANIMATE_KEYS && animation->key_count == 1 &&
           flame_has_tracks(animation->keys[0]);
}

static double track_length(const cuflame_animation *animation)
{
    return clamp(animation->keys[0]->frame_count, 1, LATEST_TIME);
}

static void lay_out_time(cuflame_animation *animation, int frames)
{
    int last = animation->key_count - 1;
    double first_time = animation->keys[0]->key.time, last_time = animation->keys[last]->key.time;
    bool loops_between = animation->kind == CUFLAME_ANIMATE_LOOP_AND_MORPH;
    animation->segment_count = last == 0 ? 1 : loops_between ? 2 * last + 1 : last;
    animation->start = frames ? 0 : first_time;
    animation->end = frames ? frames : last_time;
    if (frames == 0 && follows_tracks(animation)) {
        animation->start = 1;
        animation->end = 1 + track_length(animation);
    }
    if (animation->kind != CUFLAME_ANIMATE_KEYS || frames == 0 || last == 0)
        return;
    for (int k = 0; k <= last; k++) {
        Keyframe *key = &animation->keys[k]->key;
        key->time = (key->time - first_time) / (last_time - first_time) * frames;
    }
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
    if (!check_request(kind, flames, count, frames, error))
        return NULL;
    cuflame_animation *animation = calloc(1, sizeof *animation + (size_t)count * sizeof(Flame *));
    for (int k = 0; animation && k < count; k++) {
        animation->keys[k] = cuflame_flame_copy(flames[k]);
        if (!animation->keys[k])
            break;
        animation->key_count++;
        if (k > 0)
            follow_on(animation->keys[k], animation->keys[k - 1], kind);
    }
    if (!animation || animation->key_count < count) {
        cuflame_animation_free(animation);
        fail_out_of_memory(error);
        return NULL;
    }
    animation->kind = kind;
    lay_out_time(animation, frames);
    return animation;
}

void cuflame_animation_free(cuflame_animation *animation)
{
    for (int k = 0; animation && k < animation->key_count; k++)
        cuflame_flame_free(animation->keys[k]);
    free(animation);
}

cuflame_frames cuflame_animation_frames(const cuflame_animation *animation)
{
    int first = (int)animation->start, count = (int)animation->end - first;
    return (cuflame_frames){first, count > 1 ? count : 1};
}

double timeline_clamp(const cuflame_animation *animation, double time)
{
    return clamp(time, animation->start, animation->end);
}

/* When a segment starts, and the one before ends. */
static double border(const cuflame_animation *animation, int index)
{
    if (animation->kind == CUFLAME_ANIMATE_KEYS && animation->key_count > 1)
        return animation->keys[index]->key.time;
    return animation->end * index / animation->segment_count;
}

int timeline_find(const cuflame_animation *animation, double time)
{
    int low = 0, high = animation->segment_count - 1;
    while (low < high) {
        int middle = high - (high - low) / 2;
        if (border(animation, middle) <= time)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

bool timeline_segment(const cuflame_animation *animation, int index, Segment *segment)
{
    int first = index, count = animation->key_count > 1 ? 2 : 1;
    bool spins = animation->kind != CUFLAME_ANIMATE_KEYS;
    if (animation->kind == CUFLAME_ANIMATE_LOOP_AND_MORPH) {
        first = index / 2;
        count = 1 + index % 2;
    } else if (!spins && animation->keys[index]->key.smooth && index > 0 &&
               index < animation->segment_count - 1) {
        /* A spline needs a key on either side, so the first and last segments are straight. */
        first = index - 1;
        count = 4;
    }
    *segment = (Segment){.key_count = count,
                         .start = border(animation, index),
                         .end = border(animation, index + 1),
                         .spins = spins};
    return segment_take_keys(segment, &animation->keys[first]);
}

cuflame_flame *cuflame_animation_flame(const cuflame_animation *animation, double time,
                                       cuflame_error *error)
{
    Segment segment;
    Flame *flame = NULL;
    time = timeline_clamp(animation, time);
    if (timeline_segment(animation, timeline_find(animation, time), &segment))
        flame = segment_flame(&segment, time, true);
    segment_release(&segment);
    if (!flame)
        fail_out_of_memory(error);
    else if (follows_tracks(animation))
        flame_move_to_frame(flame, 1 + (time - animation->start) * track_length(animation) /
                                           (animation->end - animation->start));
    return flame;
}
