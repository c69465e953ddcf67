/* Cuts out the interference of the ripples from `n` points on a circle. `seed` has no effect.
 * By Jesus Sosa. */
#include "variations/shared/stencil.h"

VARIATION(cut_kaleido,
          TRUNCATED_PARAM(seed, 1000) PARAM(time, 0) TRUNCATED_PARAM(n, 6) PARAM(zoom, 0.5)
          CUT_ITEMS(0) DERIVED(first_x, first_y, cosine, sine, frequency) TRAIT(2D))

PREPARE(cut_kaleido)
{
    p->n = r_clamp(p->n, 2, 20);
    real sector = R(6.28) / p->n, bearing = R(0.02) * p->time * sector;
    p->first_x = r_sin(bearing) / 2;
    p->first_y = r_cos(bearing) / 2;
    p->cosine = r_cos(sector);
    p->sine = r_sin(sector);
    p->frequency = 100 + 10 * r_sin(p->time / 5);
}

APPLY(cut_kaleido)
{
    SheetSpot spot = sheet_spot(w, v, p.mode, R(-0.5), R(0.5));
    vec3 at = scaled(spot.at, p.zoom);
    vec3 source = plane_point(p.first_x, p.first_y);
    real height = 1;
    for (int32_t count = 0; count < r_to_int(p.n); count++) {
        height += r_sin(p.frequency * radius_of(minus(at, source)));
        source = c_mul(source, c_number(p.cosine, -p.sine));
    }
    return CUT_RESULT(p, spot, w, r_cos(13 * height / p.n) < 0);
}
