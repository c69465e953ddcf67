/* Bubble wrap: bulges and twists a disc in each cell of a square grid. By slobo777. */
#include "variations/shared/apophysis.h"
#include "variations/shared/bubble_wrap.h"
#include "variations/shared/grid.h"

VARIATION(bwraps,
          PARAM(cellsize, 1) PARAM(space, 0) PARAM(gain, 1, IN_JWILDFIRE(2)) PARAM(inner_twist, 0)
          PARAM(outer_twist, 0)
          DERIVED(per_cell, radius2, per_radius2, zoom, fit, chained_zoom, chained_fit) TRAIT(2D)
          IN_FILES(ALIASES("bwraps2", "bwraps7"), PARAM_PREFIXES("bwraps2_", "bwraps7_"),
                   KEEPS_DEPTH(AS_MAIN), JWILDFIRE_NAMES("bwraps7", "pre_bwraps2", "post_bwraps2")))

PREPARE(bwraps)
{
    real radius = R(0.5) * p->cellsize / (1 + r_square(p->space));
    p->per_cell = 1 / r_nonzero(p->cellsize);
    p->radius2 = r_square(radius);
    p->per_radius2 = 1 / r_nonzero(p->radius2);
    /* Apophysis gives a bubble of any size the same bulge. */
    p->zoom = r_square(p->gain) / (FOLLOWS(*p, APOPHYSIS) ? radius + R(1e-6) : 1) + R(1e-6);
    p->fit = bubble_wrap_fit(radius, p->zoom);
    /* JWildfire's pre and post forms go by the size of the cell. */
    p->chained_zoom = FOLLOWS(*p, JWILDFIRE) ? r_square(p->gain) * p->per_cell + R(1e-6) : p->zoom;
    p->chained_fit = bubble_wrap_fit(radius, p->chained_zoom);
}

APPLY(bwraps)
{
    vec3 centre = square_centre(v, p.cellsize, p.per_cell);
    vec3 offset = minus(v, centre);
    bool is_main = w->stage == STAGE_MAIN;
    vec3 bulged = bubble_wrap_bulge(offset, is_main ? p.zoom : p.chained_zoom,
                                    is_main ? p.fit : p.chained_fit);
    vec3 to = plus(centre, bubble_wrap_twist(bulged, p.per_radius2, p.inner_twist, p.outer_twist));
    bool inside = p.cellsize != 0 && norm2(offset) <= p.radius2;
    real between_bubbles = CHAINED_IN_APOPHYSIS(p, w) ? 1 : p.weight;
    return scaled(xyz(inside ? to.x : v.x, inside ? to.y : v.y, v.z),
                  inside ? p.weight : between_bubbles);
}
