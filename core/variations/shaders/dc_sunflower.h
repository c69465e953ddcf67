/* Paints N rings to a unit, each of N seeds and `step` of a seed ahead of the last, and the spirals
 * through them. By Jesus Sosa. */
#include "variations/shared/pattern.h"

VARIATION(dc_sunflower,
          PARAM(zoom, 7) PARAM(step, 0.1) CAST_PARAM(N, 30) CAST_PARAM(Polar, 1) CAST_PARAM(Dots, 1)
          CAST_PARAM(GridX, 1) CAST_PARAM(GridY, 1) PATTERN_ITEMS DERIVED(other_way, has_between))

PREPARE(dc_sunflower)
{
    p->zoom = r_clamp(p->zoom, R(0.1), 50);
    p->step = r_clamp(p->step, -1, 1);
    p->Polar = saturated(p->Polar);
    p->Dots = saturated(p->Dots);
    p->GridX = saturated(p->GridX);
    p->GridY = saturated(p->GridY);
    p->other_way = p->step < 0 ? -1 : 1;
    p->has_between = (1 - p->GridX) * (1 - p->GridY);
}

/* The ink of a line from -(x, y) to (x, y). */
KERNEL_FUNCTION real dc_sunflower_stroke(vec3 at, real x, real y)
{
    vec3 end = plane_point(x, y), nearest = scaled(end, r_clamp(dot(at, end) / norm2(end), -1, 1));
    return smooth_step(R(0.1), 0, radius_of(minus(at, nearest)));
}

APPLY(dc_sunflower)
{
    vec3 place = PATTERN_PLACE(p, v, w, 1);
    real radius = p.zoom * radius_of(place), ring = p.N * radius + R(0.5);
    real along = p.N * rough_angle(place.y, place.x) * R(1 / 6.28) + p.step * r_floor(ring);
    vec3 from_seed = from_cell_middle(plane_point(along + R(0.5), ring));
    vec3 from_gap = from_cell_middle(plane_point(along, ring));
    real slant = p.other_way / 2 - p.step;
    vec3 spirals = xyz(p.GridX * dc_sunflower_stroke(from_seed, p.other_way - p.step, 1),
                       p.GridY * dc_sunflower_stroke(from_seed, -p.step, 1),
                       dc_sunflower_stroke(from_seed, slant, 1) +
                       dc_sunflower_stroke(from_gap, slant, 1));
    spirals.z *= p.has_between;
    real outside = r_hypot(R(6.28) * radius * from_seed.x, from_seed.y) - R(0.3);
    real white = p.Polar / 2 * dc_sunflower_stroke(from_seed, 1, 0);
    white += p.Dots * smooth_step(p.N / 1000, 0, outside);
    return PATTERN_RESULT(p, w, place, plus(spirals, grey(white)));
}
