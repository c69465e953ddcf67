/* A slice of a foam of spheres, made by turning, inverting and folding space fifty times. */
#pragma once

#include "variations/shared/pattern.h"

typedef struct {
    vec3 x_axis, y_axis, z_axis; /* turned */
    real zoom, growth;
} Apollonian;

KERNEL_FUNCTION vec3 apollonian_axis(vec3 axis, real angle)
{
    vec3 tilted = pitched_and_yawed(axis, polar(1, -(angle + 1), 0), polar(1, angle + 2, 0));
    return turned(tilted, -(angle + 3));
}

KERNEL_FUNCTION Apollonian apollonian_setup(real time)
{
    real angle = R(0.05) * time;
    Apollonian setup = {apollonian_axis(xyz(1, 0, 0), angle), apollonian_axis(xyz(0, 1, 0), angle),
                        apollonian_axis(xyz(0, 0, 1), angle), 4 + R(0.5) * r_sin(R(0.3) * time),
                        R(1.2) + R(0.1) * r_sin(R(0.1) * time)};
    return setup;
}

KERNEL_FUNCTION vec3 apollonian_turned(Apollonian a, vec3 v)
{
    return plus(plus(scaled(a.x_axis, v.x), scaled(a.y_axis, v.y)), scaled(a.z_axis, v.z));
}

KERNEL_FUNCTION vec3 apollonian_color(Apollonian a, vec3 place)
{
    vec3 at = apollonian_turned(a, scaled(place, a.zoom));
    for (int32_t i = 0; i < 50; i++) {
        vec3 inverted = scaled(apollonian_turned(a, at), a.growth / dot(at, at));
        at = minus(each_abs(minus(inverted, grey(1))), grey(1));
    }
    return plus(scaled(each_sin(at), R(0.6)), grey(R(0.5)));
}
