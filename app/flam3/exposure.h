/* Renders a shot into its image, in strips where that is asked for or needed. */
#pragma once

#include "shot.h"

/* The last two are the fields of an interlaced frame. Odd rows come half a frame later. */
typedef enum { ALL_ROWS, EVEN_ROWS, ODD_ROWS } RowChoice;

bool shot_expose(Session *session, Shot *shot, RowChoice rows, cuflame_error *error);

/* Paints the flame's palette over the top of the image. */
void shot_insert_palette(const Shot *shot);
