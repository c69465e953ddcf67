/* Draws the Voronoi cells of a sunflower's seeds, coloured by area (color mode 0), by seed (1) or
 * at random (2). Iters has no effect. By Jesus Sosa. */
#include "variations/shared/figure.h"

VARIATION(sunvoroni, PARAM(nPoints, 50, WHOLE, TRUNCATED_BY_JWILDFIRE)
                     PARAM(Iters, 3, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(angle, 180)
                     PARAM(color_mode, 0, WHOLE, TRUNCATED_BY_JWILDFIRE, SPELT("color mode"))
                     PARAM(outline, 0, WHOLE, TRUNCATED_BY_JWILDFIRE)
                     PARAM(fill, 1, WHOLE, TRUNCATED_BY_JWILDFIRE)
                     PARAM(outline_color, 0.5, SPELT("outline color")) TRAIT(COLORS) TABLE TRAIT(2D)
                     TRAIT(OF_JWILDFIRE))

enum { SUNVORONI_COLOR = 6, SUNVORONI_IS_LINE, SUNVORONI_WIDTH };

#ifdef TABULATING
#include "variations/figures/host/voronoi.h"

TABULATE(sunvoroni)
{
    vec3 seeds[VORONOI_MOST_SITES];
    int count = (int)r_clamp(p->nPoints, 10, VORONOI_MOST_SITES);
    double turn = r_clamp(p->angle, 0, 360) * (3 - r_sqrt(5)) * SKETCH_DEGREE;
    for (int i = 1; i <= count; i++)
        seeds[i - 1] = polar(r_sqrt(i / (count + 1.0)), i * turn, 0);
    bool filled = p->fill >= 1;
    voronoi_draw(table, seeds, count,
                 (VoronoiStyle){p->outline >= 1 || !filled, filled, r_clamp(p->outline_color, 0, 1),
                                (VoronoiColoring)r_clamp(p->color_mode, 0, 2)});
}
#endif

APPLY(sunvoroni)
{
    FigureRow row = RANDOM_ROW(p, w, SUNVORONI_WIDTH);
    /* A line is a triangle with two corners alike, along which the points lie evenly. */
    real share = random01(w);
    share = row_number(row, SUNVORONI_IS_LINE) != 0 ? share : r_sqrt(share);
    vec3 on_base = figure_between(row_xy(row, 2), row_xy(row, 4), random01(w));
    w->color = row_number(row, SUNVORONI_COLOR);
    return figure_result(w, figure_between(row_xy(row, 0), on_base, share), p.weight);
}
