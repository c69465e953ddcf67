/* Moves the camera of the flame on view. */
#include "framing.h"

#include "allocation.h"
#include "edits.h"
#include "ranges.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

/* Pixels a unit. The upper end leaves a flame valid at the size of any window. */
static const double MIN_SCALE = 1e-3, MAX_SCALE = 1e24;
/* Zooming ends where neighbouring doubles lie this many pixels apart, long after the warning. */
static const double PIXELS_BETWEEN_DOUBLES = 16;
static const double DEGREE = M_PI / 180, STEP_DEGREES = 5;

static cuflame_point seen_at(const FlameView *view, const cuflame_camera *camera,
                             cuflame_point pixel)
{
    cuflame_camera shown = flame_view_camera(view, *camera);
    return cuflame_camera_to_plane(&shown, pixel);
}

/* Shifts the camera so that it sees a point of the plane at a pixel. */
static void pin(const FlameView *view, cuflame_camera *camera, cuflame_point plane,
                cuflame_point pixel)
{
    cuflame_point there = seen_at(view, camera, pixel);
    camera->center_x += plane.x - there.x;
    camera->center_y += plane.y - there.y;
}

void framing_pan(FlameView *view, cuflame_point shift)
{
    cuflame_flame *flame = flame_view_begin_edit(view);
    if (!flame)
        return;
    cuflame_camera *camera = cuflame_flame_camera(flame);
    pin(view, camera, seen_at(view, camera, (cuflame_point){0, 0}), shift);
    document_edit(view->document, flame, CHANGE_VIEW);
}

/* It changes `scale`: `zoom` would multiply the samples, and a deep view would never be done. */
void framing_zoom(FlameView *view, double factor, cuflame_point fixed)
{
    cuflame_flame *flame = flame_view_begin_edit(view);
    if (!flame)
        return;
    cuflame_camera *camera = cuflame_flame_camera(flame);
    cuflame_point plane = seen_at(view, camera, fixed);
    double scale = cuflame_camera_pixels_per_unit(camera);
    double spacing = DBL_EPSILON * fmax(fabs(plane.x), fabs(plane.y));
    double most = fmin(MAX_SCALE, PIXELS_BETWEEN_DOUBLES / spacing);
    camera->scale *= clamped(factor, fmin(MIN_SCALE / scale, 1), fmax(most / scale, 1));
    pin(view, camera, plane, fixed);
    document_edit(view->document, flame, CHANGE_VIEW);
}

void framing_rotate(FlameView *view, double degrees)
{
    cuflame_flame *flame = flame_view_begin_edit(view);
    if (!flame)
        return;
    cuflame_camera *camera = cuflame_flame_camera(flame);
    camera->rotate = remainder(camera->rotate + degrees, 360);
    document_edit(view->document, flame, CHANGE_VIEW);
    toast_show(view->toast, TOAST_HINT, "Rotation %ld\u00b0", lround(camera->rotate));
}

static double turned(double radians, double degrees)
{
    double sum = remainder(radians + degrees * DEGREE, 2 * M_PI);
    return fabs(sum) < 1e-9 ? 0 : sum; /* there and back leaves a flat camera flat */
}

void framing_tilt(FlameView *view, double pitch_degrees, double yaw_degrees)
{
    cuflame_flame *flame = flame_view_begin_edit(view);
    if (!flame)
        return;
    cuflame_camera *camera = cuflame_flame_camera(flame);
    camera->pitch = turned(camera->pitch, pitch_degrees);
    camera->yaw = turned(camera->yaw, yaw_degrees);
    document_edit(view->document, flame, CHANGE_SUBJECT);
    toast_show(view->toast, TOAST_HINT, "Pitch %ld\u00b0, yaw %ld\u00b0",
               lround(camera->pitch / DEGREE), lround(camera->yaw / DEGREE));
}

void framing_step_zoom(FlameView *view, int sign)
{
    SDL_Rect stage = view->window->stage;
    framing_zoom(view, exp2(sign / 4.0), (cuflame_point){stage.w / 2.0, stage.h / 2.0});
}

void framing_step_rotation(FlameView *view, int sign)
{
    framing_rotate(view, sign * STEP_DEGREES);
}

void framing_step_pitch(FlameView *view, int sign)
{
    framing_tilt(view, sign * STEP_DEGREES, 0);
}

void framing_step_yaw(FlameView *view, int sign)
{
    framing_tilt(view, 0, sign * STEP_DEGREES);
}

void framing_step_perspective(FlameView *view, int sign)
{
    cuflame_flame *flame = flame_view_begin_edit(view);
    if (!flame)
        return;
    cuflame_camera *camera = cuflame_flame_camera(flame);
    camera->perspective = round(camera->perspective * 20 + sign) / 20 + 0.0;
    document_edit(view->document, flame, CHANGE_SUBJECT);
    toast_show(view->toast, TOAST_HINT, "Perspective %.2f", camera->perspective);
}

/* The picture grows on two sides to all that the window shows. */
void framing_take_window_shape(FlameView *view)
{
    cuflame_flame *flame = flame_view_begin_edit(view);
    if (!flame)
        return;
    cuflame_camera *camera = cuflame_flame_camera(flame);
    double aspect = (double)view->window->stage.w / view->window->stage.h;
    camera->width = SDL_max(camera->width, (int)lround(camera->height * aspect));
    camera->height = SDL_max(camera->height, (int)lround(camera->width / aspect));
    document_edit(view->document, flame, CHANGE_VIEW);
    toast_show(view->toast, TOAST_HINT, "Size %d \u00d7 %d", camera->width, camera->height);
}

/* ---- Auto-framing ---- */

typedef struct {
    Task base;
    FlameView *view;
    FlameId id;
    cuflame_flame *flame;
} FramingTask;

static bool run_framing(Task *base)
{
    return cuflame_flame_auto_frame(((FramingTask *)base)->flame, &base->error);
}

static void take_camera(FlameView *view, const cuflame_camera *camera)
{
    cuflame_flame *flame = flame_view_begin_edit(view);
    if (!flame)
        return;
    *cuflame_flame_camera(flame) = *camera;
    document_edit(view->document, flame, CHANGE_VIEW);
}

static void finish_framing(Task *base)
{
    FramingTask *task = (FramingTask *)base;
    if (!base->succeeded)
        toast_show(task->view->toast, TOAST_ERROR, "%s", base->error.message);
    else if (is_same_flame(task->id, task->view->document->selected))
        take_camera(task->view, cuflame_flame_camera(task->flame));
    cuflame_flame_free(task->flame);
}

void framing_find(FlameView *view)
{
    cuflame_flame *flame = flame_view_copy(view);
    if (!flame)
        return;
    FramingTask *task = allocated(malloc(sizeof *task));
    *task = (FramingTask){.base = {.run = run_framing, .finish = finish_framing},
                          .view = view,
                          .id = view->document->selected,
                          .flame = flame};
    worker_submit(view->background_worker, &task->base);
}
