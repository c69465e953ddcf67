/* A random point in one of six tilings of a triangle by triangles. `itt` divisions give a tile, and
 * the kinds met in further divisions give the colour. An extension of eralex61's FiveFold. */
#include "variations/shared/noise.h"
#include "variations/shared/substitution.h"

#define TRI_TILE_STAGE(suffix, stops, steps, kind, extra)                                 \
    PARAM(on##suffix, stops, WHOLE, TRUNCATED_BY_JWILDFIRE, ALIAS("FiveFold_On" #suffix)) \
    PARAM(itt##suffix, steps, WHOLE, AT_MOST(100), ALIAS("FiveFold_Itt" #suffix))         \
    PARAM(eq##suffix, kind, WHOLE, TRUNCATED_BY_JWILDFIRE, ALIAS("FiveFold_Eq" #suffix))  \
    PARAM(depth##suffix, extra, WHOLE, AT_MOST(100), ALIAS("FiveFold_Depth" #suffix))

VARIATION(dc_triTile,
          PARAM(type, 1, WHOLE, TRUNCATED_BY_JWILDFIRE, ALIAS("FiveFold_Tiling"))
          PARAM(t, 2, WHOLE, ALIAS("FiveFold_T")) PARAM(col1, 0.35, ALIAS("FiveFold_Col1"))
          PARAM(col2, 0.57, ALIAS("FiveFold_Col2")) TRI_TILE_STAGE(, 1, 3, 1, 0)
          TRI_TILE_STAGE(1, 1, 1, 1, 3) TRI_TILE_STAGE(2, 0, 0, 2, 3) DERIVED(bx, by, cx, cy)
          TABLE TRAIT(COLORS) TRAIT(OF_JWILDFIRE)
          IN_FILES(JWILDFIRE_NAMES("dc_triTile", "FiveFold")))

#ifdef TABULATING
/* Any first kind but 1 or 2 leaves only the origin, in a colour that is not JWildfire's. */
TABULATE(dc_triTile)
{
    const SubstitutionRule *rules = substitution_rules[r_to_int(r_clamp(p->type, 1, 6)) - 1];
    const SubstitutionRule *first = p->t == 1 ? rules : rules + 1;
    double size = p->t == 1 || p->t == 2 ? p->weight : 0;
    p->bx = size * first->b.x;
    p->by = size * first->b.y;
    p->cx = size * first->c.x;
    p->cy = size * first->c.y;
    tabulate_substitution(table, rules);
    tabulate_substitution(table, rules + 1);
}
#endif

/* After `steps` divisions, a tile that is not of the kind `goal` gets up to `extra` more: all of
 * them, or with `stops` only until it is of that kind. */
typedef struct {
    real stops, steps, goal, extra;
} TriTileStage;

/* Returns the kinds that it met, as binary digits. */
KERNEL_FUNCTION uint32_t dc_triTile_divide(const float *table, TriTileStage stage,
                                           TileTriangle *tile, Walker *w)
{
    uint32_t kinds = 0;
    for (real step = 1; step <= r_max(stage.steps, stage.steps + stage.extra) && stage.steps > 0;
         step += 1) {
        *tile = random_tile_piece(table, *tile, w);
        kinds = 2 * kinds + (uint32_t)tile->kind - 1;
        bool may_stop = stage.stops >= 1 ? step >= stage.steps : step == stage.steps;
        if (may_stop && (real)tile->kind == r_min(stage.goal, 2))
            break;
    }
    return kinds;
}

APPLY(dc_triTile)
{
    TileTriangle tile = {p.t == 1 ? 1 : 2, c_number(0, 0), c_number(p.bx, p.by),
                         c_number(p.cx, p.cy)};
    TriTileStage coarse = {p.on, p.itt, p.eq, p.depth};
    dc_triTile_divide(TABLE_OF(p, w), coarse, &tile, w);

    bool is_first = tile.kind == 1;
    TriTileStage first = {p.on1, p.itt1, p.eq1, p.depth1},
                 second = {p.on2, p.itt2, p.eq2, p.depth2};
    TriTileStage fine = is_first ? first : second;
    uint32_t kinds = dc_triTile_divide(TABLE_OF(p, w), fine, &tile, w);
    real color = cubic_hash(kinds + (is_first ? 43 : 31));
    if (r_max(coarse.steps, fine.steps) > 0)
        color += tile.kind == 1 ? p.col1 : p.col2;
    w->color = color - r_trunc(color);

    real to_b = random01(w);
    real to_c = random01(w);
    bool is_beyond = to_b + to_c > 1;
    return c_result(w,
                    in_tile_triangle(tile, is_beyond ? 1 - to_b : to_b,
                                     is_beyond ? 1 - to_c : to_c),
                    1);
}
