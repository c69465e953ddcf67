#include "animation/exposure.h"

#include "animation/shutter.h"
#include "animation/structure.h"
#include "animation/timeline.h"
#include "base/doubles.h"
#include "base/error.h"

#include <math.h>

enum {
    FEWEST_MOMENTS = 16, /* for a huge flame that asks for more */
    MOST_PARTS = 32768,  /* in all moments together: xforms, uses, and xaos by the sixteen */
    PALETTE_RUNS = 8     /* the engine reads the palette in the middle of each */
};

/* When each moment is, and in which of the segments that the shutter sees. */
typedef struct {
    int count, segment_count;
    Glimpse glimpses[EXPOSURE_MAX_MOMENTS];
    const Segment *segment_of[EXPOSURE_MAX_MOMENTS];
    Segment segments[EXPOSURE_MAX_MOMENTS];
} Schedule;

static int moments_wanted(const Flame *look)
{
    if (look->key.temporal_samples <= 1 || look->key.shutter_width == 0)
        return 1;
    double parts = 0;
    for (int i = 0; i < look->xform_count; i++)
        parts += 1 + look->xforms[i].use_count + look->xforms[i].xaos_count / 16.0;
    double most = clamp(MOST_PARTS / parts, FEWEST_MOMENTS, EXPOSURE_MAX_MOMENTS);
    return (int)fmin(most, look->key.temporal_samples);
}

static bool open_segments(Schedule *schedule, const cuflame_animation *animation, const Flame *look)
{
    int latest = -1;
    for (int i = 0; i < schedule->count; i++) {
        schedule->glimpses[i] = shutter_glimpse(&look->key, i, schedule->count);
        int index = timeline_find(animation, look->key.time + schedule->glimpses[i].offset);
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
    Flame *keys[EXPOSURE_MAX_MOMENTS * MIX_MAX_KEYS];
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

static bool add_moments(Exposure *exposure, const Schedule *schedule)
{
    for (int i = 0; i < schedule->count; i++) {
        Glimpse glimpse = schedule->glimpses[i];
        Flame *flame =
            segment_flame(schedule->segment_of[i], exposure->look->key.time + glimpse.offset,
                          palette_is_read(i, schedule->count));
        if (!flame)
            return false;
        exposure->moments[exposure->count++] = (Moment){flame, glimpse.weight};
    }
    return true;
}

/* flam3 develops a frame with the brightness, and for the scale, at the shutter's closing.
 * In a fast fade or zoom the difference shows. */
static bool take_closing_brightness(Flame *look, const Schedule *schedule)
{
    int last = schedule->count - 1;
    Flame *closing = segment_flame(schedule->segment_of[last],
                                   look->key.time + schedule->glimpses[last].offset, false);
    if (!closing)
        return false;
    look->tone.brightness = closing->tone.brightness;
    look->camera.scale = closing->camera.scale * exp2(closing->camera.zoom - look->camera.zoom);
    cuflame_flame_free(closing);
    return true;
}

bool exposure_make(Exposure *exposure, const cuflame_animation *animation, double time,
                   cuflame_error *error)
{
    exposure->count = 0;
    exposure->look = cuflame_animation_flame(animation, time, error);
    if (!exposure->look)
        return false;
    Schedule schedule = {.count = moments_wanted(exposure->look)};
    if (schedule.count == 1)
        return true;
    bool ok = open_segments(&schedule, animation, exposure->look) &&
              take_closing_brightness(exposure->look, &schedule);
    if (ok && !all_still(&schedule))
        ok = (schedule.segment_count == 1 || match_segments(&schedule)) &&
             add_moments(exposure, &schedule);
    for (int s = 0; s < schedule.segment_count; s++)
        segment_release(&schedule.segments[s]);
    return ok || fail_out_of_memory(error);
}

void exposure_release(Exposure *exposure)
{
    while (exposure->count > 0)
        cuflame_flame_free((Flame *)exposure->moments[--exposure->count].flame);
    cuflame_flame_free(exposure->look);
    exposure->look = NULL;
}

cuflame_render *cuflame_animation_render_start(cuflame_device *device,
                                               const cuflame_animation *animation, double time,
                                               const cuflame_render_options *options,
                                               cuflame_error *error)
{
    Exposure exposure;
    cuflame_render *render = NULL;
    if (exposure_make(&exposure, animation, time, error))
        render = exposure.count == 0 ? cuflame_render_start(device, exposure.look, options, error)
                                     : render_start(device, exposure.look, exposure.moments,
                                                    exposure.count, options, error);
    exposure_release(&exposure);
    return render;
}
