/* Draws a letter H with one of half the size on each tip, and so on. By Jesus Sosa. */
#include "variations/shared/figure.h"

VARIATION(htree_js,
          PARAM(level, 2, WHOLE) PARAM(size, 2) PARAM(show_lines, 1, WHOLE, TRUNCATED_BY_JWILDFIRE)
          PARAM(line_thickness, 0.5) PARAM(show_points, 0, WHOLE, TRUNCATED_BY_JWILDFIRE)
          PARAM(point_thickness, 3) TABLE TRAIT(2D) TRAIT(OF_JWILDFIRE))

#ifdef TABULATING
#include "variations/figures/host/sketch.h"

static void htree_js_letter(Table *table, vec3 middle, double reach, int level)
{
    vec3 across = xyz(reach, 0, 0), up = xyz(0, reach, 0);
    vec3 joints[] = {minus(middle, across), plus(middle, across)};
    sketch_line(table, joints[0], joints[1], 0);
    for (int side = 0; side < 2; side++) {
        vec3 foot = minus(joints[side], up), head = plus(joints[side], up);
        sketch_line(table, foot, head, 0);
        if (level > 1) {
            htree_js_letter(table, foot, reach / 2, level - 1);
            htree_js_letter(table, head, reach / 2, level - 1);
        }
    }
}

TABULATE(htree_js)
{
    htree_js_letter(table, xyz(0, 0, 0), p->size / 2, (int)r_clamp(p->level, 1, 10));
}
#endif

APPLY(htree_js)
{
    return LINES_AND_DOTS(p, w);
}
