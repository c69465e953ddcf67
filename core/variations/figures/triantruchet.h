/* Draws Truchet tiles of one triangle each. A block of two by two repeats, whose quarter turns
 * come from the seed or, if that is 0, from the digits of `string`. By Jesus Sosa. */
#include "kernel/java_random.h"
#include "variations/shared/figure.h"

VARIATION(triantruchet,
          PARAM(seed, 10000, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(Size, 2)
          PARAM(TilesPerRow, 10, WHOLE, TRUNCATED_BY_JWILDFIRE)
          PARAM(TilesPerColumn, 10, WHOLE, TRUNCATED_BY_JWILDFIRE) TEXT(string, "0132")
          DERIVED(side) TRAIT(COLORS) TABLE TRAIT(2D) TRAIT(OF_JWILDFIRE))

PREPARE(triantruchet)
{
    p->TilesPerRow = r_clamp(p->TilesPerRow, 2, 600);
    p->TilesPerColumn = r_clamp(p->TilesPerColumn, 2, 600);
    p->side = r_clamp(p->Size, 0, 10) / p->TilesPerRow;
}

#ifdef TABULATING
#include "variations/figures/host/sketch.h"

/* For each tile of the block, the corner that has the triangle's right angle. */
TABULATE(triantruchet)
{
    JavaRandom random = java_random(r_to_int(p->seed));
    java_unit(&random);
    const char *digit = p->seed == 0 ? texts[0] : "";
    for (int tile = 0; tile < 4; tile++) {
        double quarters = r_floor(4 * java_unit(&random));
        if (*digit >= '0' && *digit <= '9')
            quarters = *digit++ - '0';
        vec3 corner = turned(xyz(-0.5, 0.5, 0), -quarters * PI / 2);
        SKETCH_ROW(table, corner.x, corner.y);
    }
}
#endif

APPLY(triantruchet)
{
    real i = random_below(w, p.TilesPerRow);
    real j = random_below(w, p.TilesPerColumn);
    vec3 corner = row_xy(figure_row(TABLE_OF(p, w), ((int32_t)i & 1) + 2 * ((int32_t)j & 1), 2), 0);
    vec3 offset = figure_in_triangle(w, corner, xyz(-corner.y, corner.x, 0),
                                     xyz(corner.y, -corner.x, 0));
    vec3 middle = xyz(i + (1 - p.TilesPerRow) / 2, j + (1 - p.TilesPerColumn) / 2, 0);
    w->color = (j + i / p.TilesPerRow) / p.TilesPerColumn;
    return figure_result(w, plus(middle, offset), p.weight * p.side);
}
