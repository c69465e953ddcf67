/* Plays and scrubs the timeline of the flame on view. */
#include "playback.h"

#include "allocation.h"
#include "clock.h"
#include "edits.h"

#include <stdlib.h>

/* Finds out whether a loop moves, which takes too long for the window's thread. */
typedef struct {
    Task base;
    FlameView *view;
    FlameId id;
    cuflame_flame *flame;
    cuflame_stillness stillness;
} LoopCheck;

static bool run_loop_check(Task *task)
{
    LoopCheck *check = (LoopCheck *)task;
    return !task->cancelled &&
           cuflame_flame_explain_still_loop(check->flame, &check->stillness, &task->error);
}

static void finish_loop_check(Task *task)
{
    LoopCheck *check = (LoopCheck *)task;
    if (task->succeeded && check->stillness.is_still &&
        is_same_flame(check->id, check->view->document->selected))
        toast_show(check->view->toast, TOAST_WARNING, "%s", check->stillness.message);
    cuflame_flame_free(check->flame);
}

static void warn_if_still(FlameView *view)
{
    LoopCheck *check = allocated(malloc(sizeof *check));
    *check = (LoopCheck){.base = {.run = run_loop_check, .finish = finish_loop_check},
                         .view = view,
                         .id = view->document->selected,
                         .flame = document_copy_selected(view->document)};
    worker_submit(view->background_worker, &check->base);
}

static bool open_timeline(FlameView *view, cuflame_animation_kind kind)
{
    cuflame_error error;
    if (!timeline_open(&view->timeline, view->document, kind, &error)) {
        toast_show(view->toast, TOAST_WARNING, "%s", error.message);
        return false;
    }
    if (kind == CUFLAME_ANIMATE_LOOP)
        warn_if_still(view);
    return true;
}

static bool ensure_open(FlameView *view)
{
    return view->timeline.animation || open_timeline(view, CUFLAME_ANIMATE_LOOP);
}

static void play(FlameView *view)
{
    view->timeline.playing = true;
    view->advanced_at = seconds_now();
    flame_view_refresh(view, CHANGE_SUBJECT);
}

static void pause_at(FlameView *view, int frame)
{
    timeline_pause_at(&view->timeline, frame);
    flame_view_refresh(view, CHANGE_SUBJECT);
}

void playback_step(FlameView *view, int frames)
{
    if (ensure_open(view))
        pause_at(view, timeline_frame(&view->timeline) + frames);
}

void playback_play_or_pause(FlameView *view)
{
    if (view->timeline.playing)
        playback_step(view, 0);
    else if (ensure_open(view))
        play(view);
}

void playback_switch_kind(FlameView *view)
{
    bool on_keys = timeline_is_on_keys(&view->timeline);
    if (open_timeline(view, on_keys ? CUFLAME_ANIMATE_LOOP : CUFLAME_ANIMATE_KEYS))
        play(view);
}

void playback_seek(FlameView *view, double share)
{
    if (!view->timeline.animation)
        return;
    timeline_seek(&view->timeline, share);
    flame_view_refresh(view, CHANGE_SUBJECT);
}

void playback_close(FlameView *view)
{
    timeline_close(&view->timeline);
    flame_view_refresh(view, CHANGE_SUBJECT);
}

void playback_resume_keys(FlameView *view, int frame, bool playing)
{
    if (!open_timeline(view, CUFLAME_ANIMATE_KEYS))
        return;
    pause_at(view, frame);
    if (playing)
        play(view);
}

/* The live render sets the pace, and the clock says which frame it gets next. */
void playback_update(FlameView *view)
{
    Timeline *timeline = &view->timeline;
    if (!timeline->playing || view->live.phase == PHASE_DRAFT)
        return;
    double now = seconds_now();
    timeline_advance(timeline, now - view->advanced_at);
    view->advanced_at = now;
    timeline->playing = view->live.error.status == CUFLAME_OK;
    if (timeline->playing)
        flame_view_refresh(view, CHANGE_SUBJECT);
}
