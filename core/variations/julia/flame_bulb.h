/* Two roots in spherical coordinates, after the Mandelbulb's powers, in place of what the xform has
 * summed. By Whittaker Courtney. */
#include "variations/shared/axes.h"
#include "variations/shared/stages.h"

VARIATION(flame_bulb, PARAM(root_power, 8) PARAM(radius_pow, 1) PARAM(add_c, 1, SPELT("add C"))
                      PARAM(color_mode, 1, WHOLE, SPELT("color mode 1-4"))
                      PARAM(color_scale, 1, SPELT("color scale")) DERIVED(roots, per_power)
                      TRAIT(READS_Z) TRAIT(COLORS) TRAIT(OF_JWILDFIRE))

PREPARE(flame_bulb)
{
    p->color_mode = r_clamp(p->color_mode, 0, 6);
    p->roots = r_max(r_trunc(p->root_power), 0) + 1;
    p->per_power = 1 / r_nonzero(p->root_power);
}

KERNEL_FUNCTION vec3 flame_bulb_root(params_flame_bulb p, vec3 v, real turn, real tilt)
{
    real length = r_powr(length_of(v), p.per_power * p.radius_pow);
    return from_tilt(length, p.per_power * (angle_of(v) + turn), p.per_power * (tilt_of(v) + tilt));
}

APPLY(flame_bulb)
{
    v = scaled(v, p.weight);
    real size = R(0.5) * p.add_c * length_of(v);
    real tilt = TAU * random_below(w, p.roots);
    real turn = TAU * random_below(w, p.roots);
    vec3 point = minus(flame_bulb_root(p, xyz(size, size, size), 0, tilt), v);
    point = flame_bulb_root(p, point, turn, tilt);

    /* Odd modes set the colour, and even ones add to it. */
    real shade = size / p.color_scale, reach = length_of(point) + 2 * shade;
    shade = p.color_mode <= 2 ? shade : p.color_mode <= 4 ? r_sin(reach) : r_log(reach);
    if (p.color_mode > 0)
        w->color = r_is_odd(p.color_mode) ? shade : w->color + shade;
    discard_main_sum(w);
    return xyz(point.x, point.y, p.formulas == (int)FORMULAS_JWILDFIRE_KEEPING_Z ? v.z : point.z);
}
