/* Paints a square with Christopher Carlson's multi-scale Truchet tiles, in black and white,
 * whatever the input. `complexity` is the number of tries at splitting a tile in four. */
#include "variations/shared/pattern.h"
#include "variations/shared/stencil.h"

VARIATION(msTruchet, TRUNCATED_PARAM(seed, 0) TRUNCATED_PARAM(complexity, 25) PARAM(scale_x, 1)
                     PARAM(scale_y, 1) PARAM(scale_z, 0) PARAM(offset_x, 0) PARAM(offset_y, 0)
                     PARAM(offset_z, 0) PARAM(tile_x, 0, WHOLE) PARAM(tile_y, 0, WHOLE)
                     PARAM(reset_z, 1, WHOLE) TABLE TRAIT(COLORS) TRAIT(PAINTS) TRAIT(OF_JWILDFIRE))

/* It is drawn on the pixels of JWildfire's picture. */
enum { MSTRUCHET_PIXELS = 1706 };

/* The table has these numbers for each tile, from the lowest tile to the topmost. */
enum {
    MSTRUCHET_X,
    MSTRUCHET_Y,
    MSTRUCHET_REACH,     /* half its side */
    MSTRUCHET_INK,       /* 255 or 0; the ground is the other */
    MSTRUCHET_CORNERS,   /* a bit for each that has a quarter disc, row by row */
    MSTRUCHET_LEVEL_BAR, /* two edges, in sixths of the side from the middle */
    MSTRUCHET_UPRIGHT_BAR = MSTRUCHET_LEVEL_BAR + 2,
    MSTRUCHET_NUMBERS = MSTRUCHET_UPRIGHT_BAR + 2
};

#ifdef TABULATING
enum { MSTRUCHET_SPLITS = 101, MSTRUCHET_MOTIFS = 15 };

typedef struct {
    double x, y, reach, ink;
    int motif;
    int parts; /* the index of the first of its quarters, or 0 */
} MsTruchetTile;

static void msTruchet_add(Table *table, const MsTruchetTile *tile)
{
    static const int motifs[MSTRUCHET_MOTIFS][MSTRUCHET_NUMBERS - MSTRUCHET_CORNERS] =
    {{9}, {6}, {0, -1, 1}, {0, 0, 0, -1, 1}, {0},        {0, -3, 3},       {0, -1, 1, -1, 1}, {2},
     {4}, {1}, {8},        {0, -3, 1},       {0, -1, 3}, {0, 0, 0, -1, 3}, {0, 0, 0, -3, 1}};
    table_add(table, tile->x);
    table_add(table, tile->y);
    table_add(table, tile->reach);
    table_add(table, tile->ink);
    for (int i = 0; i < MSTRUCHET_NUMBERS - MSTRUCHET_CORNERS; i++)
        table_add(table, motifs[tile->motif][i]);
}

/* Splits the tile under a random point, if there is one. Returns the new count of tiles. */
static int msTruchet_split(MsTruchetTile *tiles, int count, JavaRandom *random)
{
    double x = 1024 * java_unit(random);
    double y = 1024 * java_unit(random);
    MsTruchetTile *whole = tiles;
    if (x < whole->x - whole->reach || y < whole->y - whole->reach)
        return count;
    while (whole->parts)
        whole = &tiles[whole->parts + (x < whole->x) + 2 * (y >= whole->y)];
    whole->parts = count;
    double reach = whole->reach / 2;
    for (int part = 0; part < 4; part++)
        tiles[count++] = (MsTruchetTile){.x = whole->x + (part % 2 ? -reach : reach),
                                         .y = whole->y + (part / 2 ? reach : -reach),
                                         .reach = reach,
                                         .ink = 255 - whole->ink,
                                         .motif = (int)(MSTRUCHET_MOTIFS * java_unit(random))};
    return count;
}

TABULATE(msTruchet)
{
    JavaRandom random = java_random(r_to_int(p->seed));
    MsTruchetTile tiles[1 + 4 * MSTRUCHET_SPLITS] = {
    {.x = MSTRUCHET_PIXELS / 2.0,
     .y = MSTRUCHET_PIXELS / 2.0,
     .reach = 512,
     .ink = 255,
     .motif = (int)(MSTRUCHET_MOTIFS * java_unit(&random))}};
    int count = 1;
    for (int left = (int)r_clamp(p->complexity + 1, 2, MSTRUCHET_SPLITS); left > 0; left--)
        count = msTruchet_split(tiles, count, &random);

    /* Smaller tiles lie over larger ones, and the first lies under all, even if it is split. */
    int queue[1 + 4 * MSTRUCHET_SPLITS] = {0}, queued = 1;
    for (int next = 0; next < queued; next++) {
        const MsTruchetTile *tile = &tiles[queue[next]];
        if (next == 0 || !tile->parts)
            msTruchet_add(table, tile);
        for (int part = 0; tile->parts && part < 4; part++)
            queue[queued++] = tile->parts + part;
    }
}
#endif

/* The share of a pixel that a shape covers, if the pixel's middle is so deep within it. */
KERNEL_FUNCTION real msTruchet_cover(real depth)
{
    return saturated(depth + R(0.5));
}

KERNEL_FUNCTION real msTruchet_bar_cover(const float *edges, real sixth, real x)
{
    return msTruchet_cover(x - (real)edges[0] * sixth) -
           msTruchet_cover(x - (real)edges[1] * sixth);
}

/* A pixel's level of grey, once the tile lies over it. */
KERNEL_FUNCTION real msTruchet_covered(const float *tile, vec3 pixel, real level)
{
    vec3 at = moved_by(pixel, -(real)tile[MSTRUCHET_X], -(real)tile[MSTRUCHET_Y]);
    real longer = r_max(r_abs(at.x), r_abs(at.y)), shorter = r_min(r_abs(at.x), r_abs(at.y));
    real reach = (real)tile[MSTRUCHET_REACH], sixth = reach / 3;
    if (longer > 5 * sixth + 1)
        return level;
    real inked = r_max(msTruchet_bar_cover(tile + MSTRUCHET_LEVEL_BAR, sixth, at.y),
                       msTruchet_bar_cover(tile + MSTRUCHET_UPRIGHT_BAR, sixth, at.x));
    for (int32_t corner = 0; corner < 4; corner++) {
        real away = r_hypot(at.x + (corner % 2 ? -reach : reach),
                            at.y + (corner / 2 ? -reach : reach));
        if ((int32_t)tile[MSTRUCHET_CORNERS] >> corner & 1)
            inked = r_max(inked, msTruchet_cover(4 * sixth - away));
    }
    real ink = (real)tile[MSTRUCHET_INK], ground = 255 - ink;
    level = r_lerp(level, r_lerp(ground, ink, inked), msTruchet_cover(reach - longer));
    /* The wings, which let tiles of all sizes meet: discs at the corners and amid the edges. */
    level = r_lerp(level, ground,
                   msTruchet_cover(2 * sixth - r_hypot(longer - reach, shorter - reach)));
    return r_rint(r_lerp(level, ink, msTruchet_cover(sixth - r_hypot(longer - reach, shorter))));
}

/* The middle of the column or row. */
KERNEL_FUNCTION real msTruchet_pixel(real x, real offset, real scale, real repeats)
{
    real pixel = r_round((x - offset + R(0.5)) / scale * (MSTRUCHET_PIXELS - 2));
    return (repeats == 1 ? floor_mod(pixel, MSTRUCHET_PIXELS) : pixel) + R(0.5);
}

/* The palette coordinate whose colour, as it is plotted, is nearest to a level of grey. */
KERNEL_FUNCTION real msTruchet_color(const Walker *w, real level)
{
    real least = R(1e9), nearest = 0;
    for (int32_t entry = 0; entry < 256; entry++) {
        vec3 miss = minus(scaled(palette_paint(w, entry), PALETTE_SHARE), grey(level));
        nearest = dot(miss, miss) < least ? (real)entry : nearest;
        least = r_min(dot(miss, miss), least);
    }
    return nearest / 255;
}

APPLY(msTruchet)
{
    vec3 step = scaled(random_in_square(w), p.weight), at = plus(w->sum, step);
    vec3 pixel = plane_point(msTruchet_pixel(at.x, p.offset_x, p.scale_x, p.tile_x),
                             msTruchet_pixel(at.y, p.offset_y, p.scale_y, p.tile_y));
    real level = 0;
    for (int32_t i = 0; i < r_to_int(p.table_size); i += MSTRUCHET_NUMBERS)
        level = msTruchet_covered(TABLE_OF(p, w) + i, pixel, level);
    paint(w, grey(level));
    w->color = msTruchet_color(w, level);
    real z = stacked_depth(w, p.offset_z + p.scale_z * level / 255, p.reset_z != 0);
    return xyz(step.x, step.y, z + (w->stage == STAGE_MAIN ? PRESERVED_Z(p, v.z) : 0));
}
