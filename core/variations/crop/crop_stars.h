/* Hides what lies outside a star with `n` tips, which `r2` sharpens. By Jesus Sosa. */
#include "variations/shared/figure_distance.h"
#include "variations/shared/stencil.h"

VARIATION(crop_stars, PARAM(radius, 0.35) TRUNCATED_PARAM(n, 3) PARAM(r2, 0.333) CROP_ITEMS(0)
                      DERIVED(half_sector, tip_x, tip_y, edge_x, edge_y))

PREPARE(crop_stars)
{
    real tips = r_clamp(p->n, 3, 9);
    p->half_sector = PI / tips;
    p->tip_x = p->radius * r_cos(p->half_sector);
    p->tip_y = p->radius * r_sin(p->half_sector);
    vec3 edge = star_edge_direction(tips, saturated(p->r2));
    p->edge_x = edge.x;
    p->edge_y = edge.y;
}

APPLY(crop_stars)
{
    vec3 tip = plane_point(p.tip_x, p.tip_y), edge = plane_point(p.edge_x, p.edge_y);
    return CROP_RESULT(p, v, w, rough_star_distance(v, p.half_sector, tip, edge) > 0);
}
