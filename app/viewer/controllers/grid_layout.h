/* Where the cells of a grid lie in the window, in points. */
#pragma once

#include "canvas.h"

static const double GRID_HEADER = 56, GRID_MARGIN = 24, GRID_CORNER = 8;

/* The mutations stand in a square around their parent. */
enum { MUTATION_SIDE = 3, MUTATION_CELLS = 9, MUTATION_PARENT = 4 };

typedef enum { GRID_OF_FLAMES, GRID_OF_MUTATIONS } GridKind;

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

GridLayout grid_layout(const Canvas *canvas, GridKind kind, int count, double scroll);
Box grid_thumbnail_box(const GridLayout *layout, int index);
