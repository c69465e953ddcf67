/* Opens a state file, and reads any of its rows. */
#pragma once

#include "cuflame.h"
#include "device/device.h"
#include "state/used_seeds.h"

typedef struct cuflame_state {
    int descriptor;
    Flame *flame;
    SampleCounts counts;
    UsedSeeds used_seeds;
    BinGrid grid;
    ShadowFrames shadows; /* the rows of their maps follow the grid's */
    uint32_t margin;
    uint64_t hit; /* the unit of its sums */
    uint32_t head_checksum;
    uint64_t *row_starts; /* in the file, and then its end */
} State;

/* Adds the state's hits to `bins`, which are `rows` of a histogram with any margin. Where that is
 * wider than the state's, the outer bins get nothing. */
bool state_add_rows(const State *state, BinGrid rows, Bin *bins, cuflame_error *error);

/* The same for rows of its shadow_grid. */
bool state_add_shadow_rows(const State *state, BinGrid rows, Bin *bins, cuflame_error *error);

/* Either of the two. */
typedef bool StateRows(const State *state, BinGrid rows, Bin *bins, cuflame_error *error);
