/* Draws Hilbert's curve in unit steps. By Jesus Sosa. */
#include "variations/shared/figure.h"

VARIATION(hilbert_js,
          PARAM(level, 2, WHOLE) PARAM(show_lines, 1, WHOLE, TRUNCATED_BY_JWILDFIRE)
          PARAM(line_thickness, 0.5) PARAM(show_points, 0, WHOLE, TRUNCATED_BY_JWILDFIRE)
          PARAM(point_thickness, 3) TABLE TRAIT(2D) TRAIT(OF_JWILDFIRE))

#ifdef TABULATING
#include "variations/figures/host/sketch.h"

/* The place that the curve reaches after so many steps, built up from the smallest quadrant. */
static vec3 hilbert_js_corner(int steps, int side)
{
    vec3 at = xyz(0, 0, 0);
    for (int half = 1; half < side; half *= 2, steps /= 4) {
        vec3 in_quadrant[] = {xyz(at.y, at.x, 0), xyz(at.x, at.y + half, 0),
                              xyz(at.x + half, at.y + half, 0),
                              xyz(2 * half - 1 - at.y, half - 1 - at.x, 0)};
        at = in_quadrant[steps % 4];
    }
    return at;
}

TABULATE(hilbert_js)
{
    int side = 1 << (int)r_clamp(p->level, 1, 10);
    vec3 from = xyz(0, 0, 0);
    for (int steps = 1; steps < side * side; steps++) {
        vec3 to = hilbert_js_corner(steps, side);
        sketch_line(table, from, to, 0);
        from = to;
    }
}
#endif

APPLY(hilbert_js)
{
    return LINES_AND_DOTS(p, w);
}
