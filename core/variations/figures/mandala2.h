/* Draws Steve Witham's mandala as points in the unit square, coloured from the palette (color id 0)
 * or painted in one of three ways. By Jesus Sosa. */
#include "variations/shared/figure.h"

VARIATION(mandala2, PARAM(width, 500, WHOLE, TRUNCATED_BY_JWILDFIRE)
                    PARAM(num, 1, WHOLE, TRUNCATED_BY_JWILDFIRE)
                    PARAM(denom, 3, WHOLE, TRUNCATED_BY_JWILDFIRE)
                    PARAM(minsky, 0, WHOLE, TRUNCATED_BY_JWILDFIRE)
                    PARAM(wobble, 0, WHOLE, TRUNCATED_BY_JWILDFIRE)
                    PARAM(wrap_range, 0, WHOLE, TRUNCATED_BY_JWILDFIRE)
                    PARAM(hskew, 0, WHOLE, TRUNCATED_BY_JWILDFIRE)
                    PARAM(color_id, 0, WHOLE, TRUNCATED_BY_JWILDFIRE, SPELT("color id"))
                    TRAIT(COLORS) TRAIT(PAINTS) TABLE TRAIT(2D) TRAIT(OF_JWILDFIRE))

PREPARE(mandala2)
{
    p->width = r_max(p->width, 100);
}

#ifdef TABULATING
#include "variations/figures/host/mandala.h"

TABULATE(mandala2)
{
    MandalaColoring coloring = p->color_id == 1   ? MANDALA_BY_LOGARITHM
                               : p->color_id == 2 ? MANDALA_BY_COUNT
                                                  : MANDALA_BY_REMAINDERS;
    if (sketch_within(table, "width", p->width, 100, 2000))
        mandala_tabulate(table, (PixelMandala){p->width, p->num, p->denom, p->minsky, p->wobble,
                                               p->wrap_range, p->hskew, coloring,
                                               .painted = p->color_id >= 1});
}
#endif

APPLY(mandala2)
{
    real x = random_below(w, p.width);
    real y = random_below(w, p.width);
    real color = (real)TABLE_OF(p, w)[(int32_t)(x * p.width + y)];
    if (p.color_id >= 1)
        paint(w, figure_paint(color));
    else
        w->color = color;
    return figure_result(w, xyz(x / p.width - R(0.5), y / p.width - R(0.5), 0), p.weight);
}
