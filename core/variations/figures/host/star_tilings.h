/* The periodic tilings that carry the star patterns, by JWildfire's numbers. */
#pragma once

#include "variations/figures/host/network.h"
#include "variations/figures/host/star_settings.h"

enum { TILING_MOST_TILES = 24, TILING_MOST_GAPS = 9 };

/* A regular polygon. */
typedef struct {
    int sides;
    Spot centre;
    Spot reach; /* from there to the middle of a side */
} Tile;

typedef struct {
    int number;
    const char *name;
    Spot periods[2];
    Tile tiles[TILING_MOST_TILES];
    /* The irregular tiles that the regular ones enclose, each by a side that has it on the left. */
    Segment gaps[TILING_MOST_GAPS];
    int tile_count, gap_count;
    bool lacks_gaps; /* its irregular tiles are not described: most share a gap with others */
} Tiling;

Tiling star_tiling(int number);

/* Counter-clockwise, with the side that `reach` points to first. */
Segment tile_side(Tile tile, int side);
