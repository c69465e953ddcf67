/* The surface where a formula of x, y and z is near zero. Tries random points of a box, and hides
 * the point if all of them miss. By Andreas Maschke. */
#include "variations/shared/plot.h"

VARIATION(isosfplot3d_wf,
          PARAM(xmin, -PI) PARAM(xmax, PI) PARAM(ymin, -PI) PARAM(ymax, PI) PARAM(zmin, -PI)
          PARAM(zmax, PI) PARAM(thickness, 0.05) PARAM(max_iter, 160, WHOLE, AT_MOST(10000))
          PARAM(color_mode, 9, WHOLE)
          PLOT_ITEMS TEXT(formula, EXAMPLE_MARK "sqrt(x*x + y*y + z*z) - 2 - sin(x*y) / 2")
          TEXT(colormap_filename, "") TRAIT(HIDES))

#ifdef TABULATING
TABULATE(isosfplot3d_wf)
{
    p->thickness = r_max(p->thickness, 1e-8);
    p->max_iter = r_max(p->max_iter, 1);
    add_plot_formula(table, "formula", texts[0], p->preset_id, FORMULA_SCOPE(p, "x", "y", "z"),
                     p->max_iter);
    refuse_plot_picture(table, "colormap_filename", texts[1],
                        p->direct_color > 0 && p->color_mode >= 0 && p->color_mode <= 2);
}
#endif

/* Modes 0 to 2 are for a colour map. From 3 on they are x, y, z, xy, yz, zx and xyz. */
KERNEL_FUNCTION real isosfplot3d_color(real mode, vec3 by, real color)
{
    if (mode < 0 || mode > 8)
        return by.x * by.y * by.z;
    real x = mode == 3 || mode == 6 || mode == 8 ? by.x : 1;
    real y = mode == 4 || mode == 6 || mode == 7 ? by.y : 1;
    real z = mode == 5 || mode == 7 || mode == 8 ? by.z : 1;
    return mode < 3 ? color : x * y * z;
}

APPLY(isosfplot3d_wf)
{
    for (int32_t tries = (int32_t)p.max_iter; tries > 0; tries--) {
        vec3 by;
        by.x = random01(w);
        by.y = random01(w);
        by.z = random01(w);
        vec3 place = xyz(plot_value(by.x, p.xmin, p.xmax), plot_value(by.y, p.ymin, p.ymax),
                         plot_value(by.z, p.zmin, p.zmax));
        if (r_abs(evaluate_formula(TABLE_OF(p, w), p.table_size, place)) <= p.thickness) {
            hide(w, false);
            plot_color(w, p.direct_color, isosfplot3d_color(p.color_mode, by, w->color));
            return scaled(place, p.weight);
        }
    }
    hide(w, true);
    return xyz(0, 0, 0);
}
