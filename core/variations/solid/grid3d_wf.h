/* Draws a cube with faces of six colours in the point's cell of a grid. The spreads make each cube
 * larger and turn it further, by a share of its own. The weight has no effect. By thargor6. */
#include "variations/shared/noise.h"
#include "variations/shared/scatter.h"

VARIATION(grid3d_wf,
          PARAM(size, 0.1) PARAM(size_spread, 0) PARAM(spacing, 0.75) PARAM(alpha, 0)
          PARAM(alpha_spread, 0) PARAM(beta, 0) PARAM(beta_spread, 0) PARAM(gamma, 0)
          PARAM(gamma_spread, 0) PARAM(c1, 0.1) PARAM(c2, 0.2) PARAM(c3, 0.3) PARAM(c4, 0.4)
          PARAM(c5, 0.5) PARAM(c6, 0.6) TRAIT(READS_Z) TRAIT(COLORS) TRAIT(OF_JWILDFIRE))

PREPARE(grid3d_wf)
{
    p->size_spread = r_max(p->size_spread, 0);
    p->alpha_spread = r_max(p->alpha_spread, 0);
    p->beta_spread = r_max(p->beta_spread, 0);
    p->gamma_spread = r_max(p->gamma_spread, 0);
}

APPLY(grid3d_wf)
{
    vec3 cell = xyz(r_trunc(v.x / p.size), r_trunc(v.y / p.size), r_trunc(v.z / p.size));
    real share = hash_share(mix_bits(lattice_word(hash_word(cell.x), hash_word(cell.y),
                                                  hash_word(cell.z)) +
                                     1));

    real axis = random_below(w, 3);
    bool low = random01(w) < R(0.5);
    real face = low ? R(-0.5) : R(0.5);
    vec3 on_face = random_in_square(w);
    vec3 point = xyz(axis == 0 ? face : on_face.x,
                     axis == 0   ? on_face.x
                     : axis == 1 ? face
                                 : on_face.y,
                     axis == 2 ? face : on_face.y);
    real low_color = axis == 0 ? p.c1 : axis == 1 ? p.c3 : p.c5;
    real high_color = axis == 0 ? p.c2 : axis == 1 ? p.c4 : p.c6;
    w->color = r_clamp(low ? low_color : high_color, 0, 1);

    /* About x, y and z in turn: each is rolled into the place of z. */
    point = turned(xyz(point.y, point.z, point.x), p.alpha + share * p.alpha_spread);
    point = turned(xyz(point.y, point.z, point.x), p.beta + share * p.beta_spread);
    point = turned(xyz(point.y, point.z, point.x), p.gamma + share * p.gamma_spread);
    real side = p.spacing * (p.size + R(0.1) * share * p.size_spread);
    return plus(scaled(cell, p.size), scaled(point, side));
}
