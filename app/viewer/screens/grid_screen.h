/* Draws the grid that is open. */
#pragma once

#include "document.h"
#include "thumbnail_grid.h"

void grid_screen_draw(Canvas *canvas, const ThumbnailGrid *grid, const Document *document);
