/* The grids to pick a flame from: of the library, and of the mutations of the flame on view. */
#pragma once

#include "viewer.h"

void grid_toggle_pack(Viewer *viewer);
/* Opens the grid with new mutations. */
void grid_breed(Viewer *viewer);
/* Goes to the flame that was on view when this one was made or opened. */
void grid_go_back(Viewer *viewer);

/* These are for the grid that is open. Positions are in points. */
void grid_select(Viewer *viewer, int index);
void grid_scroll(Viewer *viewer, double rows);
/* Moves the scroll bar's middle there. */
void grid_drag_bar(Viewer *viewer, double y);
/* Returns whether there is a cell. */
bool grid_point_at(Viewer *viewer, double x, double y);
void grid_choose(Viewer *viewer);
/* Returns whether it is still scrolling. */
bool grid_update(Viewer *viewer);

/* Has a cell's thumbnail made anew, if there is such a cell. */
void grid_outdate(Grid *grid, int index);
/* Gives it empty cells. */
void grid_reset(Grid *grid, int count);
