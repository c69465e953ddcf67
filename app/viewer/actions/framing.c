/* Moves the camera of the flame on view. */
#include "framing.h"

#include "basics.h"
#include "cuflame.h"
#include "history.h"

#include <math.h>
#include <stdlib.h>

/* Pixels a unit. At the upper end a pixel is as small as a double can tell near 1. */
static const double MIN_SCALE = 1e-3, MAX_SCALE = 1e15;
static const double DEGREE = M_PI / 180, STEP_DEGREES = 5;

static cuflame_camera *camera_to_edit(Viewer *viewer, Change change)
{
    cuflame_flame *flame = edit_begin(viewer, change);
    return flame ? cuflame_flame_camera(flame) : NULL;
}

static Point seen_at(const Viewer *viewer, const cuflame_camera *camera, Point pixel)
{
    cuflame_camera view = camera_fitted(*camera, viewer->size.x, viewer->size.y);
    return camera_to_plane(&view, pixel);
}

/* Shifts the camera so that it sees a point of the plane at a pixel. */
static void pin(const Viewer *viewer, cuflame_camera *camera, Point plane, Point pixel)
{
    Point there = seen_at(viewer, camera, pixel);
    camera->center_x += plane.x - there.x;
    camera->center_y += plane.y - there.y;
}

void framing_pan(Viewer *viewer, Point shift)
{
    cuflame_camera *camera = camera_to_edit(viewer, CHANGE_VIEW);
    if (!camera)
        return;
    pin(viewer, camera, seen_at(viewer, camera, (Point){0, 0}), shift);
    edit_end(viewer, CHANGE_VIEW);
}

/* It changes `scale`: `zoom` would multiply the samples, and a deep view would never be done. */
void framing_zoom(Viewer *viewer, double factor, Point fixed)
{
    cuflame_camera *camera = camera_to_edit(viewer, CHANGE_VIEW);
    if (!camera)
        return;
    Point plane = seen_at(viewer, camera, fixed);
    double scale = camera_pixels_per_unit(camera);
    camera->scale *= clamped(factor, MIN_SCALE / scale, MAX_SCALE / scale);
    pin(viewer, camera, plane, fixed);
    edit_end(viewer, CHANGE_VIEW);

    cuflame_flame *original = library_entry(&viewer->library, viewer->place)->flame;
    double zoom = camera->scale / cuflame_flame_camera(original)->scale;
    viewer_notice(viewer, NOTICE_HINT, "Zoom %.*f\u00d7", zoom < 10 ? 2 : 0, zoom);
}

void framing_rotate(Viewer *viewer, double degrees)
{
    cuflame_camera *camera = camera_to_edit(viewer, CHANGE_VIEW);
    if (!camera)
        return;
    camera->rotate = remainder(camera->rotate + degrees, 360);
    edit_end(viewer, CHANGE_VIEW);
    viewer_notice(viewer, NOTICE_HINT, "Rotation %ld\u00b0", lround(camera->rotate));
}

static double turned(double radians, double degrees)
{
    double sum = remainder(radians + degrees * DEGREE, 2 * M_PI);
    return fabs(sum) < 1e-9 ? 0 : sum; /* there and back leaves a flat camera flat */
}

void framing_tilt(Viewer *viewer, double pitch_degrees, double yaw_degrees)
{
    cuflame_camera *camera = camera_to_edit(viewer, CHANGE_SUBJECT);
    if (!camera)
        return;
    camera->pitch = turned(camera->pitch, pitch_degrees);
    camera->yaw = turned(camera->yaw, yaw_degrees);
    edit_end(viewer, CHANGE_SUBJECT);
    viewer_notice(viewer, NOTICE_HINT, "Pitch %ld\u00b0, yaw %ld\u00b0",
                  lround(camera->pitch / DEGREE), lround(camera->yaw / DEGREE));
}

void framing_step_zoom(Viewer *viewer, int sign)
{
    framing_zoom(viewer, exp2(sign / 4.0), (Point){viewer->size.x / 2.0, viewer->size.y / 2.0});
}

void framing_step_rotation(Viewer *viewer, int sign)
{
    framing_rotate(viewer, sign * STEP_DEGREES);
}

void framing_step_pitch(Viewer *viewer, int sign)
{
    framing_tilt(viewer, sign * STEP_DEGREES, 0);
}

void framing_step_yaw(Viewer *viewer, int sign)
{
    framing_tilt(viewer, 0, sign * STEP_DEGREES);
}

void framing_step_perspective(Viewer *viewer, int sign)
{
    cuflame_camera *camera = camera_to_edit(viewer, CHANGE_SUBJECT);
    if (!camera)
        return;
    camera->perspective = round(camera->perspective * 20 + sign) / 20 + 0.0;
    edit_end(viewer, CHANGE_SUBJECT);
    viewer_notice(viewer, NOTICE_HINT, "Perspective %.2f", camera->perspective);
}

/* The picture grows on two sides to all that the window shows. */
void framing_take_window_shape(Viewer *viewer)
{
    cuflame_camera *camera = camera_to_edit(viewer, CHANGE_VIEW);
    if (!camera)
        return;
    double aspect = (double)viewer->size.x / viewer->size.y;
    camera->width = SDL_max(camera->width, (int)lround(camera->height * aspect));
    camera->height = SDL_max(camera->height, (int)lround(camera->width / aspect));
    edit_end(viewer, CHANGE_VIEW);
    viewer_notice(viewer, NOTICE_HINT, "Size %d \u00d7 %d", camera->width, camera->height);
}

/* ---- Auto-framing ---- */

typedef struct {
    Task task;
    Viewer *viewer;
    Place place;
    cuflame_flame *flame;
} Search;

static bool run_search(Task *task, Worker *worker)
{
    (void)worker;
    return cuflame_flame_auto_frame(((Search *)task)->flame, &task->error);
}

static void finish_search(Task *task)
{
    Search *search = (Search *)task;
    Viewer *viewer = search->viewer;
    bool still_on_view = is_same_place(search->place, viewer->place);
    if (!task->succeeded)
        viewer_notice(viewer, NOTICE_ERROR, "%s", task->error.message);
    cuflame_camera *camera =
        task->succeeded && still_on_view ? camera_to_edit(viewer, CHANGE_VIEW) : NULL;
    if (camera) {
        *camera = *cuflame_flame_camera(search->flame);
        edit_end(viewer, CHANGE_VIEW);
    }
    cuflame_flame_free(search->flame);
}

void framing_find(Viewer *viewer)
{
    cuflame_flame *flame = viewer_copy_flame(viewer);
    if (!flame)
        return;
    Search *search = allocated(malloc(sizeof *search));
    *search = (Search){{.run = run_search, .finish = finish_search}, viewer, viewer->place, flame};
    worker_submit(viewer->errands, &search->task);
}
