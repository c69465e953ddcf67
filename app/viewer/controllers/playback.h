/* Plays and scrubs the timeline of the flame on view. */
#pragma once

#include "flame_view.h"

/* Each opens the timeline if it is closed. */
void playback_play_or_pause(FlameView *view);
void playback_switch_kind(FlameView *view);
void playback_step(FlameView *view, int frames);

/* Pauses at a share of the length, 0 to 1. */
void playback_seek(FlameView *view, double share);
void playback_close(FlameView *view);
/* Takes up the keyframes again after their file was reloaded. */
void playback_resume_keys(FlameView *view, int frame, bool playing);

/* Moves time on while it plays. */
void playback_update(FlameView *view);
