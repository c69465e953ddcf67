/* Draws the unit square with a smaller one about each corner, and so on. By Jesus Sosa. */
#include "variations/shared/figure.h"

VARIATION(rsquares_js,
          PARAM(level, 2, WHOLE) PARAM(show_lines, 1, WHOLE, TRUNCATED_BY_JWILDFIRE)
          PARAM(line_thickness, 0.5) PARAM(show_points, 0, WHOLE, TRUNCATED_BY_JWILDFIRE)
          PARAM(point_thickness, 3) TABLE TRAIT(2D) TRAIT(OF_JWILDFIRE))

#ifdef TABULATING
#include "variations/figures/host/sketch.h"

static void rsquares_js_square(Table *table, vec3 middle, double reach, int level)
{
    vec3 corner = xyz(reach, reach, 0);
    for (int side = 0; side < 4; side++) {
        vec3 next = xyz(corner.y, -corner.x, 0);
        sketch_line(table, plus(middle, corner), plus(middle, next), 0);
        if (level > 1)
            rsquares_js_square(table, plus(middle, corner), reach / 2.2, level - 1);
        corner = next;
    }
}

TABULATE(rsquares_js)
{
    rsquares_js_square(table, xyz(0.5, 0.5, 0), 0.5, (int)r_clamp(p->level, 1, 9));
}
#endif

APPLY(rsquares_js)
{
    return LINES_AND_DOTS(p, w);
}
