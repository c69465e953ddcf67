/* What the mouse does. */
#include "pointer.h"

#include "framing.h"
#include "overlay.h"
#include "playback.h"
#include "question.h"

#include <math.h>

static const double NOTCHES_TO_DOUBLE = 4, ROWS_A_NOTCH = 0.5;
static const double TILT_ACROSS_WINDOW = 180; /* degrees, from top to bottom */

static cuflame_point pointer_in_points(const Window *window)
{
    return window_in_points(window, window->pointer);
}

static cuflame_point pointer_in_stage_points(const Window *window)
{
    return window_in_points(window, window_pointer_on_stage(window));
}

static void scrub(FlameView *view)
{
    Box track = overlay_track(view->window);
    playback_seek(view, (pointer_in_stage_points(view->window).x - track.x) / track.width);
}

/* ---- A press. Those that return a drag begin it. ---- */

static void press_in_question(Quitting *quitting, const Window *window, Uint8 button)
{
    const Answer *answer = question_pointed_answer(window);
    if (quitting->state == QUIT_ASKING && answer && button == SDL_BUTTON_LEFT)
        answer->act(quitting);
}

static Drag press_in_grid(Browser *browser, Uint8 button)
{
    ThumbnailGrid *grid = browser->open;
    cuflame_point at = pointer_in_points(grid->window);
    if (at.x > grid->window->canvas.width - GRID_MARGIN) {
        grid_drag_bar(grid, at.y);
        return DRAG_SCROLL;
    }
    if (button == SDL_BUTTON_LEFT && grid_point_at(grid, at.x, at.y))
        browser_choose(browser);
    return DRAG_NONE;
}

static Drag camera_drag(Uint8 button, bool ctrl_held)
{
    bool left = button == SDL_BUTTON_LEFT;
    if (button == SDL_BUTTON_MIDDLE || (left && ctrl_held))
        return DRAG_TILT;
    return left ? DRAG_PAN : button == SDL_BUTTON_RIGHT ? DRAG_ROTATE : DRAG_NONE;
}

static Drag press_on_flame(Viewer *viewer, Uint8 button)
{
    FlameView *view = &viewer->view;
    const Window *window = view->window;
    cuflame_point at = pointer_in_stage_points(window);
    bool shows_timeline = viewer->overlay && view->timeline.animation;
    if (shows_timeline && box_holds(overlay_play_button(window), at.x, at.y)) {
        playback_play_or_pause(view);
        return DRAG_NONE;
    }
    if (shows_timeline && box_holds(overlay_track(window), at.x, at.y)) {
        scrub(view);
        return DRAG_SCRUB;
    }
    Drag drag = camera_drag(button, window->ctrl_held);
    return drag == DRAG_PAN && viewer->overlay && handles_press(&viewer->handles) ? DRAG_HANDLE
                                                                                  : drag;
}

void pointer_press(Viewer *viewer, Uint8 button)
{
    Window *window = &viewer->window;
    window->needs_drawing = true;
    if (viewer->quitting.state >= QUIT_ASKING)
        press_in_question(&viewer->quitting, window, button);
    else if (viewer->help)
        viewer->help = false;
    else if (viewer->browser.open)
        viewer->drag = press_in_grid(&viewer->browser, button);
    else
        viewer->drag = press_on_flame(viewer, button);
}

void pointer_release(Viewer *viewer)
{
    viewer->drag = DRAG_NONE;
    handles_release(&viewer->handles);
    viewer->window.needs_drawing = true;
}

/* ---- A move, and the wheel ---- */

/* Degrees, clockwise about the middle of the stage. */
static double bearing(const Window *window, cuflame_point pixel)
{
    SDL_Rect stage = window->stage;
    return atan2(pixel.y - stage.y - stage.h / 2.0, pixel.x - stage.x - stage.w / 2.0) * 180 / M_PI;
}

static void move_on_flame(FlameView *view, Drag drag, cuflame_point from)
{
    const Window *window = view->window;
    cuflame_point to = window->pointer, shift = {to.x - from.x, to.y - from.y};
    double tilt = TILT_ACROSS_WINDOW / window->size.y;
    if (drag == DRAG_PAN)
        framing_pan(view, shift);
    else if (drag == DRAG_ROTATE)
        framing_rotate(view, bearing(window, to) - bearing(window, from));
    else if (drag == DRAG_TILT)
        framing_tilt(view, -shift.y * tilt, shift.x * tilt);
    else if (drag == DRAG_SCRUB)
        scrub(view);
}

static void move_in_grid(ThumbnailGrid *grid, Drag drag)
{
    cuflame_point at = pointer_in_points(grid->window);
    if (drag == DRAG_SCROLL)
        grid_drag_bar(grid, at.y);
    else
        grid_point_at(grid, at.x, at.y);
}

void pointer_move(Viewer *viewer, cuflame_point from)
{
    Window *window = &viewer->window;
    if (window->pointer.x == from.x && window->pointer.y == from.y)
        return;
    if (viewer->quitting.state >= QUIT_ASKING)
        window->needs_drawing = true;
    else if (viewer->browser.open)
        move_in_grid(viewer->browser.open, viewer->drag);
    else if (viewer->drag == DRAG_HANDLE)
        handles_drag(&viewer->handles, window->shift_held);
    else
        move_on_flame(&viewer->view, viewer->drag, from);
}

void pointer_wheel(Viewer *viewer, const SDL_MouseWheelEvent *event)
{
    double notches = (double)event->preciseY;
    if (viewer->quitting.state >= QUIT_ASKING)
        return;
    if (viewer->browser.open)
        grid_scroll(viewer->browser.open, -notches * ROWS_A_NOTCH);
    else if (notches != 0 && viewer->drag != DRAG_HANDLE)
        framing_zoom(&viewer->view, exp2(notches / NOTCHES_TO_DOUBLE),
                     window_pointer_on_stage(&viewer->window));
}
