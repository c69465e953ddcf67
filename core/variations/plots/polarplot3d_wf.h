/* The surface whose radius is a formula of the longitude t and of u, which is the angle from the
 * z axis or, if `cylindrical`, z itself. */
#include "variations/shared/plot.h"
#include "variations/shared/space.h"

VARIATION(polarplot3d_wf,
          PARAM(tmin, -PI) PARAM(tmax, PI) PARAM(umin, 0) PARAM(umax, PI) PARAM(rmin, -2)
          PARAM(rmax, 2) PARAM(cylindrical, 0, WHOLE) PARAM(color_mode, 2, WHOLE)
          PLOT_ITEMS TEXT(formula, EXAMPLE_MARK "1 + cos(5*t) * sin(3*u) / 3") PLOT_PICTURE_ITEMS)

#ifdef TABULATING
TABULATE(polarplot3d_wf)
{
    TABULATE_GRAPH(table, p, texts, "t", "u");
}
#endif

APPLY(polarplot3d_wf)
{
    real t = plot_value(random01(w), p.tmin, p.tmax);
    real u = plot_value(random01(w), p.umin, p.umax);
    real radius = evaluate_formula(TABLE_OF(p, w), p.table_size, xyz(t, u, 0));
    real by_t = plot_share(t, p.tmin, p.tmax), by_u = plot_share(u, p.umin, p.umax);
    real color = w->color;
    color = p.color_mode == 1 ? by_t : color;
    color = p.color_mode == 2 ? by_u : color;
    color = p.color_mode == 3 ? plot_share(radius, p.rmin, p.rmax) : color;
    color = p.color_mode == 4 ? by_t * by_u : color;
    plot_color(w, p.direct_color, color);
    return scaled(p.cylindrical == 0 ? from_tilt(radius, t, u) : polar(radius, t, u), p.weight);
}
