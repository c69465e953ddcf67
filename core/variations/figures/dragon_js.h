/* Draws Heighway's dragon curve in unit steps. By Jesus Sosa. */
#include "variations/shared/figure.h"

VARIATION(dragon_js,
          PARAM(level, 2, WHOLE) PARAM(line_thickness, 0.5) TABLE TRAIT(2D) TRAIT(OF_JWILDFIRE))

#ifdef TABULATING
#include "variations/figures/host/sketch.h"

TABULATE(dragon_js)
{
    Turtle turtle = turtle_at(table, 0, 0, 1);
    for (int step = 1; step <= 1 << (int)r_clamp(p->level, 1, 21); step++) {
        turtle_draw(&turtle);
        /* The folds of a strip of paper: the bit above the lowest one that is set says which way.
         */
        if (step & (step & -step) << 1)
            turtle_left(&turtle, -90);
        else
            turtle_left(&turtle, 90);
    }
}
#endif

APPLY(dragon_js)
{
    FigureRow line = RANDOM_ROW(p, w, STROKE_WIDTH);
    return figure_result(w, figure_on_line(w, line, R(0.01) * p.line_thickness), p.weight);
}
