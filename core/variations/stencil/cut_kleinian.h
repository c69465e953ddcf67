/* Cuts out one side of the limit set of a Kleinian group, by Jos Leys' method. By Jesus Sosa. */
#include "variations/shared/stencil.h"

VARIATION(cut_kleinian,
          PARAM(zoom, 2) PARAM(boxSize, 1) PARAM(time, 0) TRUNCATED_PARAM(NIters, 150) PARAM(Dx, 0)
          PARAM(Dy, -0.955) CUT_ITEMS(0) DERIVED(height, twist, swell, steepness) TRAIT(2D))

PREPARE(cut_kleinian)
{
    real share = (1 + saturated(p->time)) / 2;
    p->NIters = r_clamp(p->NIters, 0, 150);
    p->height = r_lerp(R(1.8462756), R(1.958591), share);
    p->twist = r_lerp(R(0.09627581), R(0.0112786), share);
    p->swell = (2 * p->height - R(1.95)) / 4;
    p->steepness = R(7.2) - 15 * (R(1.95) - p->height);
}

APPLY(cut_kleinian)
{
    SheetSpot spot = sheet_spot(w, v, p.mode, R(-0.5), R(0.5));
    vec3 at = moved_by(scaled(spot.at, p.zoom), -p.Dx, -p.Dy);
    vec3 last = moved_by(at, 1, 1), before_last = moved_by(at, -1, -1);
    bool escaped = false;
    for (int32_t step = 0; step < r_to_int(p.NIters) && !escaped; step++) {
        real slant = p.twist / p.height * at.y + p.boxSize;
        at.x = floor_mod(at.x + slant, 2 * p.boxSize) - slant;
        /* What lies above a curve through the strip's middle is turned about that point. */
        real aside = at.x + p.twist / 2;
        real curve = p.swell * r_sign(aside) * (1 - r_exp(-p.steepness * r_abs(aside)));
        if (at.y >= p.height / 2 + curve)
            at = plane_point(-p.twist - at.x, p.height - at.y);
        at = plane_point(at.x / norm2(at) - p.twist, p.height - at.y / norm2(at));
        if (norm2(minus(at, before_last)) < R(1e-6))
            break;
        escaped = at.y < 0 || at.y > p.height;
        before_last = last;
        last = at;
    }
    return CUT_RESULT(p, spot, w, !escaped);
}
