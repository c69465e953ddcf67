/* A grid of thumbnails that scrolls, with one of them selected. Positions are in points. */
#pragma once

#include "cuflame.h"
#include "grid_layout.h"
#include "window.h"

typedef struct {
    SDL_Texture *thumbnail; /* or NULL */
    int passes;             /* each makes a better thumbnail */
    bool failed;
    uint64_t serial;      /* of the document's version that it shows, */
    cuflame_flame *flame; /* or else the mutation */
} GridCell;

/* Start it from zero, with its kind and its window. */
typedef struct {
    GridKind kind;
    Window *window;
    GridCell *cells;
    int count, selected;
    unsigned generation;      /* counts the changes that outdate a thumbnail on its way */
    SDL_Point thumbnail_size; /* pixels */
    double scroll, scroll_target;
} ThumbnailGrid;

/* Gives it empty cells. With none it holds no memory. */
void grid_reset(ThumbnailGrid *grid, int count);
void grid_drop_thumbnail(GridCell *cell);
GridLayout grid_measure(const ThumbnailGrid *grid);

/* Scrolls to it, too. */
void grid_select(ThumbnailGrid *grid, int index);
/* Selects the cell there, and returns whether there is one. */
bool grid_point_at(ThumbnailGrid *grid, double x, double y);

void grid_scroll(ThumbnailGrid *grid, double rows);
/* Moves the scroll bar's middle there. */
void grid_drag_bar(ThumbnailGrid *grid, double y);
/* Eases toward where it was scrolled to. Returns whether it is still on its way. */
bool grid_glide(ThumbnailGrid *grid);
