/* How far in the view is, and how much of its exposure the window therefore takes over. */
#include "depth.h"

#include "allocation.h"
#include "ranges.h"

#include <math.h>
#include <stdlib.h>

/* Between these zooms the exposure passes from the artist's to the meter's, without a jump. */
static const double FIRST_METERED = 2.5, ALL_METERED = 16;

/* Only a flame that is read with a narrower view than this, in units, is held against its whole,
 * which takes a while. An artist's own crop is seldom so many times closer. */
static const double NARROW_VIEW = 0.5, CLOSER_THAN_A_CROP = 8;

Depth depth_start(const Overrides *overrides)
{
    bool is_zoomed = overrides->zoom.given && depth_is_close(overrides->zoom.value) &&
                     !overrides->density_factor.given;
    return (Depth){.mode = overrides->auto_expose || is_zoomed ? EXPOSE_ALWAYS : EXPOSE_WHEN_ZOOMED,
                   .has_usual_brightness = overrides->auto_expose,
                   .as_read = 1};
}

static double scale_of(cuflame_flame *flame)
{
    return cuflame_camera_pixels_per_unit(cuflame_flame_camera(flame));
}

typedef struct {
    Task base;
    Depth *depth;
    unsigned selection;
    cuflame_flame *flame;
    double times_closer;
} DepthTask;

static bool run_measuring(Task *base)
{
    DepthTask *task = (DepthTask *)base;
    double close = scale_of(task->flame);
    bool is_framed = !base->cancelled && cuflame_flame_auto_frame(task->flame, &base->error);
    task->times_closer = close / scale_of(task->flame);
    return is_framed;
}

static void finish_measuring(Task *base)
{
    DepthTask *task = (DepthTask *)base;
    if (base->succeeded && task->selection == task->depth->selection &&
        task->times_closer > CLOSER_THAN_A_CROP)
        task->depth->as_read = task->times_closer;
    cuflame_flame_free(task->flame);
}

void depth_measure(Depth *depth, Worker *worker, cuflame_flame *as_read)
{
    depth->selection++;
    depth->as_read = 1;
    if (!as_read || cuflame_flame_camera(as_read)->width / scale_of(as_read) > NARROW_VIEW)
        return;
    DepthTask *task = allocated(malloc(sizeof *task));
    *task = (DepthTask){.base = {.run = run_measuring, .finish = finish_measuring},
                        .depth = depth,
                        .selection = depth->selection,
                        .flame = copy_flame(as_read)};
    worker_submit(worker, &task->base);
}

double zoom_between(cuflame_flame *flame, cuflame_flame *as_read)
{
    return scale_of(flame) / scale_of(as_read);
}

bool depth_is_close(double times_closer)
{
    return times_closer > FIRST_METERED;
}

Exposing depth_exposing(const Depth *depth, cuflame_flame *flame, cuflame_flame *as_read)
{
    double own_factor = *cuflame_flame_density_factor(as_read);
    double brightness = cuflame_flame_tone(as_read)->brightness;
    double zoom = log(zoom_between(flame, as_read));
    /* An exposure that was made for a close view does not hold further out either. */
    if (depth->as_read > 1 || own_factor != 1)
        zoom = fabs(zoom);
    double share = clamped((zoom - log(FIRST_METERED)) / log(ALL_METERED / FIRST_METERED), 0, 1);
    /* The brightness as it was read is cancelled, so that only the user's changes to it count. */
    bool is_biased = !depth->has_usual_brightness && brightness > 0;
    return (Exposing){depth->mode == EXPOSE_WHEN_ZOOMED ? share : depth->mode == EXPOSE_ALWAYS,
                      own_factor, is_biased ? CUFLAME_USUAL_BRIGHTNESS / brightness : 1};
}
