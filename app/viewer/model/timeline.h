/* Plays and scrubs the loop of the flame on view, or the keyframes of its file. */
#pragma once

#include "viewer.h"

/* Each opens the timeline if it is closed. */
void timeline_play_or_pause(Viewer *viewer);
void timeline_switch_kind(Viewer *viewer);
void timeline_step(Viewer *viewer, int frames);

/* Pauses at a share of the length, 0 to 1. */
void timeline_seek(Viewer *viewer, double share);
double timeline_share(const Timeline *timeline);
void timeline_close(Viewer *viewer);

/* Moves time on while it plays. */
void timeline_update(Viewer *viewer);

/* After another flame came on view, or this one changed: a loop follows it, and keyframes end. */
void timeline_follow(Viewer *viewer);
/* A frame between keys is no flame of the library, so this first makes it one. */
bool timeline_allow_edit(Viewer *viewer);
/* Takes up the keyframes again after their file was reloaded. */
void timeline_reopen_keys(Viewer *viewer, double time, bool playing);
