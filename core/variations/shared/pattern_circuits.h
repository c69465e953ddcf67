/* A circuit board: tracks and pads are where an orbit of folds and inversions comes near the axes
 * and the origin. The glow is summed over samples near the place, and a share of the last point's
 * is added, which takes one cell of MEMORY. */
#pragma once

#include "variations/shared/pattern.h"

/* `glow` has no effect. */
#define CIRCUITS_PARAMS   \
    PARAM(time, 0)        \
    PARAM(rate, 0.8)      \
    PARAM(intensity, 0.9) \
    PARAM(focus, 1.5)     \
    PARAM(pulse, 10)      \
    PARAM(glow, 2) PARAM(loops, 15) PARAM(zoom, 1) MEMORY(1) PATTERN_SETUP(Circuits)

typedef struct {
    vec3 turn, centre;
    real scale, shift, folds, width, pulse_phase;
    real samples, spacing, divisor;
} Circuits;

/* Rises, falls, and rises again. */
KERNEL_FUNCTION real circuits_shift(real time, real rate)
{
    real phase = R(0.01) * time * rate;
    phase -= phase > 6 * rate ? 8 * rate : 0;
    return phase < 4 * rate ? 2 * rate + phase : 8 * rate - phase;
}

KERNEL_FUNCTION Circuits circuits_setup(real time, real rate, real intensity, real focus,
                                        real pulse, real loops, real zoom, real columns)
{
    Circuits c;
    c.shift = circuits_shift(time, rate);
    real bearing = r_cos(PI * c.shift) + r_sin((PI + 1) * c.shift);
    c.turn = polar(1, -c.shift, 0);
    c.centre = scaled(plane_point(r_sin(bearing), r_cos(bearing)), 1 / PI);
    c.scale = R(1.05) - zoom;
    c.folds = r_clamp(r_floor(loops / 4 + r_floor(5 * zoom)) + 1, 1, 11);
    c.width = intensity * zoom;
    c.pulse_phase = r_fract(c.shift * pulse);
    c.divisor = r_floor(loops);
    c.samples = r_clamp(c.divisor + 1, 1, 24);
    c.spacing = c.scale * (zoom * focus + c.shift / 4) / (4 * columns);
    return c;
}

typedef struct {
    real track, pad; /* the orbit's least distances */
    real layer;      /* the fold that came nearest to a track, from 1 */
} CircuitsTraps;

KERNEL_FUNCTION CircuitsTraps circuits_traps(Circuits c, vec3 at)
{
    CircuitsTraps traps = {1000, 1000, 1};
    for (int32_t fold = 1; (real)fold <= c.folds; fold++) {
        at = moved_by(scaled(each_abs(at), 1 / r_clamp(norm2(at), R(0.1), R(0.5))), -c.shift,
                      -c.shift);
        real radius = radius_of(at), in_ring = R(0.25) - radius;
        real track = r_min(r_max(r_abs(r_min(at.x, at.y)), in_ring), r_abs(in_ring));
        traps.layer = track <= traps.track ? (real)fold : traps.layer;
        traps.track = r_min(track, traps.track);
        traps.pad = r_min(R(0.1) * radius, traps.pad);
    }
    return traps;
}

KERNEL_FUNCTION vec3 circuits_color(Circuits c, vec3 place, Walker *w)
{
    vec3 at = scaled(minus(c_mul(place, c.turn), c.centre), c.scale);
    real spacing = c.spacing / r_sqrt(1 - R(0.01) * norm2(place)), glow = 0, pad = 0;
    CircuitsTraps traps = {0, 0, 0};
    for (int32_t i = 0; i < r_to_int(c.samples); i++) {
        int32_t column = i / 6, row = i % 6;
        traps = circuits_traps(c, moved_by(at, spacing * (real)column, spacing * (real)row));
        real width = c.width * traps.layer, near_pad = r_max(width - traps.pad, 0) / width;
        pad = r_square(near_pad * near_pad * near_pad);
        glow += r_max(r_sqrt(r_sqrt(r_max(width - traps.track, 0) / width)), pad);
    }
    /* A lane's first point stands in for the one before it. */
    bool is_first = recall(w, 0) == 0 && c.divisor > 1;
    glow = (glow + recall(w, 0)) / (is_first ? c.divisor - 1 : c.divisor);
    remember(w, 0, glow);

    /* Only the last sample gives the colour. */
    vec3 tint = xyz(R(0.55), R(0.85), R(0.1) * (traps.layer + 1));
    real pulse = R(0.4) + r_fract(traps.layer / 9 - c.pulse_phase + 2 * traps.pad);
    vec3 lit = plus(scaled(tint, pulse / length_of(tint)),
                    scaled(xyz(3, R(2.1), R(0.9)), pad * (10 - traps.layer)));
    vec3 color = each_lerp(grey(R(0.15)), scaled(lit, 1 / c.divisor), glow);
    return scaled(stretched(color, xyz(R(1.2), R(1.1), 1)), 1 - radius_of(place));
}
