/* Keeps the lines of a mandala, which turns and breathes with `time`. `seed` has no effect.
 * By Jesus Sosa. */
#include "variations/shared/stencil.h"

VARIATION(cut_mandala, TRUNCATED_PARAM(seed, 1000) PARAM(time, 0) PARAM(zoom, 2) CUT_ITEMS(1)
                       DERIVED(breath) TRAIT(2D))

PREPARE(cut_mandala)
{
    p->breath = r_cos(R(0.3) * p->time);
}

/* The distance from the middle of the period that holds x. */
KERNEL_FUNCTION real cut_mandala_wrapped(real x, real period)
{
    return r_abs(floor_mod(x, period) - period / 2);
}

KERNEL_FUNCTION real cut_mandala_off_spiral(real radius, real angle)
{
    return r_abs(radius - angle * (1 / TAU));
}

KERNEL_FUNCTION real cut_mandala_off_rose(real radius, real angle, real scale, real flatness,
                                          real phase)
{
    return r_abs(scale * flatness * radius - r_abs(r_sin(6 * scale * angle + phase)));
}

APPLY(cut_mandala)
{
    SheetSpot spot = sheet_spot(w, v, p.mode, R(-0.5), R(0.5));
    vec3 at = scaled(spot.at, p.zoom);
    real radius = radius_of(at), angle = rough_angle(at.y, at.x) + R(0.1) * p.time;
    real breath = p.breath, fill = (1 + breath) / 2;
    real off_rings = r_min(r_min(r_abs(radius - R(0.04)), r_abs(radius - R(0.265))),
                           r_abs(radius - R(0.43)));
    real heart = cut_mandala_wrapped(radius, R(0.225) - R(0.1) * breath);
    real inner = cut_mandala_wrapped(radius, R(0.4) + R(0.23) * breath);
    real middle = cut_mandala_wrapped(radius, R(0.6) - R(0.2) * breath);
    real outer = cut_mandala_wrapped(radius, R(0.225) + R(0.1) * breath);

    /* The distance from the nearest line, in that line's width. */
    real gap = 192 * off_rings;
    if (radius < R(0.25))
        gap = r_min(gap, 192 * cut_mandala_off_spiral(heart, cut_mandala_wrapped(angle, PI / 4)));
    for (int32_t copy = 0; copy < 2; copy++) {
        real aside = cut_mandala_wrapped(angle + (real)copy * (PI / 8), PI / 4);
        if (radius < R(0.265)) {
            gap = r_min(gap, 256 * cut_mandala_off_spiral(inner, aside));
            gap = r_min(gap, 16 * cut_mandala_off_rose(inner, aside, 1, 7 + 12 * fill, 0));
        } else {
            gap = r_min(gap, 392 * cut_mandala_off_spiral((R(0.25) + fill / 2) * middle, aside));
            gap = r_min(gap, 24 * cut_mandala_off_rose(middle, aside, 1 + breath / 4, 11, PI / 2));
        }
        if (radius > R(0.43)) {
            real first = cut_mandala_off_rose(outer, aside, R(0.75) - breath / 2, 7 + R(3.2) * fill,
                                              0);
            real second = cut_mandala_off_rose(outer, aside, (1 + fill) / 2, 7 + R(3.2) * fill,
                                               PI / 2);
            gap = r_min(gap, r_min(24 * first, 36 * second));
        }
    }
    real off_rim = 192 * (radius - R(0.7325));
    return CUT_RESULT(p, spot, w, (off_rim < 0 ? r_min(gap, -off_rim) : off_rim) < 1);
}
