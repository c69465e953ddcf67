/* Makes the pictures of a grid's cells, and the mutations that they show. */
#pragma once

#include "depth.h"
#include "document.h"
#include "thumbnail_grid.h"
#include "worker.h"

typedef struct {
    const Document *document;
    const Depth *depth;
    Worker *worker;
    uint64_t next_seed; /* of a mutation */
} ThumbnailMaker;

/* Drops the thumbnails that edits have outdated, and orders the one that the grid needs most if the
 * worker is free. */
void thumbnails_update(ThumbnailMaker *maker, ThumbnailGrid *grid);
