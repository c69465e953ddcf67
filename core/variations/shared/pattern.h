/* What Jesus Sosa's pattern variations have in common. Each paints a picture that began as a
 * fragment shader: it picks a place, computes the colour there, and goes to that place.
 *
 * Their `seed` only makes JWildfire's editor pick another `time`, which the file then holds. */
#pragma once

#include "variations/shared/scatter.h"
#include "variations/shared/shader.h"
#include "variations/shared/stages.h"

/* A parameter that JWildfire casts to a whole number. */
#define CAST_PARAM(name, ...) PARAM(name, __VA_ARGS__, WHOLE, TRUNCATED_BY_JWILDFIRE)

/* Derived numbers as `p.setup`, for a pattern that two variations share. The type holds only reals.
 * DERIVED begins a declaration of reals, so one has to come first. */
#define PATTERN_SETUP(Type) DERIVED(before_setup; Type setup)

/* The items of a dc_ pattern. It takes a random place in a square, or with ColorOnly the point.
 * Gradient 0 paints its colour, 1 the nearest in the palette, and 2 makes its brightness the
 * palette coordinate. The brightness also gives z. */
#define PATTERN_ITEMS        \
    CAST_PARAM(ColorOnly, 0) \
    CAST_PARAM(Gradient, 0)  \
    PARAM(scale_z, 0)        \
    PARAM(offset_z, 0) CAST_PARAM(reset_z, 1) TRAIT(COLORS) TRAIT(PAINTS) TRAIT(OF_JWILDFIRE)

/* `side` is the square's. */
#define PATTERN_PLACE(p, v, w, side) pattern_place((p).ColorOnly >= 1, v, w, side)

#define PATTERN_RESULT(p, w, place, color)                                                       \
    pattern_result(w, scaled(place, (p).weight), color, (p).Gradient, (p).scale_z, (p).offset_z, \
                   (p).reset_z >= 1)

KERNEL_FUNCTION vec3 pattern_place(bool is_given, vec3 v, Walker *w, real side)
{
    vec3 drawn = scaled(random_in_square(w), side);
    return plane_point(is_given ? v.x : drawn.x, is_given ? v.y : drawn.y);
}

/* Whole numbers from 0 to 255. NaN is black. */
KERNEL_FUNCTION vec3 paint_levels(vec3 color)
{
    return each_floor(xyz(r_clamp(256 * color.x, 0, 255), r_clamp(256 * color.y, 0, 255),
                          r_clamp(256 * color.z, 0, 255)));
}

KERNEL_FUNCTION real paint_brightness(vec3 levels)
{
    return dot(each_floor(stretched(levels, xyz(R(0.299), R(0.587), R(0.114)))), grey(1)) / 255;
}

KERNEL_FUNCTION vec3 nearest_palette_paint(const Walker *w, vec3 levels)
{
    int32_t nearest = 0;
    real least = R(1e9);
    for (int32_t entry = 0; entry < 256; entry++) {
        vec3 miss = minus(palette_paint(w, entry), levels);
        nearest = dot(miss, miss) < least ? entry : nearest;
        least = r_min(dot(miss, miss), least);
    }
    return palette_paint(w, nearest);
}

/* The z of a result that adds `height` to the depth so far, or replaces it. */
KERNEL_FUNCTION real stacked_depth(Walker *w, real height, bool replaces)
{
    w->sum.z = replaces ? 0 : w->sum.z;
    return replaces ? height : w->resting_z + height;
}

KERNEL_FUNCTION vec3 pattern_result(Walker *w, vec3 to, vec3 color, real gradient, real scale_z,
                                    real offset_z, bool resets_z)
{
    vec3 levels = paint_levels(color);
    real brightness = paint_brightness(levels);
    if (gradient >= 2)
        w->color = brightness;
    else
        paint(w, gradient >= 1 ? nearest_palette_paint(w, levels) : levels);
    return xyz(to.x, to.y, stacked_depth(w, scale_z * brightness + offset_z, resets_z));
}

/* The same angle within a turn of zero, so that single precision can add to it. For PREPARE. */
KERNEL_FUNCTION real reduced_angle(real angle)
{
    return r_fmod(angle, TAU);
}

/* Turns about the x axis and then the y axis, by two complex numbers of size 1. */
KERNEL_FUNCTION vec3 pitched_and_yawed(vec3 v, vec3 pitch, vec3 yaw)
{
    vec3 yz = c_mul(c_number(v.y, v.z), pitch), xz = c_mul(c_number(v.x, yz.y), yaw);
    return xyz(xz.x, yz.x, xz.y);
}

KERNEL_FUNCTION real hue_channel(real turns)
{
    return saturated(r_abs(6 * r_fract(turns) - 3) - 1);
}

/* The full colour of a hue, in turns from red. */
KERNEL_FUNCTION vec3 hue_color(real turns)
{
    return xyz(hue_channel(turns), hue_channel(turns + R(2.0 / 3)),
               hue_channel(turns + R(1.0 / 3)));
}

/* A paler round of the hues, by angle. */
KERNEL_FUNCTION vec3 rainbow_color(real angle)
{
    return scaled(plus(each_cos(xyz(angle, angle + 23, angle + 21)), grey(1)), R(0.6));
}

/* The factors of the cosines that several patterns pass their red, green and blue through. */
KERNEL_FUNCTION vec3 channel_factors(real red, real green, real blue)
{
    return xyz(r_clamp(red, 0, 5), r_clamp(green, 0, 5), r_clamp(blue, 0, 5));
}
