/* Draws columns of polygons, whose numbers of sides repeat the list in `string`. The weight has no
 * effect on x and y. By Jesus Sosa. */
#include "kernel/java_random.h"
#include "variations/shared/figure.h"

VARIATION(gpattern, PARAM(seed, 10000, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(width, 4)
                    PARAM(height, 2) PARAM(lineheight, 0.15) PARAM(angle, 0) PARAM(randPos, 0)
                    PARAM(randSize, 0) PARAM(fill, 1, WHOLE, TRUNCATED_BY_JWILDFIRE)
                    PARAM(outline, 0, WHOLE, TRUNCATED_BY_JWILDFIRE, SPELT("ouline"))
                    PARAM(fill_color, 0, SPELT("fill color"))
                    PARAM(fill_color_speed, 1, SPELT("fill color speed"))
                    PARAM(outline_color, 0, SPELT("outline color")) TEXT(string, "3,4,5,6,5,4,3")
                    TRAIT(COLORS) TABLE TRAIT(2D) TRAIT(OF_JWILDFIRE))

PREPARE(gpattern)
{
    p->width = r_clamp(p->width, 0, 10);
    p->height = r_clamp(p->height, 0, 10);
    p->lineheight = r_clamp(p->lineheight, R(0.01), R(1.5));
    p->randSize = r_clamp(p->randSize, -1, 1);
    p->fill_color = r_clamp(p->fill_color, 0, 1);
    p->fill_color_speed = r_clamp(p->fill_color_speed, 0, 1);
    p->outline_color = r_clamp(p->outline_color, 0, 1);
}

enum {
    GPATTERN_MIDDLE = 0,
    GPATTERN_RADIUS = 2,
    GPATTERN_SIDES,
    GPATTERN_HOLE,
    GPATTERN_COLOR,
    GPATTERN_WIDTH
};

#ifdef TABULATING
#include "variations/figures/host/sketch.h"

enum { GPATTERN_MOST_ROWS = 1002 }; /* at the greatest height and the least spacing */

/* An entry that is no plain number from 3 to 20 is a triangle. Returns their count. */
static int gpattern_read_sides(const char *list, int sides[GPATTERN_MOST_ROWS])
{
    int count = 0;
    do {
        size_t length = strcspn(list, ",");
        long number = length > 0 && strspn(list, "+0123456789") == length ? strtol(list, NULL, 10)
                                                                          : 0;
        sides[count++] = number >= 3 && number <= 20 ? (int)number : 3;
        list += length + (list[length] == ',');
    } while (list[strspn(list, ",")] && count < GPATTERN_MOST_ROWS);
    return count;
}

TABULATE(gpattern)
{
    if (!(p->fill >= 1 || p->outline >= 1))
        table_fail(table, "it has neither fill nor outline");
    int sides[GPATTERN_MOST_ROWS], count = gpattern_read_sides(texts[0], sides);
    JavaRandom random = java_random(r_to_int(p->seed));
    /* The places are summed, since their rounding decides whether the last row or column fits. */
    double column = 0;
    while (column <= p->width) {
        double y = 0;
        for (int row = 0; y <= p->height; row++) {
            double x = column + p->randPos * (2 * java_unit(&random) - 1);
            double radius = p->lineheight / 2 + p->randSize * (2 * java_unit(&random) - 1);
            if (p->outline >= 1)
                SKETCH_ROW(table, x, y, radius, sides[row % count], 1, p->outline_color);
            if (p->fill >= 1) {
                double color = r_fract(p->fill_color + p->fill_color_speed * java_unit(&random));
                SKETCH_ROW(table, x, y, radius, sides[row % count], 0, color);
            }
            y += p->lineheight;
        }
        column += p->lineheight;
    }
}
#endif

APPLY(gpattern)
{
    FigureRow row = RANDOM_ROW(p, w, GPATTERN_WIDTH);
    vec3 offset = figure_in_polygon(w, row_number(row, GPATTERN_SIDES),
                                    row_number(row, GPATTERN_HOLE), p.angle * (PI / 180));
    w->color = row_number(row, GPATTERN_COLOR);
    offset = scaled(offset, row_number(row, GPATTERN_RADIUS));
    return figure_result(w, plus(row_xy(row, GPATTERN_MIDDLE), offset), 1);
}
