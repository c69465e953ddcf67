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

/* The least time between two drawings of the window. */
static const double FRAME_SECONDS = 1.0 / 62;

static void handle(Viewer *viewer, const SDL_Event *event)
{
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
    case SDL_KEYUP:
        viewer->window.ctrl_held = event->key.keysym.mod & KMOD_CTRL;
        if (event->type == SDL_KEYDOWN)
            keys_press(viewer, &event->key);
        break;
    case SDL_MOUSEBUTTONDOWN:
        pointer_press(viewer, &event->button);
        break;
    case SDL_MOUSEBUTTONUP:
        pointer_release(viewer);
        break;
    case SDL_MOUSEMOTION:
        pointer_move(viewer, &event->motion);
        break;
    case SDL_MOUSEWHEEL:
        pointer_wheel(viewer, &event->wheel);
        break;
    case SDL_DROPFILE:
    case SDL_DROPTEXT: /* comes line by line, which is of no use */
        if (event->type == SDL_DROPFILE)
            open_dropped(&viewer->browser, &viewer->settings->reading, event->drop.file);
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

static void draw(Viewer *viewer)
{
    Canvas *canvas = &viewer->window.canvas;
    const FlameView *view = &viewer->view;
    const ThumbnailGrid *grid = viewer->browser.open;
    if (grid || !view->live.flame)
        canvas_box(canvas, (Box){0, 0, canvas->width, canvas->height}, 0, COLOR_BACKDROP);
    if (grid) {
        grid_screen_draw(canvas, grid, view->document);
    } else {
        live_picture_draw(&view->live);
        if (viewer->overlay && !viewer->help)
            overlay_draw(canvas, view);
    }
    if (viewer->help)
        help_draw(canvas);
    else
        banners_draw(canvas, banners_of(viewer));
    if (viewer->quitting.state == QUIT_ASKING)
        question_draw(&viewer->window, viewer->quitting.unsaved_count);
    SDL_RenderPresent(canvas->renderer);
}

/* In a drag that the old picture cannot follow, drawing it again would only delay the new one. */
static bool is_worth_drawing(const Viewer *viewer)
{
    const LiveRender *live = &viewer->view.live;
    bool waiting = viewer->drag != DRAG_NONE && !viewer->browser.open &&
                   live->phase == PHASE_DRAFT && !live_picture_follows(live);
    return viewer->window.has_new_picture || (viewer->window.needs_drawing && !waiting);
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
        if (is_worth_drawing(viewer) && since >= FRAME_SECONDS) {
            window->needs_drawing = window->has_new_picture = false;
            drawn_at = seconds_now();
            draw(viewer);
        }
        if (is_worth_drawing(viewer))
            wait = drawn_at + FRAME_SECONDS - seconds_now();
        handle_events(viewer, wait);
    }
}
