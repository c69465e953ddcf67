/* Hands events to the viewer's parts, and draws the window when it has changed. */
#include "event_loop.h"

#include "banners.h"
#include "clock.h"
#include "grid_screen.h"
#include "help.h"
#include "interrupt.h"
#include "keys.h"
#include "live_picture.h"
#include "opening.h"
#include "overlay.h"
#include "pointer.h"
#include "question.h"
#include "ranges.h"
#include "triangles.h"

#include <math.h>

/* The least time between two drawings of the window. */
static const double FRAME_SECONDS = 1.0 / 62;

/* In a drag whose new picture is slow to come, the triangles and sliders still move this often. */
static const double EDIT_FRAME_SECONDS = 1.0 / 20;

static void note_input(Window *window, const SDL_Event *event)
{
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) {
        window->ctrl_held = event->key.keysym.mod & KMOD_CTRL;
        window->shift_held = event->key.keysym.mod & KMOD_SHIFT;
    }
    if (event->type == SDL_MOUSEBUTTONDOWN)
        window->pointer = window_pixel_at(window, event->button.x, event->button.y);
    if (event->type == SDL_MOUSEMOTION)
        window->pointer = window_pixel_at(window, event->motion.x, event->motion.y);
}

static UiEvent ui_event_of(const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
        return (UiEvent){UI_KEY, .key = event->key.keysym};
    case SDL_TEXTINPUT:
        return (UiEvent){UI_TEXT, .text = event->text.text};
    case SDL_MOUSEBUTTONDOWN:
        return (UiEvent){UI_PRESS, .button = event->button.button};
    case SDL_MOUSEBUTTONUP:
        return (UiEvent){UI_RELEASE, .button = event->button.button};
    case SDL_MOUSEMOTION:
        return (UiEvent){.kind = UI_MOVE};
    case SDL_MOUSEWHEEL:
        return (UiEvent){UI_WHEEL, .notches = (double)event->wheel.preciseY};
    default:
        return (UiEvent){.kind = UI_NOTHING};
    }
}

static bool offer_to_panels(Viewer *viewer, const SDL_Event *event)
{
    UiEvent offered = ui_event_of(event);
    bool is_hidden = viewer->help || viewer->quitting.state >= QUIT_ASKING;
    return offered.kind != UI_NOTHING && viewer->drag == DRAG_NONE &&
           (!is_hidden || viewer->panels.ui.held) && panels_handle(&viewer->panels, offered);
}

static void take_dropped(Viewer *viewer, const char *path)
{
    const Editor *editor = &viewer->editor;
    if (editor->is_open && editor->tab == TAB_PALETTE && !viewer->browser.open)
        shelf_open_file(&viewer->shelf, path);
    else
        open_dropped(&viewer->browser, &viewer->settings->reading, path);
}

static void handle(Viewer *viewer, const SDL_Event *event)
{
    cuflame_point pointer_before = viewer->window.pointer;
    note_input(&viewer->window, event);
    if (offer_to_panels(viewer, event))
        return;
    switch (event->type) {
    case SDL_QUIT:
        quitting_request(&viewer->quitting);
        viewer->window.needs_drawing = true;
        break;
    case SDL_WINDOWEVENT:
        if (window_measure(&viewer->window))
            flame_view_refresh(&viewer->view, CHANGE_VIEW);
        viewer->window.needs_drawing = true;
        break;
    case SDL_KEYDOWN:
        keys_press(viewer, &event->key);
        break;
    case SDL_MOUSEBUTTONDOWN:
        pointer_press(viewer, event->button.button);
        break;
    case SDL_MOUSEBUTTONUP:
        pointer_release(viewer);
        break;
    case SDL_MOUSEMOTION:
        pointer_move(viewer, pointer_before);
        break;
    case SDL_MOUSEWHEEL:
        pointer_wheel(viewer, &event->wheel);
        break;
    case SDL_DROPFILE:
    case SDL_DROPTEXT: /* comes line by line, which is of no use */
        if (event->type == SDL_DROPFILE)
            take_dropped(viewer, event->drop.file);
        SDL_free(event->drop.file);
        break;
    default:
        break;
    }
}

static Banners banners_of(const Viewer *viewer)
{
    return (Banners){.view = viewer->browser.open ? NULL : &viewer->view,
                     .file_problem = file_watch_problem(&viewer->watch),
                     .saver = &viewer->saver,
                     .toast = &viewer->toast,
                     .shows_hints = viewer->overlay,
                     .offers_recovery = viewer->recovery.offered_until != 0,
                     .waits_to_quit = viewer->quitting.state == QUIT_WAITING};
}

static void draw_stage(Viewer *viewer)
{
    Canvas *canvas = &viewer->window.canvas;
    const FlameView *view = &viewer->view;
    window_enter_stage(&viewer->window);
    live_picture_draw(&view->live);
    if (viewer->overlay && !viewer->help) {
        overlay_draw(canvas, view);
        triangles_draw(canvas, &viewer->handles);
    }
    if (!viewer->help)
        banners_draw(canvas, banners_of(viewer));
    window_leave_stage(&viewer->window);
}

static void draw(Viewer *viewer)
{
    Canvas *canvas = &viewer->window.canvas;
    const ThumbnailGrid *grid = viewer->browser.open;
    if (grid || !viewer->view.live.flame)
        canvas_box(canvas, (Box){0, 0, canvas->width, canvas->height}, 0, COLOR_BACKDROP);
    if (grid)
        grid_screen_draw(canvas, grid, viewer->view.document);
    else
        draw_stage(viewer);
    if (grid && !viewer->help)
        banners_draw(canvas, banners_of(viewer));
    panels_draw(&viewer->panels);
    if (viewer->help)
        help_draw(canvas);
    if (viewer->quitting.state == QUIT_ASKING)
        question_draw(&viewer->window, viewer->quitting.unsaved_count);
    SDL_RenderPresent(canvas->renderer);
}

/* The seconds that are to lie between the last drawing and the next, which may be infinite. In a
 * drag that the old picture cannot follow, drawing it again would only delay the new one. */
static double pause_before_drawing(const Viewer *viewer)
{
    const LiveRender *live = &viewer->view.live;
    bool is_outdated =
        !viewer->browser.open && live->phase == PHASE_DRAFT && !live_picture_follows(live);
    if (viewer->window.has_new_picture)
        return FRAME_SECONDS;
    if (!viewer->window.needs_drawing)
        return HUGE_VAL;
    if (is_outdated && live->is_dragged)
        return EDIT_FRAME_SECONDS;
    return is_outdated && viewer->drag != DRAG_NONE ? HUGE_VAL : FRAME_SECONDS;
}

static void handle_events(Viewer *viewer, double wait_seconds)
{
    SDL_Event event;
    int arrived = SDL_WaitEventTimeout(&event, (int)clamped(1000 * wait_seconds + 1, 0, 1000));
    for (; arrived; arrived = SDL_PollEvent(&event))
        handle(viewer, &event);
}

void event_loop_run(Viewer *viewer)
{
    Window *window = &viewer->window;
    double drawn_at = 0;
    while (viewer->quitting.state < QUIT_NOW && !interrupted()) {
        double wait = viewer_update(viewer) ? FRAME_SECONDS : WATCH_SECONDS;
        double since = seconds_now() - drawn_at;
        window->needs_drawing |= saver_is_busy(&viewer->saver) && since > WATCH_SECONDS;
        if (since >= pause_before_drawing(viewer)) {
            window->needs_drawing = window->has_new_picture = false;
            drawn_at = seconds_now();
            draw(viewer);
        }
        handle_events(viewer, fmin(wait, drawn_at + pause_before_drawing(viewer) - seconds_now()));
    }
}
