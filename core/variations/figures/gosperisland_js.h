/* Draws the coast of Gosper's island in unit steps. By Jesus Sosa. */
#include "variations/shared/figure.h"

VARIATION(gosperisland_js,
          PARAM(level, 2, WHOLE) PARAM(line_thickness, 0.5) TABLE TRAIT(2D) TRAIT(OF_JWILDFIRE))

#ifdef TABULATING
#include "variations/figures/host/sketch.h"

static void gosperisland_js_coast(Turtle *turtle, int level)
{
    if (level == 0) {
        turtle_draw(turtle);
        return;
    }
    gosperisland_js_coast(turtle, level - 1);
    turtle_left(turtle, 60);
    gosperisland_js_coast(turtle, level - 1);
    turtle_left(turtle, -60);
    gosperisland_js_coast(turtle, level - 1);
}

TABULATE(gosperisland_js)
{
    int level = (int)r_clamp(p->level, 1, 10);
    Turtle turtle = turtle_at(table, 9.0 / 32, 1.0 / 8, 1);
    /* Each level's zigzag ends this far to the left of its first step. */
    turtle_left(&turtle, -level * r_atan(SQRT3 / 5) / SKETCH_DEGREE);
    for (int side = 0; side < 6; side++) {
        gosperisland_js_coast(&turtle, level);
        turtle_left(&turtle, 60);
    }
}
#endif

APPLY(gosperisland_js)
{
    FigureRow line = RANDOM_ROW(p, w, STROKE_WIDTH);
    return figure_result(w, figure_on_line(w, line, R(0.01) * p.line_thickness), p.weight);
}
