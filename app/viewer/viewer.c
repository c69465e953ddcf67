/* Starts, updates and stops the parts of the viewer. */
#include "viewer.h"

#include "playback.h"

#include <time.h>

static bool open_window(Window *window, const Settings *settings)
{
    return window_open(window, (SDL_Point){settings->window[0], settings->window[1]},
                       settings->full_screen,
                       settings->ui_scale.given ? settings->ui_scale.value : 0);
}

static uint64_t first_mutation_seed(Seed seed)
{
    return seed.given ? seed.value : (uint64_t)time(NULL) << 16;
}

static void start_editor(Viewer *viewer)
{
    Editor *editor = &viewer->editor;
    *editor = (Editor){.view = &viewer->view};
    viewer->handles.editor = viewer->shelf.editor = editor;
    viewer->diagnosis.editor = editor;
    viewer->panels = (Panels){.ui.canvas = &viewer->window.canvas,
                              .editor = editor,
                              .handles = &viewer->handles,
                              .diagnosis = &viewer->diagnosis,
                              .shelf = &viewer->shelf,
                              .browser = &viewer->browser,
                              .saver = &viewer->saver};
    panels_show(&viewer->panels, viewer->settings->edits || viewer->settings->starts_blank);
}

bool viewer_start(Viewer *viewer, const Settings *settings, Document *document,
                  cuflame_device_choice *devices)
{
    *viewer = (Viewer){.settings = settings, .overlay = !settings->no_overlay};
    if (!open_window(&viewer->window, settings))
        return false;
    const RenderSettings *rendering = &settings->rendering;
    FlameView *view = &viewer->view;
    *view = (FlameView){.document = document,
                        .window = &viewer->window,
                        .toast = &viewer->toast,
                        .background_worker = worker_new_lazy(rendering),
                        .depth = depth_start(&settings->reading.overrides)};
    live_render_start(&view->live, &viewer->window, devices, *rendering);
    view->live.stops_at_quality = settings->stop_at_quality;
    flame_view_start(view);

    browser_start(&viewer->browser, view, first_mutation_seed(rendering->seed));
    recovery_start(&viewer->recovery, document, &viewer->toast);
    viewer->watch = (FileWatch){.view = view, .settings = &settings->reading};
    viewer->saver = (Saver){
        .view = view, .destination = &settings->destination, .worker = worker_new_lazy(rendering)};
    viewer->quitting =
        (Quitting){.document = document, .saver = &viewer->saver, .recovery = &viewer->recovery};
    start_editor(viewer);
    return true;
}

void viewer_stop(Viewer *viewer)
{
    quitting_keep_unsaved(&viewer->quitting); /* first, for a second Ctrl-C cuts the rest short */
    SDL_HideWindow(viewer->window.handle);
    /* Their last tasks still finish into the other parts. */
    worker_free(viewer->saver.worker);
    worker_free(viewer->view.background_worker);
    flame_view_stop(&viewer->view);
    browser_stop(&viewer->browser);
    diagnosis_release(&viewer->diagnosis);
    shelf_release(&viewer->shelf);
    panels_release(&viewer->panels);
    window_close(&viewer->window);
}

/* While a grid hides the flame on view, the device is the thumbnails'. */
static bool update_pictures(Viewer *viewer)
{
    if (viewer->browser.open)
        return browser_update(&viewer->browser);
    playback_update(&viewer->view);
    return live_render_update(&viewer->view.live, saver_is_busy(&viewer->saver));
}

/* Returns whether something will fall due with time alone. */
static bool update_editor(Viewer *viewer)
{
    editor_follow(&viewer->editor);
    bool is_dragged = viewer->drag == DRAG_HANDLE || viewer->panels.ui.held;
    viewer->view.live.is_dragged = is_dragged;
    if (viewer->drag != DRAG_HANDLE)
        handles_release(&viewer->handles);
    if (is_dragged)
        return false;
    handles_update(&viewer->handles);
    return diagnosis_update(&viewer->diagnosis);
}

bool viewer_update(Viewer *viewer)
{
    Window *window = &viewer->window;
    if (worker_collect(viewer->view.live.worker)) {
        window->has_new_picture = true;
        flame_view_keep_exposure(&viewer->view);
    }
    window->needs_drawing |= worker_collect(viewer->view.background_worker);
    window->needs_drawing |= worker_collect(viewer->saver.worker);
    file_watch_update(&viewer->watch);
    window->needs_drawing |= recovery_update(&viewer->recovery);
    window->needs_drawing |= toast_update(&viewer->toast);
    quitting_update(&viewer->quitting);
    if (viewer->quitting.state == QUIT_ASKING) {
        viewer->help = false;
        viewer->drag = DRAG_NONE;
    }
    bool editor_waits = update_editor(viewer);
    return update_pictures(viewer) || editor_waits || toast_is_shown(&viewer->toast);
}
