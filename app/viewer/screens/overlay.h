/* Draws what lies over the picture: its frame, its name and figures, and the timeline. */
#pragma once

#include "flame_view.h"

void overlay_draw(Canvas *canvas, const FlameView *view);

/* Where the timeline can be grabbed while it is on show. */
Box overlay_play_button(const Canvas *canvas);
Box overlay_track(const Canvas *canvas);
