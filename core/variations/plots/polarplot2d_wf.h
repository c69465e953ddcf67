/* The curve whose radius is a formula of the angle t, drawn out along z into a ribbon. */
#include "variations/shared/plot.h"

VARIATION(polarplot2d_wf,
          PARAM(tmin, -PI) PARAM(tmax, PI) PARAM(rmin, 0) PARAM(rmax, 2) PARAM(zmin, -2)
          PARAM(zmax, 2) PARAM(color_mode, 1, WHOLE)
          PLOT_ITEMS TEXT(formula, EXAMPLE_MARK "1 + cos(5*t) / 3") PLOT_PICTURE_ITEMS)

#ifdef TABULATING
TABULATE(polarplot2d_wf)
{
    TABULATE_GRAPH(table, p, texts, "t");
}
#endif

APPLY(polarplot2d_wf)
{
    real t = plot_value(random01(w), p.tmin, p.tmax);
    real z = plot_value(random01(w), p.zmin, p.zmax);
    real radius = evaluate_formula(TABLE_OF(p, w), p.table_size, xyz(t, 0, 0));
    real color = plot_share(t, p.tmin, p.tmax);
    color = p.color_mode == 0 ? w->color : color;
    color = p.color_mode == 2 ? plot_share(radius, p.rmin, p.rmax) : color;
    plot_color(w, p.direct_color, color);
    return scaled(polar(radius, t, z), p.weight);
}
