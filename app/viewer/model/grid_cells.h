/* Makes the pictures of a grid's cells, and the mutations that they show. */
#pragma once

#include "viewer.h"

/* Orders the thumbnail that the open grid needs most, if the worker is free. */
void grid_cells_update(Viewer *viewer);
void grid_cell_clear(Cell *cell);
