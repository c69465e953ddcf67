/* Draws Koch's curve, which grows to the right with each level. By Jesus Sosa. */
#include "variations/shared/figure.h"

VARIATION(koch_js, PARAM(level, 2, WHOLE) PARAM(show_lines, 1, WHOLE, TRUNCATED_BY_JWILDFIRE)
                   PARAM(line_thickness, 0.5) PARAM(show_points, 0, WHOLE, TRUNCATED_BY_JWILDFIRE)
                   PARAM(point_thickness, 3) TABLE TRAIT(2D) TRAIT(OF_JWILDFIRE))

#ifdef TABULATING
#include "variations/figures/host/sketch.h"

static void koch_js_curve(Turtle *turtle, int level)
{
    static const double TURNS[] = {60, -120, 60, 0};
    if (level == 0) {
        turtle_draw(turtle);
        return;
    }
    for (int part = 0; part < 4; part++) {
        koch_js_curve(turtle, level - 1);
        turtle_left(turtle, TURNS[part]);
    }
}

TABULATE(koch_js)
{
    Turtle turtle = turtle_at(table, 0, 0, 0.5);
    koch_js_curve(&turtle, (int)r_clamp(p->level, 1, 7));
}
#endif

APPLY(koch_js)
{
    return LINES_AND_DOTS(p, w);
}
