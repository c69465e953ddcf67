/* Shrinks each Voronoi cell toward its site by `k`. Each square of side `step` has up to `num`
 * hashed sites. By eralex61. */
#include "variations/shared/complex.h"
#include "variations/shared/grid.h"
#include "variations/shared/noise.h"

VARIATION(Voron, PARAM(k, 0.99) PARAM(step, 0.25) PARAM(num, 1, WHOLE)
                 PARAM(xseed, 3, WHOLE, CLAMPED_BY_JWILDFIRE(1, INFINITY))
                 PARAM(yseed, 7, WHOLE, CLAMPED_BY_JWILDFIRE(1, INFINITY)) DERIVED(per_step)
                 TRAIT(2D) IN_FILES(JWILDFIRE_NAMES("voron")))

PREPARE(Voron)
{
    p->num = r_clamp(p->num, 1, 25);
    p->per_step = 1 / r_nonzero(p->step);
}

/* The nearest to v of `best` and the sites of one square. */
KERNEL_FUNCTION vec3 Voron_nearest(params_Voron p, vec3 v, vec3 cell, vec3 best, real *least)
{
    uint32_t i = hash_word(cell.x), j = hash_word(cell.y);
    uint32_t x_seed = hash_word(p.xseed), y_seed = hash_word(p.yseed);
    uint32_t last = hash_word(p.num * cubic_hash(19 * i + 257 * j + x_seed));
    for (uint32_t n = 0; n <= last; n++) {
        vec3 inside = xyz(cubic_hash(n + 64 * i + 15 * j + x_seed),
                          cubic_hash(n + 21 * i + 33 * j + y_seed), 0);
        vec3 site = scaled(plus(cell, inside), p.step);
        real distance = norm2(minus(v, site));
        if (distance < *least) {
            *least = distance;
            best = site;
        }
    }
    return best;
}

APPLY(Voron)
{
    vec3 cell = square_cell(scaled(v, p.per_step));
    /* A point with no site within 20 takes the origin. */
    vec3 site = xyz(0, 0, 0);
    real least = 20 * 20;
    for (int32_t i = -1; i <= 1; i++)
        for (int32_t j = -1; j <= 1; j++)
            site = Voron_nearest(p, v, plus(cell, xyz((real)i, (real)j, 0)), site, &least);
    return c_result(w, plus(site, scaled(minus(v, site), p.k)), p.weight);
}
