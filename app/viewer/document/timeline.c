/* A moment in the loop of the selected flame, or in the keyframes of its file. */
#include "timeline.h"

#include "allocation.h"
#include "failure.h"
#include "ranges.h"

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

static cuflame_animation *new_loop(const Document *document, cuflame_error *error)
{
    const cuflame_flame *flame = document_flame(document, document->selected);
    return cuflame_animation_new(CUFLAME_ANIMATE_LOOP, &flame, flame != NULL, LOOP_FRAMES, error);
}

static cuflame_animation *new_keys(const Document *document, cuflame_animation_kind *kind,
                                   cuflame_error *error)
{
    int pack = document->selected.pack, entries = document_pack_size(document, pack), count = 0;
    const cuflame_flame **flames = allocated(calloc((size_t)entries, sizeof(cuflame_flame *)));
    for (int i = 0; i < entries; i++) {
        flames[count] = document_flame(document, (FlameId){pack, i});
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

bool timeline_open(Timeline *timeline, const Document *document, cuflame_animation_kind kind,
                   cuflame_error *error)
{
    cuflame_animation *animation =
        kind == CUFLAME_ANIMATE_LOOP ? new_loop(document, error) : new_keys(document, &kind, error);
    if (!animation)
        return false;
    set_animation(timeline, animation);
    timeline->kind = kind;
    timeline->time = cuflame_animation_frames(animation).first;
    return true;
}

void timeline_close(Timeline *timeline)
{
    set_animation(timeline, NULL);
}

void timeline_follow(Timeline *timeline, const Document *document)
{
    if (timeline_is_on_keys(timeline))
        timeline_close(timeline);
    else if (timeline->animation)
        set_animation(timeline, new_loop(document, NULL));
}

bool timeline_is_on_keys(const Timeline *timeline)
{
    return timeline->animation && timeline->kind != CUFLAME_ANIMATE_LOOP;
}

void timeline_advance(Timeline *timeline, double seconds)
{
    cuflame_frames frames = cuflame_animation_frames(timeline->animation);
    double speed = fmin(FRAMES_A_SECOND, frames.count / SHORTEST_SECONDS);
    double played = timeline->time - frames.first + seconds * speed;
    timeline->time = frames.first + fmod(played, frames.count);
}

void timeline_pause_at(Timeline *timeline, int frame)
{
    cuflame_frames frames = cuflame_animation_frames(timeline->animation);
    timeline->playing = false;
    timeline->time = frames.first + wrapped(frame - frames.first, frames.count);
}

void timeline_seek(Timeline *timeline, double share)
{
    cuflame_frames frames = cuflame_animation_frames(timeline->animation);
    int played = (int)clamped(round(share * frames.count), 0, frames.count - 1);
    timeline_pause_at(timeline, frames.first + played);
}

int timeline_frame(const Timeline *timeline)
{
    return (int)floor(timeline->time);
}

double timeline_share(const Timeline *timeline)
{
    cuflame_frames frames = cuflame_animation_frames(timeline->animation);
    return (timeline->time - frames.first) / frames.count;
}
