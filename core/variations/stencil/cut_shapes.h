/* Cuts out the outline of one of thirteen figures, or with `contour` bands at even distances from
 * it. Some figures change with `time`. By Jesus Sosa. */
#include "variations/shared/figure_distance.h"
#include "variations/shared/stencil.h"

VARIATION(cut_shapes,
          TRUNCATED_PARAM(type, 0) TRUNCATED_PARAM(contour, 1) PARAM(zoom, 1) TRUNCATED_PARAM(n, 3)
          PARAM(thick, 0.01) PARAM(time, 0.5) CUT_ITEMS(0) TRAIT(2D))

PREPARE(cut_shapes)
{
    p->type = r_clamp(p->type, 0, 12);
    p->n = r_clamp(p->n, 3, 9);
    p->thick = r_abs(p->thick);
    p->zoom = usual_zoom(p->zoom);
}

/* An upright trapezoid on the right, and one that tumbles on the left. */
KERNEL_FUNCTION real cut_shapes_trapezoids(vec3 v, real time)
{
    real swing = r_sin(R(1.3) * time);
    real first = R(0.2) + R(0.15) * swing,
         second = R(0.2) + R(0.15) * r_sin(R(1.4) * time + R(0.1));
    real upright = trapezoid_distance(moved_by(v, R(-0.8), 0), first, second,
                                      R(0.5) + R(0.2) * swing);
    vec3 from = each_sin(plane_point(R(1.1) * time, R(1.1) * time + 2));
    vec3 to = each_sin(plane_point(R(1.2) * time + 1, R(1.2) * time + R(2.5)));
    vec3 axis = scaled(minus(to, from), R(0.2));
    vec3 offset = minus(moved_by(v, R(0.6), 0), scaled(plus(from, to), R(0.2)));
    real height = radius_of(axis);
    offset = scaled(c_mul(offset, c_number(axis.y, axis.x)), 1 / height);
    return r_min(upright, trapezoid_distance(offset, first, second, height));
}

/* A thick arc of the circle with the radius 1/2. */
KERNEL_FUNCTION real cut_shapes_arc(vec3 v, real time)
{
    real heading = R(1.57) * (1 + r_cos(R(0.52) * time + 2));
    real opening = R(1.57) * (1 + r_cos(R(0.31) * time + 2));
    real thickness = R(0.075) * (1 + r_cos(R(0.41) * time + 3));
    vec3 at = turned(v, PI / 2 - heading), end = polar(R(0.5), PI / 2 - opening, 0);
    at.x = r_abs(at.x);
    bool past_end = end.y * at.x > end.x * at.y;
    return (past_end ? radius_of(minus(at, end)) : off_circle(at, 0, 0, R(0.5))) - thickness;
}

KERNEL_FUNCTION real cut_shapes_distance(vec3 v, real type, real tips, real time)
{
    real width = R(0.4) + R(0.3) * r_cos(time), height = R(0.4) + R(0.3) * r_cos(time + R(1.57));
    switch (r_to_int(type)) {
    case 0:
        return hexagram_distance(v, R(0.35));
    case 1:
        return equilateral_distance(v);
    case 2:
        return rough_star_distance(v, PI / tips, polar(R(0.7), PI / tips, 0),
                                   star_edge_direction(tips, r_fract(time / 3)));
    case 3:
        return plus_sign_distance(v, r_max(width, height) + R(0.4), r_min(width, height) + R(0.4)) +
               R(0.1) * r_sin(R(1.2) * time);
    case 4:
        return octagon_distance(v, R(0.5));
    case 5:
        return hexagon_distance(v, R(0.5));
    case 6:
        return pentagon_distance(v, R(0.5));
    case 7:
        return vesica_distance(v, R(1.1), R(0.8) + R(0.2) * r_sin(time));
    case 8:
        return cut_shapes_trapezoids(v, time);
    case 9:
        return cut_shapes_arc(v, time);
    case 10:
        return rhombus_distance(v, width, height);
    case 11:
        return radius_of(v) - R(0.5);
    default:
        return box_distance(v, width, height);
    }
}

APPLY(cut_shapes)
{
    SheetSpot spot = sheet_spot(w, v, p.mode, R(-0.5), R(0.5));
    real distance = cut_shapes_distance(scaled(spot.at, p.zoom), p.type, p.n, p.time);
    return CUT_RESULT(p, spot, w,
                      p.contour > 0 ? r_cos(120 * distance) > 0 : r_abs(distance) < p.thick);
}
