/* Draws what lies over the picture: its frame, its name and figures, and the timeline. */
#pragma once

#include "flame_view.h"

/* On the stage. Beside the editor's panels it leaves out what they show. */
void overlay_draw(Canvas *canvas, const FlameView *view);

typedef struct {
    char text[48];
} Figure;

Figure quality_text(const LiveRender *live);
Figure speed_text(const cuflame_render_status *status);

/* Where the timeline can be grabbed while it is on show, from the stage's corner. */
Box overlay_play_button(const Window *window);
Box overlay_track(const Window *window);
