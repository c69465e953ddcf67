#include "animation/motion_blur.h"

#include "animation/shutter.h"
#include "animation/structure.h"
#include "animation/timeline.h"
#include "base/doubles.h"
#include "base/error.h"

#include <math.h>

enum {
    FEWEST_MOMENTS = 16, /* for a huge flame that asks for more */
    MOST_PARTS = 32768,  /* in all moments together: xforms, uses, and xaos by the sixteen */
    PALETTE_RUNS = 8     /* a device reads the palette in the middle of each */
};

/* When each moment is, and in which of the segments that the shutter sees. */
typedef struct {
    int count, segment_count;
    ShutterSample samples[MOTION_BLUR_MAX_MOMENTS];
    const Segment *segment_of[MOTION_BLUR_MAX_MOMENTS];
    Segment segments[MOTION_BLUR_MAX_MOMENTS];
} Schedule;

static int moments_wanted(const Flame *flame)
{
    if (flame->key.temporal_samples <= 1 || flame->key.shutter_width == 0)
        return 1;
    double parts = 0;
    for (int i = 0; i < flame->xform_count; i++)
        parts += 1 + flame->xforms[i].use_count + flame->xforms[i].xaos_count / 16.0;
    double most = clamp(MOST_PARTS / parts, FEWEST_MOMENTS, MOTION_BLUR_MAX_MOMENTS);
    return (int)fmin(most, flame->key.temporal_samples);
}

static bool open_segments(Schedule *schedule, const cuflame_animation *animation,
                          const Flame *flame)
{
    int latest = -1;
    for (int i = 0; i < schedule->count; i++) {
        schedule->samples[i] = shutter_sample(&flame->key, i, schedule->count);
        int index = timeline_find(animation, flame->key.time + schedule->samples[i].offset);
        if (index != latest &&
            !timeline_segment(animation, index, &schedule->segments[schedule->segment_count++]))
            return false;
        latest = index;
        schedule->segment_of[i] = &schedule->segments[schedule->segment_count - 1];
    }
    return true;
}

static bool all_still(const Schedule *schedule)
{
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
    return structure_match(keys, count);
}

static bool palette_is_read(int index, int count)
{
    for (int run = 0; run < PALETTE_RUNS; run++)
        if (index == (2 * run + 1) * count / (2 * PALETTE_RUNS))
            return true;
    return false;
}

static bool add_moments(MotionBlur *blur, const Schedule *schedule)
{
    for (int i = 0; i < schedule->count; i++) {
        ShutterSample sample = schedule->samples[i];
        Flame *moment =
            segment_flame(schedule->segment_of[i], blur->flame->key.time + sample.offset,
                          palette_is_read(i, schedule->count));
        if (!moment)
            return false;
        blur->moments[blur->count++] = (Moment){moment, .weight = sample.weight};
    }
    return true;
}

/* flam3 develops a frame with the brightness, and for the scale, at the shutter's closing.
 * In a fast fade or zoom the difference shows. */
static bool take_closing_brightness(Flame *flame, const Schedule *schedule)
{
    int last = schedule->count - 1;
    Flame *closing = segment_flame(schedule->segment_of[last],
                                   flame->key.time + schedule->samples[last].offset, false);
    if (!closing)
        return false;
    flame->tone.brightness = closing->tone.brightness;
    flame->camera.scale = closing->camera.scale * exp2(closing->camera.zoom - flame->camera.zoom);
    cuflame_flame_free(closing);
    return true;
}

bool motion_blur_make(MotionBlur *blur, const cuflame_animation *animation, double time,
                      cuflame_error *error)
{
    blur->count = 0;
    blur->flame = cuflame_animation_flame(animation, time, error);
    if (!blur->flame)
        return false;
    Schedule schedule = {.count = moments_wanted(blur->flame)};
    if (schedule.count == 1)
        return true;
    bool ok = open_segments(&schedule, animation, blur->flame) &&
              take_closing_brightness(blur->flame, &schedule);
    if (ok && !all_still(&schedule))
        ok = (schedule.segment_count == 1 || match_segments(&schedule)) &&
             add_moments(blur, &schedule);
    for (int s = 0; s < schedule.segment_count; s++)
        segment_release(&schedule.segments[s]);
    return ok || fail_out_of_memory(error);
}

void motion_blur_release(MotionBlur *blur)
{
    while (blur->count > 0)
        cuflame_flame_free((Flame *)blur->moments[--blur->count].flame);
    cuflame_flame_free(blur->flame);
    blur->flame = NULL;
}
