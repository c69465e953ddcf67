/* Draws Steve Witham's mandala as small squares, painted (color id 0) or coloured from the palette
 * (1). By Jesus Sosa. */
#include "variations/shared/figure.h"

VARIATION(mandala, PARAM(width, 300, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(size, 0.6)
                   PARAM(num, 1, WHOLE, TRUNCATED_BY_JWILDFIRE)
                   PARAM(denom, 3, WHOLE, TRUNCATED_BY_JWILDFIRE)
                   PARAM(minsky, 0, WHOLE, TRUNCATED_BY_JWILDFIRE)
                   PARAM(wobble, 0, WHOLE, TRUNCATED_BY_JWILDFIRE)
                   PARAM(wrap_range, 0, WHOLE, TRUNCATED_BY_JWILDFIRE)
                   PARAM(hskew, 0, WHOLE, TRUNCATED_BY_JWILDFIRE)
                   PARAM(color_id, 1, WHOLE, TRUNCATED_BY_JWILDFIRE, SPELT("color id"))
                   TRAIT(COLORS) TRAIT(PAINTS) TABLE TRAIT(2D) TRAIT(OF_JWILDFIRE))

PREPARE(mandala)
{
    p->width = r_max(p->width, 100);
    p->size = r_clamp(p->size, 0, 1);
}

#ifdef TABULATING
#include "variations/figures/host/mandala.h"

TABULATE(mandala)
{
    if (sketch_within(table, "width", p->width, 100, 1000))
        mandala_tabulate(table, (PixelMandala){p->width, p->num, p->denom, p->minsky, p->wobble,
                                               p->wrap_range, p->hskew, MANDALA_BY_LOGARITHM,
                                               .painted = p->color_id < 1});
}
#endif

APPLY(mandala)
{
    real x = random_below(w, p.width);
    real y = random_below(w, p.width);
    real color = (real)TABLE_OF(p, w)[(int32_t)(x * p.width + y)], middle = r_floor(p.width / 2);
    if (p.color_id < 1)
        paint(w, figure_paint(color));
    else
        w->color = color;
    vec3 offset = scaled(figure_in_polygon(w, 4, 0, 0), p.size);
    return figure_result(w, plus(xyz(x - middle, y - middle, 0), offset), R(0.01) * p.weight);
}
