/* Keeps the edges of a uniform tiling of the sphere, the plane or the hyperbolic disc. Three
 * mirrors meet at pi over p, q and r, and the vertex between them is weighted by u, v and w.
 * By Jesus Sosa. */
#include "variations/shared/stencil.h"

VARIATION(cut_triantess, TRUNCATED_PARAM(Iters, 20) PARAM(SRadius, 0.01) TRUNCATED_PARAM(pParam, 3)
                         TRUNCATED_PARAM(qParam, 3) TRUNCATED_PARAM(rParam, 4) PARAM(uBaryc, 1)
                         PARAM(vBaryc, 1) PARAM(wBaryc, 0) PARAM(zoom, 2) CUT_ITEMS(0)
                         DERIVED(curvature, second_x, second_y, third_x, third_y, third_z, vertex_x,
                                 vertex_y, vertex_z) TRAIT(2D))

/* The products of two points, and of two directions, on a surface of the curvature 1, 0 or -1. */
KERNEL_FUNCTION real cut_triantess_of_points(vec3 a, vec3 b, real curvature)
{
    return curvature * (a.x * b.x + a.y * b.y) + a.z * b.z;
}

KERNEL_FUNCTION real cut_triantess_of_directions(vec3 a, vec3 b, real curvature)
{
    return a.x * b.x + a.y * b.y + curvature * a.z * b.z;
}

KERNEL_FUNCTION vec3 cut_triantess_on_surface(vec3 v, real curvature)
{
    return scaled(v, 1 / r_sqrt(r_abs(cut_triantess_of_points(v, v, curvature))));
}

/* The first mirror's normal is the x axis. */
PREPARE(cut_triantess)
{
    real a = r_clamp(p->pParam, 1, 12), b = r_clamp(p->qParam, 1, 12),
         c = r_clamp(p->rParam, 1, 12);
    p->Iters = r_clamp(p->Iters, 0, 20);
    p->SRadius = r_clamp(p->SRadius, R(0.001), R(0.1));
    p->curvature = r_sign(a * b + b * c + c * a - a * b * c);
    p->second_x = -r_cos(PI / a);
    p->second_y = r_sin(PI / a);
    p->third_x = -r_cos(PI / c);
    p->third_y = -(r_cos(PI / b) + p->second_x * p->third_x) / p->second_y;
    p->third_z = p->curvature == 0 ? R(0.25)
                                   : r_sqrt(r_abs(r_square(r_sin(PI / c)) - r_square(p->third_y)));
    vec3 corner_u = xyz(p->second_y * p->third_z, -p->second_x * p->third_z,
                        p->second_x * p->third_y - p->second_y * p->third_x);
    vec3 corner_v = xyz(0, p->third_z, -p->third_y), corner_w = xyz(0, 0, p->second_y);
    vec3 vertex = plus(scaled(corner_u, saturated(p->uBaryc)),
                       scaled(corner_v, saturated(p->vBaryc)));
    vertex = plus(vertex, scaled(corner_w, saturated(p->wBaryc)));
    vertex = cut_triantess_on_surface(vertex, p->curvature);
    p->vertex_x = vertex.x;
    p->vertex_y = vertex.y;
    p->vertex_z = vertex.z;
}

/* The tangent of half the distance from the edge that runs from the vertex square to a mirror. */
KERNEL_FUNCTION real cut_triantess_off_edge(vec3 v, vec3 vertex, vec3 normal, real curvature)
{
    real on_vertex = cut_triantess_of_points(v, vertex, curvature);
    real on_normal = cut_triantess_of_directions(v, normal, curvature);
    real of_vertex = on_vertex - on_normal * cut_triantess_of_points(vertex, normal, curvature);
    real of_normal = on_normal - on_vertex * cut_triantess_of_directions(vertex, normal, curvature);
    vec3 foot = plus(scaled(vertex, of_vertex), scaled(normal, r_min(of_normal, 0)));
    foot = cut_triantess_on_surface(foot, curvature);
    vec3 chord = minus(foot, v), sum = plus(foot, v);
    return r_sqrt(r_abs(cut_triantess_of_directions(chord, chord, curvature) /
                        cut_triantess_of_points(sum, sum, curvature)));
}

APPLY(cut_triantess)
{
    SheetSpot spot = sheet_spot(w, v, p.mode, R(-0.5), R(0.5));
    vec3 at = scaled(spot.at, p.zoom);
    real curvature = p.curvature, radius = radius_of(at), bent = curvature * norm2(at);
    vec3 point = scaled(xyz(2 * at.x, 2 * at.y, 1 - bent), 1 / (1 + bent));
    vec3 second = plane_point(p.second_x, p.second_y), third = xyz(p.third_x, p.third_y, p.third_z);
    vec3 off_third = at_depth(third, curvature * third.z);
    bool overflowed = false; /* as where mirrors coincide; nothing is hidden then */
    for (int32_t round = 0; round < r_to_int(p.Iters); round++) {
        point.x = r_abs(point.x);
        point = minus(point, scaled(second, 2 * r_min(dot(second, point), 0)));
        point = minus(point, scaled(off_third, 2 * r_min(dot(third, point), 0)));
        overflowed |= curvature > 0 && !(norm2(point) < R(1e36));
    }
    vec3 vertex = xyz(p.vertex_x, p.vertex_y, p.vertex_z);
    real nearest = R(1e30);
    for (int32_t mirror = 0; mirror < 3; mirror++) {
        vec3 normal = mirror == 0 ? xyz(1, 0, 0) : mirror == 1 ? second : off_third;
        real away = cut_triantess_off_edge(point, vertex, normal, curvature);
        real beyond = (away - p.SRadius) / (1 + curvature * away * p.SRadius);
        /* As it is seen in the plane. */
        real seen = beyond * (1 + bent) / (1 + r_abs(curvature) * radius * beyond);
        nearest = r_min(seen, nearest);
        overflowed |= seen != seen && curvature > 0;
    }
    bool in_hole = nearest > R(-0.001) || curvature * radius < R(-0.999);
    return cut_sheet(w, spot, p.weight, is_cut_away(in_hole, p.invert) && !overflowed);
}
