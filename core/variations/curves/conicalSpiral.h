/* A spiral on a cone, along which the fraction of one coordinate places the point. */
#include "variations/shared/direct_color.h"
#include "variations/shared/scatter.h"

VARIATION(conicalSpiral, PARAM(turns, 8) PARAM(radius, 1.2) PARAM(height, 1) PARAM(mode, 0, WHOLE)
                         PARAM(z_wave_freq, 0) PARAM(z_wave_amp, 0) PARAM(twist, 0)
                         PARAM(thickness, 0) PARAM(solid, 0, WHOLE) PARAM(colorize, 0, WHOLE)
                         PARAM(colorMode, 0, WHOLE) PARAM(colorSpeed, 1) PARAM(colorOffset, 0)
                         DERIVED(by_x, by_y, by_z, of_progress, of_turn, of_height) TRAIT(READS_Z)
                         TRAIT(COLORS) TRAIT(OF_JWILDFIRE))

PREPARE(conicalSpiral)
{
    p->by_y = (real)(p->mode == 1);
    p->by_z = (real)(p->mode == 2);
    p->by_x = 1 - p->by_y - p->by_z;
    p->thickness = r_max(p->thickness, 0);
    p->solid = (real)(p->solid > 0);
    p->of_progress = p->colorMode <= 0 ? 1 : p->colorMode == 1 ? p->radius : 0;
    p->of_turn = (real)(p->colorMode == 2);
    p->of_height = (real)(p->colorMode >= 3);
}

APPLY(conicalSpiral)
{
    real progress = r_fract(r_abs(dot(v, xyz(p.by_x, p.by_y, p.by_z)))), turns = p.turns * progress;
    real height = p.height * progress + p.z_wave_amp * r_sin(TAU * p.z_wave_freq * progress);
    vec3 lot = plus(random_in_cube(w), xyz(R(0.5), R(0.5), R(0.5)));
    vec3 spread = plus(scaled(lot, p.solid), scaled(v, 1 - p.solid));
    vec3 point = polar(p.radius * progress, TAU * turns + p.twist * height, height);
    point = plus(point, scaled(spread, p.thickness));
    real measure = p.of_progress * progress + p.of_turn * (turns - r_trunc(turns)) +
                   p.of_height * point.z;
    w->color = p.colorize > 0 ? repeating_color(p.colorSpeed * measure + p.colorOffset) : w->color;
    return scaled(point, p.weight);
}
