#include "animation/motion_blur.h"

#include "animation/shutter.h"
#include "animation/structure.h"
#include "animation/timeline.h"
#include "base/doubles.h"
#include "base/error.h"
#include "flame/layers.h"

#include <math.h>

enum {
    FEWEST_MOMENTS = 16, /* for a huge flame that asks for more */
    MOST_PARTS = 32768,  /* in all moments together: xforms, uses, and xaos by the sixteen */
    PALETTE_RUNS = 8     /* a device reads the palette in the middle of each */
};

/* When each moment is, and in which of the segments that the shutter sees. */
typedef struct {
    const cuflame_animation *animation;
    double frame;
    int count, segment_count;
    ShutterSample samples[MOTION_BLUR_MAX_MOMENTS];
    const Segment *segment_of[MOTION_BLUR_MAX_MOMENTS];
    Segment segments[MOTION_BLUR_MAX_MOMENTS];
} Schedule;

int motion_blur_most_moments(const Flame *flame)
{
    double parts = 0;
    for (int l = 0; l < flame_layer_count(flame); l++) {
        const Flame *layer = flame_layer(flame, l);
        for (int i = 0; i < layer->xform_count; i++)
            parts += 1 + layer->xforms[i].use_count + layer->xforms[i].xaos_count / 16.0;
    }
    return (int)clamp(MOST_PARTS / parts, FEWEST_MOMENTS, MOTION_BLUR_MAX_MOMENTS);
}

/* A flame with a blur of its own gets no other. */
static int moments_wanted(const Flame *flame)
{
    if (flame->key.temporal_samples <= 1 || flame->key.shutter_width == 0 ||
        (flame->is_jwildfires && flame->motion_blur_length > 0))
        return 1;
    return (int)fmin(motion_blur_most_moments(flame), flame->key.temporal_samples);
}

static Instant instant_of(const Schedule *schedule, int index)
{
    return (Instant){schedule->frame, schedule->samples[index].offset};
}

/* Under a sweep each moment has keys of its own. */
static bool open_segments(Schedule *schedule, const Keyframe *key, cuflame_error *error)
{
    const cuflame_animation *animation = schedule->animation;
    bool is_swept = sweeps_blur(&animation->sweeps, schedule->frame);
    int latest = -1;
    for (int i = 0; i < schedule->count; i++) {
        schedule->samples[i] = shutter_sample(key, i, schedule->count);
        Instant instant = instant_of(schedule, i);
        int index = timeline_find(animation, instant);
        if ((index != latest || is_swept) &&
            !timeline_segment(animation, instant, &schedule->segments[schedule->segment_count++],
                              error))
            return false;
        latest = index;
        schedule->segment_of[i] = &schedule->segments[schedule->segment_count - 1];
    }
    return true;
}

static bool all_still(const Schedule *schedule)
{
    if (sweeps_blur(&schedule->animation->sweeps, schedule->frame))
        return false;
    if (timeline_rests(schedule->animation, schedule->frame))
        return true;
    for (int s = 0; s < schedule->segment_count; s++)
        if (!segment_is_still(&schedule->segments[s]))
            return false;
    return true;
}

static bool match_segments(Schedule *schedule)
{
    Flame *keys[MOTION_BLUR_MAX_MOMENTS * MIX_MAX_KEYS];
    int count = 0;
    for (int s = 0; s < schedule->segment_count; s++)
        for (int k = 0; k < schedule->segments[s].key_count; k++)
            keys[count++] = schedule->segments[s].keys[k];
    return structure_match_layers(keys, count);
}

static bool palette_is_read(int index, int count)
{
    for (int run = 0; run < PALETTE_RUNS; run++)
        if (index == (2 * run + 1) * count / (2 * PALETTE_RUNS))
            return true;
    return false;
}

static Flame *flame_at(const Schedule *schedule, int index, bool with_colors)
{
    return timeline_flame(schedule->animation, schedule->segment_of[index],
                          instant_of(schedule, index), with_colors);
}

static bool add_moments(MotionBlur *blur, const Schedule *schedule)
{
    for (int i = 0; i < schedule->count; i++) {
        Flame *moment = flame_at(schedule, i, palette_is_read(i, schedule->count));
        if (!moment)
            return false;
        blur->moments[blur->count++] = (Moment){moment, .weight = schedule->samples[i].weight};
    }
    return true;
}

/* flam3 develops a frame with the brightness, and for the scale, at the shutter's closing.
 * In a fast fade or zoom the difference shows. It has no flights and no sweeps. */
static bool take_closing_brightness(Flame *flame, const Schedule *schedule)
{
    if (flame->is_jwildfires || schedule->animation->flight ||
        schedule->animation->sweeps.count > 0)
        return true;
    Flame *closing = flame_at(schedule, schedule->count - 1, false);
    if (!closing)
        return false;
    flame->tone.brightness = closing->tone.brightness;
    flame->camera.scale = closing->camera.scale * exp2(closing->camera.zoom - flame->camera.zoom);
    cuflame_flame_free(closing);
    return true;
}

/* Fails for want of memory. */
static bool follow_schedule(MotionBlur *blur, Schedule *schedule)
{
    return take_closing_brightness(blur->flame, schedule) &&
           (all_still(schedule) || ((schedule->segment_count == 1 || match_segments(schedule)) &&
                                    add_moments(blur, schedule)));
}

bool motion_blur_make(MotionBlur *blur, const cuflame_animation *animation, double time,
                      cuflame_error *error)
{
    blur->count = 0;
    blur->flame = cuflame_animation_flame(animation, time, error);
    if (!blur->flame)
        return false;
    Schedule schedule = {.animation = animation,
                         .frame = clamp(time, animation->start, animation->end),
                         .count = moments_wanted(blur->flame)};
    if (schedule.count == 1)
        return true;
    bool ok = open_segments(&schedule, &blur->flame->key, error) &&
              (follow_schedule(blur, &schedule) || fail_out_of_memory(error));
    for (int s = 0; s < schedule.segment_count; s++)
        segment_release(&schedule.segments[s]);
    return ok;
}

void motion_blur_release(MotionBlur *blur)
{
    while (blur->count > 0)
        cuflame_flame_free((Flame *)blur->moments[--blur->count].flame);
    cuflame_flame_free(blur->flame);
    blur->flame = NULL;
}
