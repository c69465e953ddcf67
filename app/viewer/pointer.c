/* What the mouse does. */
#include "pointer.h"

#include "framing.h"
#include "grid.h"
#include "grid_layout.h"
#include "overlay.h"
#include "question.h"
#include "timeline.h"

#include <math.h>

static const double NOTCHES_TO_DOUBLE = 4, ROWS_A_NOTCH = 0.5;
static const double TILT_ACROSS_WINDOW = 180; /* degrees, from top to bottom */

/* Some desktops report the pointer in units larger than a pixel. */
static Point in_pixels(const Viewer *viewer, int x, int y)
{
    int width, height;
    SDL_GetWindowSize(viewer->window, &width, &height);
    return (Point){(double)x * viewer->size.x / width, (double)y * viewer->size.y / height};
}

static Point in_points(const Viewer *viewer)
{
    double scale = viewer->canvas.scale;
    return (Point){viewer->pointer.x / scale, viewer->pointer.y / scale};
}

static void scrub(Viewer *viewer)
{
    Box track = overlay_track(viewer);
    timeline_seek(viewer, (in_points(viewer).x - track.x) / track.width);
}

static Drag drag_for(Uint8 button, bool ctrl_held)
{
    bool left = button == SDL_BUTTON_LEFT;
    if (button == SDL_BUTTON_MIDDLE || (left && ctrl_held))
        return DRAG_TILT;
    return left ? DRAG_PAN : button == SDL_BUTTON_RIGHT ? DRAG_ROTATE : DRAG_NONE;
}

void pointer_press(Viewer *viewer, const SDL_MouseButtonEvent *event)
{
    viewer->pointer = in_pixels(viewer, event->x, event->y);
    viewer->redraw = true;
    Point at = in_points(viewer);
    if (viewer->quitting >= QUIT_ASKING) {
        const Answer *answer = question_pointed_answer(viewer);
        if (viewer->quitting == QUIT_ASKING && answer && event->button == SDL_BUTTON_LEFT)
            answer->act(viewer);
    } else if (viewer->help) {
        viewer->help = false;
    } else if (viewer->grid && at.x > viewer->canvas.width - GRID_MARGIN) {
        viewer->drag = DRAG_SCROLL;
        grid_drag_bar(viewer, at.y);
    } else if (viewer->grid) {
        if (event->button == SDL_BUTTON_LEFT && grid_point_at(viewer, at.x, at.y))
            grid_choose(viewer);
    } else if (box_holds(overlay_play_button(viewer), at.x, at.y)) {
        timeline_play_or_pause(viewer);
    } else if (box_holds(overlay_track(viewer), at.x, at.y)) {
        viewer->drag = DRAG_SCRUB;
        scrub(viewer);
    } else {
        viewer->drag = drag_for(event->button, viewer->ctrl_held);
    }
}

void pointer_release(Viewer *viewer)
{
    viewer->drag = DRAG_NONE;
}

/* Degrees, clockwise about the middle of the window. */
static double bearing(const Viewer *viewer, Point pixel)
{
    return atan2(pixel.y - viewer->size.y / 2.0, pixel.x - viewer->size.x / 2.0) * 180 / M_PI;
}

void pointer_move(Viewer *viewer, const SDL_MouseMotionEvent *event)
{
    Point from = viewer->pointer, to = in_pixels(viewer, event->x, event->y);
    Point shift = {to.x - from.x, to.y - from.y};
    if (shift.x == 0 && shift.y == 0)
        return;
    viewer->pointer = to;
    double tilt = TILT_ACROSS_WINDOW / viewer->size.y;
    if (viewer->quitting >= QUIT_ASKING)
        viewer->redraw = true;
    else if (viewer->grid && viewer->drag == DRAG_SCROLL)
        grid_drag_bar(viewer, in_points(viewer).y);
    else if (viewer->grid)
        grid_point_at(viewer, in_points(viewer).x, in_points(viewer).y);
    else if (viewer->drag == DRAG_PAN)
        framing_pan(viewer, shift);
    else if (viewer->drag == DRAG_ROTATE)
        framing_rotate(viewer, bearing(viewer, to) - bearing(viewer, from));
    else if (viewer->drag == DRAG_TILT)
        framing_tilt(viewer, -shift.y * tilt, shift.x * tilt);
    else if (viewer->drag == DRAG_SCRUB)
        scrub(viewer);
}

void pointer_wheel(Viewer *viewer, const SDL_MouseWheelEvent *event)
{
    double notches = (double)event->preciseY;
    if (viewer->quitting >= QUIT_ASKING)
        return;
    if (viewer->grid)
        grid_scroll(viewer, -notches * ROWS_A_NOTCH);
    else if (notches != 0)
        framing_zoom(viewer, exp2(notches / NOTCHES_TO_DOUBLE), viewer->pointer);
}
