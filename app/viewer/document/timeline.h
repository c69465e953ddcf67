/* A moment in the loop of the selected flame, or in the keyframes of its file. */
#pragma once

#include "document.h"

/* Start it from zero, which is closed. */
typedef struct {
    cuflame_animation *animation; /* NULL while it is closed */
    cuflame_animation_kind kind;
    double time; /* frames */
    bool playing;
} Timeline;

/* At the first frame of a LOOP or of KEYS. Flames whose times do not rise give a MORPH for KEYS.
 * After a failure the timeline is as it was. */
bool timeline_open(Timeline *timeline, const Document *document, cuflame_animation_kind kind,
                   cuflame_error *error);
void timeline_close(Timeline *timeline);
/* After a selection or an edit: a loop follows it, and keyframes end. */
void timeline_follow(Timeline *timeline, const Document *document);

/* Whether it shows keyframes or a morph, whose frames are no flames of the document. */
bool timeline_is_on_keys(const Timeline *timeline);

/* The rest are for one that is open. Past either end it goes on from the other. */
void timeline_advance(Timeline *timeline, double seconds);
void timeline_pause_at(Timeline *timeline, int frame);
/* Pauses at a share of the length, 0 to 1. */
void timeline_seek(Timeline *timeline, double share);

int timeline_frame(const Timeline *timeline);
double timeline_share(const Timeline *timeline);
