/* Where the cells of a grid lie in the window, in points. */
#pragma once

#include "viewer.h"

static const double GRID_HEADER = 56, GRID_MARGIN = 24, GRID_CORNER = 8;

typedef struct {
    Box page; /* the room for cells */
    int columns;
    double thumbnail_width, thumbnail_height, label_height;
    double column_pitch, row_pitch;
    double top; /* of the first row, as scrolled */
    double max_scroll;
    double bar_length, bar_travel; /* of the scroll bar */
    int first_visible, end_visible;
} GridLayout;

GridLayout grid_layout(const Grid *grid, const Canvas *canvas);
Box grid_thumbnail_box(const GridLayout *layout, int index);
