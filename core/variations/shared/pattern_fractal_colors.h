/* Robert Schuetze's fractal colours, in which a point of space is inverted and folded until it is
 * taken for a colour, and two kaleidoscopes that look at them. */
#pragma once

#include "variations/shared/pattern.h"

KERNEL_FUNCTION vec3 fractal_colors(vec3 at, vec3 shift, vec3 gain, real steps)
{
    for (int32_t i = 0; i < r_to_int(steps); i++) {
        vec3 folded = stretched(each_abs(minus(scaled(at, 1 / dot(at, at)), shift)), gain);
        at = xyz(folded.x, folded.z, folded.y);
    }
    return at;
}

KERNEL_FUNCTION vec3 mirrored_fractal_colors(vec3 at, real z_shift, real steps)
{
    return fractal_colors(steps > 0 ? each_abs(at) : at, xyz(1, R(1.02), z_shift),
                          xyz(R(1.3), R(0.999), R(0.678)), steps);
}

/* Mirrored into the wedge that begins at the angle `start`. */
KERNEL_FUNCTION vec3 in_kaleidoscope(vec3 at, real wedge, real start)
{
    real angle = r_abs(floor_mod(rough_angle(at.y, at.x), 2 * wedge) - wedge);
    return polar(radius_of(at), start + angle, 0);
}

typedef struct {
    real radial, wedge, start, depth, z_shift;
} Kaleidoscopic;

KERNEL_FUNCTION Kaleidoscopic kaleidoscopic_setup(real time, real sides, real zoom, real p1,
                                                  real radial)
{
    Kaleidoscopic setup = {radial, PI / r_clamp(sides, 2, 20), reduced_angle(R(0.1) * time),
                           saturated(zoom), R(0.4) * saturated(p1)};
    return setup;
}

KERNEL_FUNCTION vec3 kaleidoscopic_color(Kaleidoscopic k, vec3 place)
{
    vec3 at = k.radial >= 1 ? in_kaleidoscope(place, k.wedge, k.start) : place;
    return mirrored_fractal_colors(xyz(at.x, at.y, k.depth), k.z_shift, 44);
}

typedef struct {
    real zoom, wedge, multiply, slope, z_shift, steps;
} Mandala;

KERNEL_FUNCTION Mandala mandala_setup(real m_x, real m_y, real scale, real sides, real multiply,
                                      real loops)
{
    Mandala setup = {R(5.5) - scale, PI / r_floor(sides),
                     multiply,       m_x,
                     m_y / PI,       r_clamp(r_floor(loops) + 1, 0, 73)};
    return setup;
}

/* The long orbit magnifies single rounding to whole levels of paint, hence TRAIT(NEEDS_DOUBLE). */
KERNEL_FUNCTION vec3 mandala_color(Mandala m, vec3 place)
{
    vec3 once = in_kaleidoscope(scaled(place, m.zoom), m.wedge, 0);
    vec3 twice = in_kaleidoscope(once, m.wedge, 0);
    real overlap = dot(once, twice), period = r_floor(m.multiply);
    vec3 at = each_lerp(once, twice, r_cos(overlap));
    if (m.multiply > R(0.001))
        at = moved_by(at, floor_mod(floor_mod(at.x, period), -at.y),
                      floor_mod(floor_mod(at.y, period), -at.x));
    return mirrored_fractal_colors(xyz(at.x, at.y, m.slope * overlap), m.z_shift, m.steps);
}

/* Each flag of 1 or more inverts its channel. */
KERNEL_FUNCTION vec3 mandala_inverted(vec3 color, vec3 flags)
{
    return xyz(flags.x >= 1 ? 1 - color.x : color.x, flags.y >= 1 ? 1 - color.y : color.y,
               flags.z >= 1 ? 1 - color.z : color.z);
}
