/* The graph of a formula y(x), drawn out along z into a ribbon. By Andreas Maschke. */
#include "variations/shared/plot.h"

VARIATION(yplot2d_wf,
          PARAM(xmin, -3) PARAM(xmax, 2) PARAM(ymin, -4) PARAM(ymax, 4) PARAM(zmin, -2)
          PARAM(zmax, 2) PARAM(color_mode, 1, WHOLE)
          PLOT_ITEMS TEXT(formula, EXAMPLE_MARK "sin(3*x) / (1 + x*x)") PLOT_PICTURE_ITEMS)

#ifdef TABULATING
TABULATE(yplot2d_wf)
{
    TABULATE_GRAPH(table, p, texts, "x");
}
#endif

APPLY(yplot2d_wf)
{
    real x = plot_value(random01(w), p.xmin, p.xmax);
    real z = plot_value(random01(w), p.zmin, p.zmax);
    real y = evaluate_formula(TABLE_OF(p, w), p.table_size, xyz(x, 0, 0));
    real color = plot_share(x, p.xmin, p.xmax);
    color = p.color_mode == 0 ? w->color : color;
    color = p.color_mode == 2 ? plot_share(y, p.ymin, p.ymax) : color;
    plot_color(w, p.direct_color, color);
    return scaled(xyz(x, y, z), p.weight);
}
