/* Draws a grid of discs, coloured by the bits of their places in the patterns "circle squares"
 * (type 0) or "square tile" (1). By Jesus Sosa. */
#include "variations/shared/figure.h"

VARIATION(szubieta, PARAM(width, 128, WHOLE, TRUNCATED_BY_JWILDFIRE)
                    PARAM(height, 128, WHOLE, TRUNCATED_BY_JWILDFIRE)
                    PARAM(type, 0, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(scale, 0.5) TRAIT(COLORS)
                    TRAIT(2D) TRAIT(OF_JWILDFIRE))

PREPARE(szubieta)
{
    p->width = r_clamp(p->width, 32, 256);
    p->height = r_clamp(p->height, 32, 256);
    p->scale = r_clamp(p->scale, 0, 1);
}

APPLY(szubieta)
{
    real pick = (real)figure_pick(w, (int32_t)(p.width * p.height));
    real column = r_floor((pick + R(0.5)) / p.height), row = pick - column * p.height;
    int32_t i = (int32_t)column, j = (int32_t)row;
    int32_t circles = (i * i + j * j - 2 * (i | j)) % 255, tiles = i & 2 * (j - (i ^ j));
    w->color = r_abs((real)(p.type < 1 ? circles : tiles)) / 255;
    vec3 middle = xyz(column - p.width / 2, row - p.height / 2, 0);
    vec3 offset = scaled(figure_in_polygon(w, 20, 0, 0), p.scale);
    return figure_result(w, plus(middle, offset), R(0.1) * p.weight);
}
