/* Keeps the live render in step with the document. */
#include "flame_view.h"

#include "clock.h"
#include "edits.h"
#include "unsaved.h"

#include <stdio.h>

/* A longer pause between two edits makes them two steps to undo. */
static const double GESTURE_SECONDS = 0.5;

static cuflame_flame *as_read(const FlameView *view)
{
    return document_entry(view->document, view->document->selected)->flame;
}

static cuflame_flame *copy_unexposed(const FlameView *view)
{
    const Timeline *timeline = &view->timeline;
    if (timeline->animation)
        return cuflame_animation_flame(timeline->animation, timeline->time, NULL);
    return document_copy_selected(view->document);
}

cuflame_flame *flame_view_copy(const FlameView *view)
{
    cuflame_flame *flame = copy_unexposed(view);
    if (flame && view->live.flame && !view->shows_alone)
        *cuflame_flame_density_factor(flame) = *cuflame_flame_density_factor(view->live.flame);
    return flame;
}

cuflame_camera flame_view_camera(const FlameView *view, cuflame_camera camera)
{
    SDL_Rect stage = view->window->stage;
    cuflame_camera_resize(&camera, stage.w, stage.h, CUFLAME_FIT_CONTAIN);
    return camera;
}

double flame_view_depth(const FlameView *view)
{
    return view->live.flame ? view->depth.as_read * view->zoom : 1;
}

/* Until the next picture is metered, the exposure of the last one holds. A frame between keys is
 * as `animate` gives it, however far the keys zoom. */
static void plan_exposure(FlameView *view, cuflame_flame *flame, Change change)
{
    LiveRender *live = &view->live;
    cuflame_flame *original = timeline_is_on_keys(&view->timeline) ? flame : as_read(view);
    live->exposing = depth_exposing(&view->depth, flame, original);
    view->zoom = zoom_between(flame, as_read(view));
    live->is_zoomed_in =
        live->exposing.share > 0 || depth_is_close(view->depth.as_read * view->zoom);
    double *factor = cuflame_flame_density_factor(flame);
    if (live->exposing.share == 0)
        *factor = live->exposing.own_factor;
    else if (live->flame && change != CHANGE_SELECTION)
        *factor = *cuflame_flame_density_factor(live->flame);
}

/* A flame that has been saved is left as it is, or it would become unsaved by itself. */
void flame_view_keep_exposure(FlameView *view)
{
    Document *document = view->document;
    cuflame_flame *edited = document_version(document, document->selected)->edited;
    if (!edited || !view->live.flame || view->shows_alone || timeline_is_on_keys(&view->timeline))
        return;
    double shown = *cuflame_flame_density_factor(view->live.flame);
    if (shown != *cuflame_flame_density_factor(edited) &&
        document_is_unsaved(document, document->selected))
        document_amend_exposure(document, shown);
}

void flame_view_refresh(FlameView *view, Change change)
{
    cuflame_flame *flame = copy_unexposed(view);
    if (flame) {
        if (view->shows_alone)
            show_xform_alone(flame, view->alone);
        plan_exposure(view, flame, change);
        *cuflame_flame_camera(flame) = flame_view_camera(view, *cuflame_flame_camera(flame));
    }
    live_render_show(&view->live, flame, change);
    view->window->needs_drawing = true;
}

void flame_view_show_alone(FlameView *view, const XformId *xform)
{
    if (xform ? view->shows_alone && is_same_xform(*xform, view->alone) : !view->shows_alone)
        return;
    view->shows_alone = xform != NULL;
    view->alone = xform ? *xform : (XformId){0};
    flame_view_refresh(view, CHANGE_SUBJECT);
}

static void announce_selection(FlameView *view)
{
    const Document *document = view->document;
    const cuflame_entry *entry = document_entry(document, document->selected);
    view->selections++;
    window_show_name(view->window, document_name(document, document->selected));
    toast_hide(view->toast);
    bool is_undo = entry == view->announced;
    view->announced = entry;
    if (entry->flame && entry->warning_count > 0 && !is_undo)
        toast_show(view->toast, TOAST_WARNING, "%s%s", entry->warnings[0],
                   entry->warning_count > 1 ? " (cuflame check lists more)" : "");
}

static void follow_document(void *user, Change change)
{
    FlameView *view = user;
    timeline_follow(&view->timeline, view->document);
    if (change == CHANGE_SELECTION)
        depth_measure(&view->depth, view->background_worker, as_read(view));
    flame_view_refresh(view, change);
    if (change == CHANGE_SELECTION)
        announce_selection(view);
}

void flame_view_start(FlameView *view)
{
    view->document->listener = follow_document;
    view->document->listener_user = view;
    follow_document(view, CHANGE_SELECTION);
}

void flame_view_stop(FlameView *view)
{
    view->document->listener = NULL;
    timeline_close(&view->timeline);
    live_render_stop(&view->live);
}

bool flame_view_adopt(FlameView *view, const cuflame_flame *flame, const char *title)
{
    FlameId id;
    cuflame_error error;
    if (!document_add_flame(view->document, flame, title, &id, &error)) {
        toast_show(view->toast, TOAST_ERROR, "%s", error.message);
        return false;
    }
    document_select(view->document, id);
    return true;
}

static bool adopt_frame(FlameView *view)
{
    char title[32];
    snprintf(title, sizeof title, "frame %d", timeline_frame(&view->timeline));
    cuflame_flame *frame = flame_view_copy(view);
    bool adopted = frame && flame_view_adopt(view, frame, title);
    cuflame_flame_free(frame);
    return adopted;
}

bool flame_view_prepare_edit(FlameView *view)
{
    if (timeline_is_on_keys(&view->timeline) && !adopt_frame(view))
        return false;
    if (seconds_now() > view->edited_at + GESTURE_SECONDS)
        document_end_gesture(view->document);
    view->edited_at = seconds_now();
    return document_flame(view->document, view->document->selected) != NULL;
}

cuflame_flame *flame_view_begin_edit(FlameView *view)
{
    return flame_view_prepare_edit(view) ? document_copy_selected(view->document) : NULL;
}
