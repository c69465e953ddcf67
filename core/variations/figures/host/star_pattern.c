#include "variations/figures/host/star_pattern.h"

#include "variations/figures/host/star_inference.h"
#include "variations/figures/host/star_motifs.h"
#include "variations/figures/host/star_styles.h"

/* The patch is made of the cells of the tiling's lattice that reach into this square. */
#define HALF_WINDOW (1.5 - 1e-9)

enum { FEWEST_RADIAL_SIDES = 5, NEAR_CELLS = 2 };

static void add_moved(Network *to, const Network *cell, const Tiling *tiling, int column, int row)
{
    Spot shift = column * tiling->periods[0] + row * tiling->periods[1];
    for (int i = 0; i < cell->count; i++) {
        Segment segment = cell->segments[i];
        network_add(to, segment.from + shift, segment.to + shift, segment.group);
    }
}

static Network with_near_cells(const Network *cell, const Tiling *tiling)
{
    Network near = {.table = cell->table};
    for (int row = -NEAR_CELLS; row <= NEAR_CELLS; row++)
        for (int column = -NEAR_CELLS; column <= NEAR_CELLS; column++)
            add_moved(&near, cell, tiling, column, row);
    return near;
}

/* The graph of the sides of the regular tiles. */
static Network borders_of(const Tiling *tiling, Table *table)
{
    Network cell = {.table = table};
    for (const Tile *tile = tiling->tiles; tile < tiling->tiles + tiling->tile_count; tile++)
        for (int side = 0; side < tile->sides; side++)
            network_add(&cell, tile_side(*tile, side).from, tile_side(*tile, side).to, 0);
    Network borders = with_near_cells(&cell, tiling);
    network_release(&cell);
    network_join(&borders);
    return borders;
}

static Outline outline_of_gap(const Network *borders, Segment side)
{
    int first = 0;
    while (first < 2 * borders->count - 1 && !(spots_meet(end_place(borders, first), side.from) &&
                                               spots_meet(end_place(borders, first ^ 1), side.to)))
        first++;
    Outline outline = {.count = 0};
    int end = first;
    do {
        outline.corners[outline.count++] = end_place(borders, end);
        end = end_onward(borders, end);
    } while (end != first && outline.count < OUTLINE_MOST_CORNERS);
    return outline;
}

static Outline outline_of_tile(Tile tile)
{
    Outline outline = {.count = tile.sides};
    for (int side = 0; side < tile.sides; side++)
        outline.corners[side] = tile_side(tile, side).from;
    return outline;
}

/* The motif's lines are cut where they cross. */
static Network inferred_in(Outline outline, const Network *cell, const Tiling *tiling)
{
    Network around = with_near_cells(cell, tiling), motif = {.table = cell->table};
    if (!motif_inferred(&motif, &outline, &around))
        table_fail(cell->table,
                   "tiling %d (%s) has no single inferred motif with these settings: change them, "
                   "or turn Infer off",
                   tiling->number, tiling->name);
    network_release(&around);
    network_cut(&motif);
    return motif;
}

static void infer_gaps(Network *cell, const Tiling *tiling)
{
    Network borders = borders_of(tiling, cell->table);
    for (int i = 0; i < tiling->gap_count && !*cell->table->fault; i++) {
        Outline outline = outline_of_gap(&borders, tiling->gaps[i]);
        Network motif = inferred_in(outline, cell, tiling);
        for (int k = 0; k < motif.count; k++)
            network_add(cell, motif.segments[k].from, motif.segments[k].to, -outline.count);
        network_release(&motif);
    }
    network_release(&borders);
}

/* All tiles with so many sides get the motif that suits the first of them. */
static void infer_small_tiles(Network *cell, const Tiling *tiling, int sides)
{
    const Tile *first = NULL;
    Network motif = {.table = cell->table};
    for (const Tile *tile = tiling->tiles; tile < tiling->tiles + tiling->tile_count; tile++) {
        if (tile->sides != sides)
            continue;
        if (!first)
            motif = inferred_in(outline_of_tile(*(first = tile)), cell, tiling);
        Spot turn = tile->reach / first->reach, shift = tile->centre - turn * first->centre;
        for (int k = 0; k < motif.count; k++)
            network_add(cell, turn * motif.segments[k].from + shift,
                        turn * motif.segments[k].to + shift, sides);
    }
    network_release(&motif);
}

/* Each motif goes on from those before it. */
static void infer_cell(Network *cell, const Tiling *tiling)
{
    if (tiling->lacks_gaps) {
        table_fail(cell->table,
                   "the irregular tiles of tiling %d (%s) are not built in: turn Infer off",
                   tiling->number, tiling->name);
        return;
    }
    infer_small_tiles(cell, tiling, 4);
    infer_gaps(cell, tiling);
    infer_small_tiles(cell, tiling, 3);
}

/* Two convex shapes overlap unless the direction of a side of either keeps them apart. */
static bool reaches_window(const Tiling *tiling, int column, int row)
{
    Spot a = tiling->periods[0], b = tiling->periods[1];
    Spot middle = (column + 0.5) * a + (row + 0.5) * b;
    const Spot sides[] = {a, b, 1, spot_xy(0, 1)};
    for (int i = 0; i < 4; i++) {
        Spot side = sides[i];
        double reach = (fabs(spot_cross(side, a)) + fabs(spot_cross(side, b))) / 2 +
                       HALF_WINDOW * (fabs(creal(side)) + fabs(cimag(side)));
        if (fabs(spot_cross(side, middle)) > reach)
            return false;
    }
    return true;
}

void star_pattern_grow(const void *settings, Table *table)
{
    const StarPattern *pattern = settings;
    Tiling tiling = star_tiling((int)pattern->tiling);
    Network cell = {.table = table}, patch = {.table = table};
    for (int i = 0; i < tiling.tile_count; i++)
        if (tiling.tiles[i].sides >= FEWEST_RADIAL_SIDES)
            motif_radial(&cell, tiling.tiles[i], pattern, tiling.tiles[i].sides);
    if (pattern->infers)
        infer_cell(&cell, &tiling);
    for (int row = -NEAR_CELLS; row < NEAR_CELLS; row++)
        for (int column = -NEAR_CELLS; column < NEAR_CELLS; column++)
            if (reaches_window(&tiling, column, row))
                add_moved(&patch, &cell, &tiling, column, row);
    if (!*table->fault)
        network_cut(&patch);
    if (network_join(&patch))
        star_style_draw(&patch, pattern);
    if (table->count == 0)
        table_fail(table, "its pattern has no face to draw");
    network_release(&cell);
    network_release(&patch);
}
