/* Peter Maurer's rose: the chords between points at even steps along a rose curve, mixed with those
 * points and with the curve. The point's angle picks the chord. By Gregg Helt. */
#include "variations/shared/scatter.h"

VARIATION(maurer_rose,
          PARAM(kn, 2) PARAM(kd, 1) PARAM(c, 0) PARAM(line_offset_degrees, 71)
          PARAM(line_count, 360) PARAM(show_lines, 1) PARAM(show_points, 0) PARAM(show_curve, 0.05)
          PARAM(line_thickness, 0.5) PARAM(point_thickness, 3) PARAM(curve_thickness, 1)
          DERIVED(ratio, step, lines_end, points_end) TRAIT(OF_JWILDFIRE) TRAIT(2D))

PREPARE(maurer_rose)
{
    real total = p->show_lines + p->show_points + p->show_curve;
    p->ratio = p->kn / p->kd;
    p->step = p->line_offset_degrees * (PI / 180);
    p->lines_end = p->show_lines / total;
    p->points_end = (p->show_lines + p->show_points) / total;
}

KERNEL_FUNCTION vec3 maurer_rose_at(params_maurer_rose p, real steps)
{
    real t = steps * p.step;
    return polar(r_cos(p.ratio * t) + p.c, t, 0);
}

APPLY(maurer_rose)
{
    real steps = p.line_count * (1 / TAU) * angle_of(v), lot = random01(w);
    bool line = lot < p.lines_end, curve = !line && !(lot <= p.points_end);
    vec3 from = maurer_rose_at(p, curve ? steps : r_floor(steps));
    vec3 chord = minus(maurer_rose_at(p, r_floor(steps) + 1), from);
    real share = random01(w);
    share = line ? share : curve || 2 * lot <= p.lines_end + p.points_end ? 0 : R(1);
    vec3 square = random_in_square(w), disc = polar(square.x + R(0.5), TAU * square.y, 0);
    real thickness = line ? p.line_thickness : curve ? p.curve_thickness : p.point_thickness;
    return displaced(w, plus(from, scaled(chord, share)), line || curve ? square : disc,
                     R(0.01) * thickness, p.weight);
}
