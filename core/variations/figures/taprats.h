/* Draws a patch of an Islamic star pattern, as Craig Kaplan's Taprats makes it. `Id` picks the
 * tiling, and `style` is a StarStyle. By Jesus Sosa. */
#include "variations/shared/figure.h"

VARIATION(taprats,
          PARAM(Id, 0, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(style, 2, WHOLE, TRUNCATED_BY_JWILDFIRE)
          PARAM(width, 0.06) PARAM(gap, 0.08) PARAM(fill, 0, WHOLE, TRUNCATED_BY_JWILDFIRE)
          PARAM(rosette_q, 0, SPELT("Rosette Q"))
          PARAM(rosette_s, 2, WHOLE, TRUNCATED_BY_JWILDFIRE, SPELT("Rosett  S"))
          PARAM(rosette, 1, WHOLE, TRUNCATED_BY_JWILDFIRE, SPELT("Rosette(1/0)"))
          PARAM(star_d, 3, SPELT("Star D"))
          PARAM(star_s, 2, WHOLE, TRUNCATED_BY_JWILDFIRE, SPELT("Star S"))
          PARAM(infer, 0, WHOLE, TRUNCATED_BY_JWILDFIRE, SPELT("Infer(1/0)")) TRAIT(COLORS)
          TABLE TRAIT(2D) TRAIT(OF_JWILDFIRE))

/* After the three corners, of which a line has the last two alike. */
enum { TAPRATS_COLOR = 6, TAPRATS_IS_LINE, TAPRATS_WIDTH };

#ifdef TABULATING
#include "variations/figures/host/star_pattern.h"
#include "variations/memo.h"

static double taprats_within(double value, double least, double most)
{
    return value > least ? r_min(value, most) : least;
}

TABULATE(taprats)
{
    bool has_rosettes = p->rosette >= 1;
    StarPattern pattern = {.tiling = taprats_within(p->Id, 0, STAR_TILINGS - 1),
                           .style = taprats_within(p->style, 0, STAR_SKETCHED),
                           .width = p->width,
                           .gap = p->gap,
                           .is_filled = p->fill >= 1,
                           .has_rosettes = has_rosettes,
                           .flare = taprats_within(p->rosette_q, -1, 0.9),
                           .stride = taprats_within(p->star_d, 1, 3.5),
                           .crossings = has_rosettes ? taprats_within(p->rosette_s, 1, 2)
                                                     : taprats_within(p->star_s, 1, 3),
                           .infers = p->infer >= 1};
    table_add_grown(table, star_pattern_grow, &pattern, sizeof pattern);
}
#endif

APPLY(taprats)
{
    FigureRow row = RANDOM_ROW(p, w, TAPRATS_WIDTH);
    real is_line = row_number(row, TAPRATS_IS_LINE), share = random01(w);
    vec3 on_base = figure_between(row_xy(row, 2), row_xy(row, 4), random01(w));
    vec3 point = figure_between(row_xy(row, 0), on_base, is_line != 0 ? share : r_sqrt(share));
    w->color = row_number(row, TAPRATS_COLOR);
    return figure_result(w, plus(point, scaled(random_in_square(w), R(0.005) * is_line)), p.weight);
}
