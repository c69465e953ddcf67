/* `cuflame-view`, which `cuflame view` starts: sets up the live window and runs its event loop. */
#include "banners.h"
#include "basics.h"
#include "grid.h"
#include "history.h"
#include "interrupt.h"
#include "keys.h"
#include "message.h"
#include "opening.h"
#include "pointer.h"
#include "quitting.h"
#include "recovering.h"
#include "stage.h"
#include "startup.h"
#include "timeline.h"
#include "window.h"

#include <search.h>
#include <stdlib.h>
#include <time.h>

/* The least time between two drawings of the window. */
static const double FRAME_SECONDS = 1.0 / 62;

static void handle(Viewer *viewer, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_QUIT:
        quitting_request(viewer);
        break;
    case SDL_WINDOWEVENT:
        if (window_measure(viewer))
            viewer_refresh(viewer, CHANGE_VIEW);
        viewer->redraw = true;
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        viewer->ctrl_held = event->key.keysym.mod & KMOD_CTRL;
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
            opening_drop(viewer, event->drop.file);
        SDL_free(event->drop.file);
        break;
    default:
        break;
    }
}

/* Sets the workers going. Returns whether something will need doing with time alone. */
static bool update(Viewer *viewer)
{
    viewer->new_picture |= worker_collect(viewer->painter.worker);
    viewer->redraw |= worker_collect(viewer->errands);
    viewer->redraw |= worker_collect(viewer->saver);
    opening_watch(viewer);
    recovering_update(viewer);
    quitting_update(viewer);
    bool lively = banners_update(viewer);
    if (viewer->grid)
        return grid_update(viewer) || lively;
    timeline_update(viewer);
    return painter_update(&viewer->painter, worker_current(viewer->saver)) || lively;
}

/* In a drag that the old picture cannot follow, drawing it again would only delay the new one. */
static bool needs_drawing(const Viewer *viewer)
{
    const Painter *painter = &viewer->painter;
    bool waiting = viewer->drag != DRAG_NONE && !viewer->grid && painter->phase == PHASE_DRAFT &&
                   !stage_follows(painter);
    return viewer->new_picture || (viewer->redraw && !waiting);
}

static void run(Viewer *viewer)
{
    double drawn_at = 0;
    while (viewer->quitting < QUIT_NOW && !interrupted()) {
        bool lively = update(viewer);
        double since = seconds_now() - drawn_at;
        viewer->redraw |= worker_current(viewer->saver) && since > WATCH_SECONDS;
        if (needs_drawing(viewer) && since >= FRAME_SECONDS) {
            viewer->redraw = viewer->new_picture = false;
            drawn_at = seconds_now();
            window_draw(viewer);
        }

        double wait = lively ? FRAME_SECONDS : WATCH_SECONDS;
        if (needs_drawing(viewer))
            wait = drawn_at + FRAME_SECONDS - seconds_now();
        SDL_Event event;
        int arrived = SDL_WaitEventTimeout(&event, (int)clamped(1000 * wait + 1, 0, 1000));
        for (; arrived; arrived = SDL_PollEvent(&event))
            handle(viewer, &event);
    }
}

/* A file's name alone leaves the flames their own palettes. */
static bool load_palettes(Viewer *viewer, Settings *settings)
{
    PaletteChoice *choice = &settings->palette;
    if (!palette_choice_open(choice))
        return false;
    if (choice->index >= 0)
        settings->overrides.palette = *choice;
    viewer->palettes =
        choice->palettes ? choice->palettes : allocated(cuflame_palettes_builtin(NULL));
    return true;
}

/* Takes over the engine. */
static void show(Viewer *viewer, Engine engine)
{
    const EngineSettings *settings = &viewer->settings->engine;
    painter_start(&viewer->painter, viewer->canvas.renderer, engine,
                  engine_render_options(settings));
    viewer->painter.stops_at_quality = viewer->settings->stop_at_quality;
    viewer->errands = worker_new_lazy(settings);
    viewer->saver = worker_new_lazy(settings);
    viewer_go(viewer, viewer->place);
    recovering_offer(viewer);

    run(viewer);

    quitting_keep_unsaved(viewer); /* first, for a second Ctrl-C cuts the rest short */
    SDL_HideWindow(viewer->window);
    worker_free(viewer->saver);
    worker_free(viewer->errands);
    painter_stop(&viewer->painter);
    grid_reset(&viewer->pack, 0);
    grid_reset(&viewer->mutations, 0);
    history_clear(&viewer->history);
    cuflame_animation_free(viewer->timeline.animation);
}

int main(int argc, char **argv)
{
    program_start();
    interrupts_end_program();
    Settings settings = settings_parse(argc, argv);
    Viewer viewer = {
        .settings = &settings,
        .overlay = !settings.no_overlay,
        .mutations.of_mutations = true,
        .next_seed =
            settings.engine.seed.given ? settings.engine.seed.value : (uint64_t)time(NULL) << 16,
    };
    Engine engine = engine_open(&settings.engine);
    if (!engine.device)
        message("%s", engine.failure.message);

    bool ready = engine.device && load_palettes(&viewer, &settings) && opening_at_start(&viewer) &&
                 window_open(&viewer);
    if (ready) {
        interrupts_catch();
        show(&viewer, engine);
        window_close(&viewer);
    } else {
        engine_close(&engine);
    }
    cuflame_palettes_free(viewer.palettes);
    library_release(&viewer.library);
    tdestroy(viewer.saved, free);
    return interrupted() ? EXIT_INTERRUPTED : ready ? EXIT_SUCCESS : EXIT_FAILURE;
}
