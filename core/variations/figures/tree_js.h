/* Draws a leaning tree, in which every branch forks in three. By Jesus Sosa. */
#include "variations/shared/figure.h"

VARIATION(tree_js, PARAM(level, 2, WHOLE) PARAM(show_lines, 1, WHOLE, TRUNCATED_BY_JWILDFIRE)
                   PARAM(line_thickness, 0.5) PARAM(bend_angle, 15) PARAM(branch_angle, 37)
                   PARAM(branch_ratio, 0.65) PARAM(show_points, 0, WHOLE, TRUNCATED_BY_JWILDFIRE)
                   PARAM(point_thickness, 3) TABLE TRAIT(2D) TRAIT(OF_JWILDFIRE))

#ifdef TABULATING
#include "variations/figures/host/sketch.h"

static void tree_js_branch(const params_tree_js *p, Turtle turtle, int forks)
{
    turtle_draw(&turtle);
    for (int side = -1; forks > 0 && side <= 1; side++) {
        Turtle twig = turtle;
        turtle_left(&twig, p->bend_angle + side * p->branch_angle);
        twig.step = scaled(twig.step, side == 0 ? 1 - p->branch_ratio : p->branch_ratio);
        tree_js_branch(p, twig, forks - 1);
    }
}

TABULATE(tree_js)
{
    Turtle trunk = turtle_at(table, 0, 0, 2);
    turtle_left(&trunk, 90);
    tree_js_branch(p, trunk, (int)r_clamp(p->level, 1, 10));
}
#endif

APPLY(tree_js)
{
    return figure_result(w, LINES_AND_DOTS(p, w), 2);
}
