/* Paints red and golden marble: noise whose plane is warped by noise, twice, and lit in relief.
 * By Jesus Sosa. */
#include "variations/shared/pattern.h"

VARIATION(dc_warping, CAST_PARAM(randomize, 0) PARAM(zoom, 1)
                      PARAM(x0, 0, DRAWN("randomize", 0, -1, 1)) PATTERN_ITEMS TRAIT(NEEDS_DOUBLE))

/* Four octaves, in [-1, 1]. JWildfire blends the corners by a plain cube. */
KERNEL_FUNCTION real dc_warping_noise(vec3 at)
{
    real sum = 0, share = R(16.0 / 15);
    for (int32_t octave = 0; octave < 4; octave++) {
        vec3 in = each_fract(at), blend = stretched(in, stretched(in, in));
        sum += share * blended_corner_hash(each_floor(at), blend, plane_point(R(127.1), R(311.7)),
                                           R(43758.5453123));
        real growth = octave == 0 ? R(2.02) : octave == 1 ? R(2.03) : R(2.01);
        at = c_mul(scaled(at, growth), c_number(R(0.8), R(0.6)));
        share /= 2;
    }
    return sum - 1;
}

/* The noise at a place, and at its mirror image in the diagonal. */
KERNEL_FUNCTION vec3 dc_warping_noise_pair(vec3 at)
{
    vec3 pair = grey(0);
    for (int32_t i = 0; i < 2; i++) {
        pair = plane_point(pair.y, dc_warping_noise(at));
        at = plane_point(at.y, at.x);
    }
    return pair;
}

KERNEL_FUNCTION vec3 dc_warping_marble(vec3 at)
{
    vec3 warp = grey(0);
    for (int32_t scale = 4; scale > 0; scale /= 2)
        warp = dc_warping_noise_pair(scaled(plus(at, warp), (real)scale));
    real gold = smooth_step(-1, 1, dc_warping_noise(at));
    vec3 stone = each_lerp(xyz(R(0.5), 0, 0), xyz(1, R(0.75), R(0.35)), gold);
    return each_lerp(stone, xyz(0, 0, R(0.02)), smooth_step(R(-0.8), R(0.8), warp.x - warp.y));
}

APPLY(dc_warping)
{
    vec3 place = PATTERN_PLACE(p, v, w, 1), at = moved_by(scaled(place, p.zoom), p.x0, p.x0);
    /* The brightness is a height: a little to the right, a little above, and at the place. */
    vec3 color = grey(0), heights = grey(0);
    real stride = R(0.0045);
    for (int32_t i = 0; i < 3; i++) {
        color = dc_warping_marble(scaled(moved_by(at, i == 0 ? stride : 0, i == 1 ? stride : 0),
                                         R(0.7)));
        heights = xyz(heights.y, heights.z, dot(color, grey(R(0.333))));
    }
    vec3 slope = xyz(heights.x - heights.z, heights.y - heights.z, stride);
    real flat = stride / length_of(slope);
    color = plus(color, scaled(xyz(8, R(5.6), R(4.8)), r_abs(slope.x + slope.y)));
    color = plus(scaled(color, 1 + R(0.2) * flat * flat), grey(R(0.05) * flat * flat * flat));
    real vignette = r_powr((1 - place.x * place.x) * (1 - place.y * place.y), R(0.1));
    return PATTERN_RESULT(p, w, place, scaled(color, vignette));
}
