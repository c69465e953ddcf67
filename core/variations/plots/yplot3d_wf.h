/* The graph of a formula y(x, z). By Andreas Maschke. */
#include "variations/shared/plot.h"

VARIATION(yplot3d_wf,
          PARAM(xmin, -3) PARAM(xmax, 2) PARAM(ymin, -2) PARAM(ymax, 2) PARAM(zmin, -2)
          PARAM(zmax, 2) PARAM(color_mode, 3, WHOLE)
          PLOT_ITEMS TEXT(formula, EXAMPLE_MARK "sin(2*x) * cos(z) / 2") PLOT_PICTURE_ITEMS)

#ifdef TABULATING
TABULATE(yplot3d_wf)
{
    TABULATE_GRAPH(table, p, texts, "x", "z");
}
#endif

APPLY(yplot3d_wf)
{
    real x = plot_value(random01(w), p.xmin, p.xmax);
    real z = plot_value(random01(w), p.zmin, p.zmax);
    real y = evaluate_formula(TABLE_OF(p, w), p.table_size, xyz(x, z, 0));
    real by_x = plot_share(x, p.xmin, p.xmax), by_z = plot_share(z, p.zmin, p.zmax);
    real color = by_z;
    color = p.color_mode == 0 ? w->color : color;
    color = p.color_mode == 1 ? by_x : color;
    color = p.color_mode == 2 ? plot_share(y, p.ymin, p.ymax) : color;
    color = p.color_mode == 4 ? by_x * by_z : color;
    plot_color(w, p.direct_color, color);
    return scaled(xyz(x, y, z), p.weight);
}
