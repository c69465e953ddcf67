#include "animation/timeline.h"

#include "base/doubles.h"
#include "base/error.h"
#include "flame/tracks.h"

/* A lone key with JWildfire's motion curves follows them, from its frame 1 to its last. */
static bool follows_tracks(const cuflame_animation *animation)
{
    return animation->kind == CUFLAME_ANIMATE_KEYS && animation->key_count == 1 &&
           cuflame_flame_has_motion_curves(animation->keys[0]);
}

static double track_length(const cuflame_animation *animation)
{
    return clamp(animation->keys[0]->frame_count, 1, TIMELINE_LIMIT);
}

void timeline_lay_out(cuflame_animation *animation, int frames)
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

cuflame_frames cuflame_animation_frames(const cuflame_animation *animation)
{
    int first = (int)animation->start, count = (int)animation->end - first;
    return (cuflame_frames){first, count > 1 ? count : 1};
}

double timeline_last_frame(const cuflame_animation *animation)
{
    cuflame_frames frames = cuflame_animation_frames(animation);
    return frames.first + fmax(frames.count - 1, 1);
}

/* When a segment starts, and the one before ends. */
static double border(const cuflame_animation *animation, int index)
{
    if (animation->flight)
        return animation->flight->shots[index].arrival * timeline_last_frame(animation);
    if (animation->kind == CUFLAME_ANIMATE_KEYS && animation->key_count > 1)
        return animation->keys[index]->key.time;
    return animation->end * index / animation->segment_count;
}

static double time_of(const cuflame_animation *animation, Instant instant)
{
    return animation->flight ? instant_within(instant, 0, timeline_last_frame(animation))
                             : instant.frame + instant.offset;
}

bool timeline_rests(const cuflame_animation *animation, double frame)
{
    return animation->flight && (frame <= 0 || frame >= timeline_last_frame(animation));
}

int timeline_find(const cuflame_animation *animation, Instant instant)
{
    double time = time_of(animation, instant);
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

/* A segment without its keys, and the first of those. */
static Segment outline(const cuflame_animation *animation, int index, int *first)
{
    const Flight *flight = animation->flight;
    Segment segment = {.key_count = animation->key_count > 1 ? 2 : 1,
                       .start = border(animation, index),
                       .end = border(animation, index + 1),
                       .spins = flight ? flight->loops : animation->kind != CUFLAME_ANIMATE_KEYS,
                       .leg = flight ? &flight->shots[index].leg : NULL};
    *first = index;
    if (animation->kind == CUFLAME_ANIMATE_LOOP_AND_MORPH) {
        *first = index / 2;
        segment.key_count = 1 + index % 2;
    } else if (animation->kind == CUFLAME_ANIMATE_KEYS && animation->keys[index]->key.smooth &&
               index > 0 && index < animation->segment_count - 1) {
        /* A spline needs a key on either side, so the first and last segments are straight. */
        *first = index - 1;
        segment.key_count = 4;
    }
    return segment;
}

bool timeline_segment(const cuflame_animation *animation, Instant instant, Segment *segment,
                      cuflame_error *error)
{
    int first;
    *segment = outline(animation, timeline_find(animation, instant), &first);
    if (!segment_copy_keys(segment, &animation->keys[first]))
        return fail_out_of_memory(error);
    for (int k = 0; k < segment->key_count; k++)
        if (!sweeps_apply(&animation->sweeps, segment->keys[k], instant, error))
            return false;
    return segment_align(segment) || fail_out_of_memory(error);
}

/* A sweep has the last word. */
static void take_view(cuflame_camera *camera, cuflame_camera view, const Sweeps *sweeps)
{
    if (!sweeps_have(sweeps, "center.x"))
        camera->center_x = view.center_x;
    if (!sweeps_have(sweeps, "center.y"))
        camera->center_y = view.center_y;
    if (!sweeps_have(sweeps, "scale"))
        camera->scale = view.scale;
    if (!sweeps_have(sweeps, "rotate"))
        camera->rotate = view.rotate;
}

Flame *timeline_flame(const cuflame_animation *animation, const Segment *segment, Instant instant,
                      bool with_colors)
{
    double time = time_of(animation, instant);
    Flame *flame = segment_flame(segment, time, with_colors);
    if (flame && animation->flight) {
        const FlightShot *shot = &animation->flight->shots[timeline_find(animation, instant)];
        double progress = segment_progress(segment, time);
        take_view(&flame->camera, leg_view(&shot->leg, progress), &animation->sweeps);
        flight_expose(flame, shot, segment->keys, progress);
    } else if (flame && follows_tracks(animation)) {
        flame_move_to_frame(flame, 1 + (time - animation->start) * track_length(animation) /
                                           (animation->end - animation->start));
    }
    return flame;
}

cuflame_flame *cuflame_animation_flame(const cuflame_animation *animation, double time,
                                       cuflame_error *error)
{
    Instant instant = {clamp(time, animation->start, animation->end), 0};
    Segment segment;
    Flame *flame = NULL;
    if (timeline_segment(animation, instant, &segment, error) &&
        !(flame = timeline_flame(animation, &segment, instant, true)))
        fail_out_of_memory(error);
    segment_release(&segment);
    return flame;
}

double timeline_metered_share(const cuflame_animation *animation, double time)
{
    if (!animation->flight || sweeps_have(&animation->sweeps, "density_factor"))
        return 0;
    Instant instant = {time, 0};
    int first;
    Segment segment = outline(animation, timeline_find(animation, instant), &first);
    return flight_metered_share(&animation->flight->shots[first],
                                segment_progress(&segment, time_of(animation, instant)));
}
