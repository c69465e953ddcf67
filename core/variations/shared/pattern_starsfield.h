/* Layers of stars, one star to a cell, under a haze of noise. The layers are listed in a table.
 * The hashes need TRAIT(NEEDS_DOUBLE). */
#pragma once

#include "variations/shared/pattern.h"

/* A complex factor and an offset, which lead to the layer's cells, and its brightness. */
enum { STAR_LAYER_NUMBERS = 5 };

typedef struct {
    vec3 turn, eye, haze_turn;
    real time, cell_size, haze;
} StarField;

/* The fractions of large multiples, stirred into each other. */
KERNEL_FUNCTION vec3 star_field_stirred(vec3 multiples)
{
    vec3 shares = each_fract(multiples);
    return plus(shares, grey(dot(shares, plus(shares, grey(R(78.78))))));
}

KERNEL_FUNCTION real star_field_hash(vec3 at)
{
    vec3 stirred = star_field_stirred(plane_point(R(451.45) * at.x, R(231.95) * at.y));
    return r_fract(stirred.x * stirred.y);
}

KERNEL_FUNCTION vec3 star_field_hash_pair(vec3 at)
{
    vec3 stirred = star_field_stirred(xyz(R(451.45) * at.x, R(231.95) * at.y, R(7878.5) * at.x));
    return each_fract(scaled(plane_point(stirred.x, stirred.z), stirred.y));
}

#ifdef TABULATING
KERNEL_FUNCTION StarField tabulate_star_field(Table *table, real time, real distance, real glow)
{
    real angle = 0, depth = 0;
    /* Ten tenths fall just short of 1, so there are eleven layers. */
    for (int layer = 0; layer < 11; layer++, depth += 0.1) {
        real share = r_fract(35.35 * depth), nearness = smooth_ramp(r_fract(depth - time));
        angle -= 6.28 * r_fract(7858.58 * (share + share * (share + 45.85)));
        vec3 factor = polar(5 * nearness, angle, 0);
        vec3 offset = scaled(star_field_hash_pair(plane_point(depth, 5 * depth)), -nearness / 2);
        table_add(table, factor.x);
        table_add(table, factor.y);
        table_add(table, offset.x);
        table_add(table, offset.y);
        table_add(table, 0.2 * nearness * (1 - nearness));
    }
    return (StarField){polar(1, -time, 0),        polar(2, time, 0), polar(1, angle, 0), time,
                       r_clamp(distance, 2, 150), saturated(glow)};
}
#endif

KERNEL_FUNCTION vec3 star_field_color(StarField field, const float *table, real table_size,
                                      vec3 place)
{
    vec3 seen = plus(c_mul(place, field.turn), field.eye);
    real light = field.haze *
                 star_field_hash(moved_by(c_mul(seen, field.haze_turn), field.time, field.time));
    for (int32_t i = 0; i < r_to_int(table_size); i += STAR_LAYER_NUMBERS) {
        const float *layer = table + i;
        vec3 at = moved_by(c_mul(seen, c_number((real)layer[0], (real)layer[1])), (real)layer[2],
                           (real)layer[3]);
        vec3 cell = each_floor(at),
             star = moved_by(scaled(star_field_hash_pair(cell), R(0.3)), 1, 1);
        real distance = radius_of(minus(scaled(minus(at, cell), field.cell_size), star));
        real reach = R(0.1) + R(0.8) * star_field_hash(cell);
        light += (real)layer[4] * smooth_step(reach, R(0.01), distance) / distance;
    }
    return grey(light);
}
