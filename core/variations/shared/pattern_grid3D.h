/* A view through a lattice of glowing rods, by marching a ray. After kabuto, tigrou and kapsy. */
#pragma once

#include "variations/shared/pattern.h"

enum { ROD_MARCH_STEPS = 30 };

typedef struct {
    vec3 eye, turn;
} RodView;

KERNEL_FUNCTION RodView rod_view(real asked_time)
{
    real time = r_clamp(asked_time, 1, 1000);
    RodView view = {plane_point(0, R(0.1) * time), polar(1, R(0.021) * time, 0)};
    return view;
}

/* The distances to the nearest rods along z, x and y. They are 2.5 apart. */
KERNEL_FUNCTION vec3 rod_distances(vec3 at)
{
    vec3 d = scaled(minus(each_fract(scaled(at, R(0.4))), grey(R(0.5))), R(2.5));
    return minus(xyz(r_hypot(d.x, d.y), r_hypot(d.y, d.z), r_hypot(d.z, d.x)), grey(R(0.05)));
}

KERNEL_FUNCTION vec3 rod_view_color(RodView view, vec3 place)
{
    vec3 ray = scaled(xyz(place.x, place.y, 1), 1 / r_sqrt(norm2(place) + 1));
    ray = pitched_and_yawed(ray, view.turn, view.turn);
    vec3 at = view.eye, glow = grey(0);
    for (int32_t steps = ROD_MARCH_STEPS; steps > 0; steps--) {
        real left = (real)steps;
        vec3 d = rod_distances(at);
        at = plus(at, scaled(ray, r_min(r_min(d.x, d.y), d.z)));
        glow = plus(glow, xyz(left / (d.x + R(0.1)), left / (d.y + R(0.1)), left / (d.z + R(0.1))));
    }
    glow = scaled(glow, R(0.09) / (ROD_MARCH_STEPS * ROD_MARCH_STEPS));
    return grey(glow.x / (1 + glow.x) + glow.y / (1 + glow.y) + glow.z / (1 + glow.z));
}
