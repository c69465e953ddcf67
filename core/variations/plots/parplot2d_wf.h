/* The surface whose x, y and z are formulas of u and v. Those are drawn at random if it is `solid`,
 * and otherwise follow the point. By Andreas Maschke. */
#include "variations/shared/plot.h"

VARIATION(parplot2d_wf, PARAM(umin, 0) PARAM(umax, TAU) PARAM(vmin, 0) PARAM(vmax, TAU)
                        PARAM(solid, 1, WHOLE) PARAM(color_mode, 3, WHOLE)
                        PLOT_ITEMS TEXT(xformula, EXAMPLE_MARK "cos(u) * (1 + cos(v) / 3)")
                        TEXT(yformula, EXAMPLE_MARK "sin(u) * (1 + cos(v) / 3)")
                        TEXT(zformula, EXAMPLE_MARK "sin(v) / 3") PLOT_PICTURE_ITEMS)

#ifdef TABULATING
TABULATE(parplot2d_wf)
{
    for (int axis = 0; axis < 3; axis++)
        add_plot_formula(table, AXIS_FORMULA_NAMES[axis], texts[axis], p->preset_id,
                         FORMULA_SCOPE(p, "u", "v"), 1);
    REFUSE_PLOT_PICTURES(table, p, texts + 3);
}
#endif

APPLY(parplot2d_wf)
{
    real by_u = p.solid == 0 ? v.x : random01(w);
    real by_v = p.solid == 0 ? v.y : random01(w);
    vec3 inputs = xyz(plot_value(by_u, p.umin, p.umax), plot_value(by_v, p.vmin, p.vmax), 0);
    real color = by_u * by_v;
    color = p.color_mode == 0 ? w->color : color;
    color = p.color_mode == 1 ? by_u : color;
    color = p.color_mode == 2 ? by_v : color;
    plot_color(w, p.direct_color, color);
    return scaled(evaluate_formulas(TABLE_OF(p, w), p.table_size, inputs), p.weight);
}
