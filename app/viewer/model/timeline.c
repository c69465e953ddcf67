/* Plays and scrubs the loop of the flame on view, or the keyframes of its file. */
#include "timeline.h"

#include "basics.h"

#include <math.h>
#include <stdlib.h>

enum {
    FRAMES_A_SECOND = 30,
    LOOP_FRAMES = 8 * FRAMES_A_SECOND,
    MORPH_FRAMES = 4 * FRAMES_A_SECOND
};
/* Keys that are only a few frames apart would flash by at the full rate. */
static const double SHORTEST_SECONDS = 4;

static void set_animation(Timeline *timeline, cuflame_animation *animation)
{
    cuflame_animation_free(timeline->animation);
    timeline->animation = animation;
    timeline->playing &= animation != NULL;
}

static cuflame_animation *new_loop(const Viewer *viewer, cuflame_error *error)
{
    const cuflame_flame *flame = library_flame(&viewer->library, viewer->place);
    return cuflame_animation_new(CUFLAME_ANIMATE_LOOP, &flame, flame != NULL, LOOP_FRAMES, error);
}

/* The flames of a pack that are no keys, for their times do not rise, morph into one another. */
static cuflame_animation *new_keys(Viewer *viewer, cuflame_animation_kind *kind,
                                   cuflame_error *error)
{
    int source = viewer->place.source, count = 0;
    int entries = cuflame_pack_count(viewer->library.sources[source].pack);
    const cuflame_flame **flames = allocated(calloc((size_t)entries, sizeof(cuflame_flame *)));
    for (int i = 0; i < entries; i++) {
        flames[count] = library_flame(&viewer->library, (Place){source, i});
        count += flames[count] != NULL;
    }
    cuflame_animation *animation = NULL;
    if (count < 2)
        set_error(error, CUFLAME_BAD_INPUT, "Keyframes take a file of two flames or more");
    else if (!(animation = cuflame_animation_new(*kind, flames, count, 0, error))) {
        *kind = CUFLAME_ANIMATE_MORPH;
        animation = cuflame_animation_new(*kind, flames, count, (count - 1) * MORPH_FRAMES, error);
    }
    free(flames);
    return animation;
}

/* A look at whether a loop moves, which takes too long for the window's thread. */
typedef struct {
    Task task;
    Viewer *viewer;
    Place place;
    cuflame_flame *flame;
    cuflame_stillness stillness;
} LoopCheck;

static bool run_loop_check(Task *task, Worker *worker)
{
    (void)worker;
    LoopCheck *check = (LoopCheck *)task;
    return !task->cancelled &&
           cuflame_flame_explain_still_loop(check->flame, &check->stillness, &task->error);
}

static void finish_loop_check(Task *task)
{
    LoopCheck *check = (LoopCheck *)task;
    if (task->succeeded && check->stillness.is_still &&
        is_same_place(check->place, check->viewer->place))
        viewer_notice(check->viewer, NOTICE_WARNING, "%s", check->stillness.message);
    cuflame_flame_free(check->flame);
}

static void warn_if_still(Viewer *viewer)
{
    LoopCheck *check = allocated(malloc(sizeof *check));
    *check = (LoopCheck){.task = {.run = run_loop_check, .finish = finish_loop_check},
                         .viewer = viewer,
                         .place = viewer->place,
                         .flame = copy_flame(library_flame(&viewer->library, viewer->place))};
    worker_submit(viewer->errands, &check->task);
}

static bool open_timeline(Viewer *viewer, cuflame_animation_kind kind)
{
    cuflame_error error;
    cuflame_animation *animation =
        kind == CUFLAME_ANIMATE_LOOP ? new_loop(viewer, &error) : new_keys(viewer, &kind, &error);
    if (!animation) {
        viewer_notice(viewer, NOTICE_WARNING, "%s", error.message);
        return false;
    }
    Timeline *timeline = &viewer->timeline;
    set_animation(timeline, animation);
    timeline->kind = kind;
    timeline->time = cuflame_animation_frames(animation).first;
    if (kind == CUFLAME_ANIMATE_LOOP)
        warn_if_still(viewer);
    return true;
}

static bool ensure_open(Viewer *viewer)
{
    return viewer->timeline.animation || open_timeline(viewer, CUFLAME_ANIMATE_LOOP);
}

static void play(Viewer *viewer)
{
    viewer->timeline.playing = true;
    viewer->timeline.moved_at = seconds_now();
    viewer_refresh(viewer, CHANGE_SUBJECT);
}

/* `frame` counts from the first one. */
static void pause_at(Viewer *viewer, int frame)
{
    Timeline *timeline = &viewer->timeline;
    cuflame_frames frames = cuflame_animation_frames(timeline->animation);
    timeline->playing = false;
    timeline->time = frames.first + wrapped(frame, frames.count);
    viewer_refresh(viewer, CHANGE_SUBJECT);
}

void timeline_step(Viewer *viewer, int frames)
{
    const Timeline *timeline = &viewer->timeline;
    if (ensure_open(viewer))
        pause_at(viewer, (int)floor(timeline->time) + frames -
                             cuflame_animation_frames(timeline->animation).first);
}

void timeline_play_or_pause(Viewer *viewer)
{
    if (viewer->timeline.playing)
        timeline_step(viewer, 0);
    else if (ensure_open(viewer))
        play(viewer);
}

void timeline_switch_kind(Viewer *viewer)
{
    bool on_keys = viewer->timeline.animation && viewer->timeline.kind != CUFLAME_ANIMATE_LOOP;
    if (open_timeline(viewer, on_keys ? CUFLAME_ANIMATE_LOOP : CUFLAME_ANIMATE_KEYS))
        play(viewer);
}

void timeline_seek(Viewer *viewer, double share)
{
    if (!viewer->timeline.animation)
        return;
    int count = cuflame_animation_frames(viewer->timeline.animation).count;
    pause_at(viewer, (int)clamped(round(share * count), 0, count - 1));
}

double timeline_share(const Timeline *timeline)
{
    cuflame_frames frames = cuflame_animation_frames(timeline->animation);
    return (timeline->time - frames.first) / frames.count;
}

void timeline_close(Viewer *viewer)
{
    set_animation(&viewer->timeline, NULL);
    viewer_refresh(viewer, CHANGE_SUBJECT);
}

void timeline_update(Viewer *viewer)
{
    /* The painter sets the pace, and the clock says which frame it gets next. */
    Timeline *timeline = &viewer->timeline;
    if (!timeline->playing || viewer->painter.phase == PHASE_DRAFT)
        return;
    cuflame_frames frames = cuflame_animation_frames(timeline->animation);
    double now = seconds_now(), speed = fmin(FRAMES_A_SECOND, frames.count / SHORTEST_SECONDS);
    double played = timeline->time - frames.first + (now - timeline->moved_at) * speed;
    timeline->time = frames.first + fmod(played, frames.count);
    timeline->moved_at = now;
    timeline->playing = viewer->painter.error.status == CUFLAME_OK;
    if (timeline->playing)
        viewer_refresh(viewer, CHANGE_SUBJECT);
}

void timeline_follow(Viewer *viewer)
{
    Timeline *timeline = &viewer->timeline;
    if (timeline->animation)
        set_animation(timeline,
                      timeline->kind == CUFLAME_ANIMATE_LOOP ? new_loop(viewer, NULL) : NULL);
}

bool timeline_allow_edit(Viewer *viewer)
{
    const Timeline *timeline = &viewer->timeline;
    if (!timeline->animation || timeline->kind == CUFLAME_ANIMATE_LOOP)
        return true;
    char title[32];
    SDL_snprintf(title, sizeof title, "frame %d", (int)floor(timeline->time));
    cuflame_flame *frame = viewer_copy_flame(viewer);
    bool adopted = frame && viewer_adopt(viewer, frame, title);
    cuflame_flame_free(frame);
    return adopted;
}

void timeline_reopen_keys(Viewer *viewer, double time, bool playing)
{
    if (!open_timeline(viewer, CUFLAME_ANIMATE_KEYS))
        return;
    pause_at(viewer, (int)floor(time - viewer->timeline.time));
    if (playing)
        play(viewer);
}
