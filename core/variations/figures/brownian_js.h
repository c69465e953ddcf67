/* Draws a closed Brownian path, by moving the middle of each line at random. By Jesus Sosa. */
#include "kernel/java_random.h"
#include "variations/shared/figure.h"

VARIATION(brownian_js, PARAM(level, 10, WHOLE) PARAM(variation, 3)
                       PARAM(seed, 730, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(line_thickness, 0.5)
                       PARAM(show_lines, 1) PARAM(show_points, 0) PARAM(point_thickness, 3)
                       TABLE TRAIT(2D) TRAIT(OF_JWILDFIRE))

#ifdef TABULATING
#include "variations/figures/host/sketch.h"

/* By Marsaglia's polar method. */
static double brownian_js_normal(JavaRandom *random)
{
    for (;;) {
        double x = 2 * java_unit(random) - 1;
        double norm = x * x + r_square(2 * java_unit(random) - 1);
        if (norm > 0 && norm < 1)
            return x * r_sqrt(-2 * r_log(norm) / norm);
    }
}

static void brownian_js_path(Table *table, JavaRandom *random, vec3 from, vec3 to, double variance,
                             int level)
{
    if (level == 0) {
        sketch_line(table, from, to, 0);
        return;
    }
    vec3 middle = figure_between(from, to, 0.5);
    middle.x += r_sqrt(variance) * brownian_js_normal(random);
    middle.y += r_sqrt(variance) * brownian_js_normal(random);
    brownian_js_path(table, random, from, middle, variance / 2.7, level - 1);
    brownian_js_path(table, random, middle, to, variance / 2.7, level - 1);
}

TABULATE(brownian_js)
{
    JavaRandom random = java_random(r_to_int(p->seed));
    vec3 origin = xyz(0, 0, 0);
    brownian_js_path(table, &random, origin, origin, p->variation / SQRT2,
                     (int)r_clamp(p->level, 1, 15));
}
#endif

APPLY(brownian_js)
{
    return LINES_AND_DOTS(p, w);
}
