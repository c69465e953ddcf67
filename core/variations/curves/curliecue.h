/* Draws a curlicue, a walk whose turn grows by the same angle at every step, as blurs or polygons
 * joined by lines, and with one of four symmetries. By Jesus Sosa. */
#include "kernel/java_random.h"
#include "variations/shared/complex.h"
#include "variations/shared/figure.h"

VARIATION(curliecue, PARAM(Points, 500, WHOLE, TRUNCATED_BY_JWILDFIRE)
                     PARAM(seed, 1000, WHOLE, TRUNCATED_BY_JWILDFIRE)
                     PARAM(type, 0, WHOLE, TRUNCATED_BY_JWILDFIRE)
                     PARAM(sides, 4, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(scale, 0.02)
                     PARAM(symmetry, 1, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(eccentricity, 0)
                     PARAM(showlines, 1, WHOLE, TRUNCATED_BY_JWILDFIRE) DERIVED(copies, line_chance)
                     TABLE TRAIT(OF_JWILDFIRE) TRAIT(2D) TRAIT(COLORS))

PREPARE(curliecue)
{
    p->Points = r_clamp(p->Points, 1, 10000);
    p->sides = r_clamp(p->sides, 3, 20);
    p->scale = r_clamp(p->scale, 0, 1);
    p->eccentricity = r_clamp(p->eccentricity, 0, 1);
    p->copies = (real)(p->symmetry <= 1 ? 1 : p->symmetry <= 3 ? 4 : 8);
    p->line_chance = p->showlines > 0 ? R(1.0 / 3) : 0;
}

#ifdef TABULATING
/* The copies are the four quarter turns, the four flips, or all eight. */
static vec3 curliecue_copy(vec3 point, int copy, bool only_flips)
{
    bool odd = copy & 1, mirrored = only_flips ? odd : copy & 4;
    point = scaled(mirrored ? point : c_conj(point), copy & 2 ? -1 : 1);
    return odd && !only_flips ? c_number(-point.y, point.x) : point;
}

TABULATE(curliecue)
{
    JavaRandom random = java_random(r_to_int(p->seed));
    double growth = java_unit(&random), heading = 0, turn = 0;
    vec3 from = c_number(p->eccentricity, p->eccentricity);
    for (int step = 0; step < p->Points; step++) {
        vec3 to = plus(from, polar(0.01, TAU * heading, 0));
        for (int copy = 0; copy < p->copies; copy++) {
            vec3 start = curliecue_copy(from, copy, p->symmetry == 3),
                 end = curliecue_copy(to, copy, p->symmetry == 3);
            const double line[STROKE_WIDTH] = {start.x, start.y, end.x, end.y, step / p->Points};
            for (int i = 0; i < STROKE_WIDTH; i++)
                table_add(table, line[i]);
        }
        from = to;
        heading = r_fract(heading + turn);
        turn = r_fract(turn + growth);
    }
}
#endif

APPLY(curliecue)
{
    FigureRow line = RANDOM_ROW(p, w, STROKE_WIDTH);
    bool on_line = random01(w) < p.line_chance;
    real share = random01(w);
    vec3 point = figure_between(row_xy(line, STROKE_FROM), row_xy(line, STROKE_TO),
                                on_line ? share : r_rint(share));
    vec3 polygon = figure_in_polygon(w, p.sides, 0, 0), blur = random_on_circle(w, random01(w), 0);
    w->color = row_number(line, STROKE_COLOR);
    return displaced(w, point, p.type > 0 ? polygon : blur, on_line ? 0 : p.scale, p.weight);
}
