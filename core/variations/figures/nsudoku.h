/* Draws nine by nine nests of polygons. Each level is coloured as a solved sudoku, and no nest has
 * a colour twice. By Jesus Sosa. JWildfire makes up a new sudoku for every thread of a render. */
#include "variations/shared/figure.h"

VARIATION(nsudoku, PARAM(Level, 5, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(thickness, 0.5)
                   PARAM(size, 0.5) PARAM(angle, 0) PARAM(type, 4, WHOLE, TRUNCATED_BY_JWILDFIRE)
                   DERIVED(hole) TRAIT(COLORS) TABLE TRAIT(2D) TRAIT(OF_JWILDFIRE))

PREPARE(nsudoku)
{
    p->Level = r_clamp(p->Level, 1, 9);
    p->size = r_clamp(p->size, R(0.3), 1);
    p->type = r_clamp(p->type, 3, 6);
    /* JWildfire takes it from 1 as it reads a file, and again as it starts to render. */
    p->hole = r_clamp(p->thickness, 0, 1);
}

enum { NSUDOKU_MIDDLE = 0, NSUDOKU_RADIUS = 2, NSUDOKU_HOLE, NSUDOKU_COLOR, NSUDOKU_WIDTH };

#ifdef TABULATING
#include "variations/figures/host/sketch.h"

TABULATE(nsudoku)
{
    static const char *const SOLVED[] = {"413597862", "256318794", "897264153",
                                         "579836241", "382451976", "641972538",
                                         "738149625", "164725389", "925683417"};
    for (int level = 0; level < (int)p->Level; level++)
        for (int y = 0; y < 9; y++) {
            /* Rolling the bands of three rows, and the rows in a band, leaves a sudoku solved. */
            const char *digits = SOLVED[(y / 3 + level) % 3 * 3 + (y + level / 3) % 3];
            for (int x = 0; x < 9; x++)
                SKETCH_ROW(table, x / 9.0 - 0.5, y / 9.0 - 0.5,
                           p->size * (level + 1) / p->Level / 9, level == 0 ? 0 : p->hole,
                           (digits[x] - '0') / 9.0);
        }
}
#endif

APPLY(nsudoku)
{
    FigureRow row = RANDOM_ROW(p, w, NSUDOKU_WIDTH);
    vec3 offset = figure_in_polygon(w, p.type, row_number(row, NSUDOKU_HOLE), p.angle * (PI / 180));
    w->color = row_number(row, NSUDOKU_COLOR);
    offset = scaled(offset, row_number(row, NSUDOKU_RADIUS));
    return figure_result(w, plus(row_xy(row, NSUDOKU_MIDDLE), offset), p.weight);
}
