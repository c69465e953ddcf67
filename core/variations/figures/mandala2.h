/* Draws Steve Witham's mandala as points in the unit square, coloured from the palette (color id 0)
 * or painted in one of three ways. By Jesus Sosa. */
#include "variations/shared/pixel_mandala.h"

VARIATION(mandala2, PARAM(width, 500, WHOLE, TRUNCATED_BY_JWILDFIRE) MANDALA_ITEMS(0))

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
    vec3 pixel = mandala_pixel(w, TABLE_OF(p, w), p.width, p.color_id >= 1);
    return figure_result(w, xyz(pixel.x / p.width - R(0.5), pixel.y / p.width - R(0.5), 0),
                         p.weight);
}
