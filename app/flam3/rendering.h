/* Fills the image of a rendition, in strips where that is asked for or needed. */
#pragma once

#include "cuflame.h"
#include "rendition.h"

/* The last two are the fields of an interlaced frame. Odd rows come half a frame later. */
typedef enum { ALL_ROWS, EVEN_ROWS, ODD_ROWS } RowChoice;

bool rendition_render(Session *session, Rendition *rendition, RowChoice rows, cuflame_error *error);

/* Paints the flame's palette over the top of the image. */
void rendition_insert_palette(const Rendition *rendition);
