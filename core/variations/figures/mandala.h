/* Draws Steve Witham's mandala as small squares, painted (color id 0) or coloured from the palette
 * (1). By Jesus Sosa. */
#include "variations/shared/pixel_mandala.h"

VARIATION(mandala,
          PARAM(width, 300, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(size, 0.6) MANDALA_ITEMS(1))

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
    vec3 pixel = mandala_pixel(w, TABLE_OF(p, w), p.width, p.color_id < 1);
    real middle = r_floor(p.width / 2);
    vec3 offset = scaled(figure_in_polygon(w, 4, 0, 0), p.size);
    return figure_result(w, plus(minus(pixel, xyz(middle, middle, 0)), offset), R(0.01) * p.weight);
}
