/* The path of a pen on a tilted wheel that rolls round a circle. `mode` picks its thickening. */
#include "variations/shared/scatter.h"

VARIATION(spirograph3D,
          PARAM(a, 1) PARAM(b, -0.3) PARAM(c, 0.4) PARAM(tmin, 0) PARAM(tmax, 1000) PARAM(width, 0)
          PARAM(mode, 0, WHOLE) PARAM(direct_color, 0, WHOLE)
          DERIVED(spin, ribbon, twisted, cube, cloud, threads) TRAIT(COLORS) TRAIT(OF_JWILDFIRE))

PREPARE(spirograph3D)
{
    p->spin = (p->a + p->b) / r_nonzero(p->b);
    real mode = r_clamp(p->mode, 0, 4);
    p->ribbon = mode == 0 ? p->width : 0;
    p->twisted = mode == 1 ? p->width : 0;
    p->cube = mode == 2 ? p->width : 0;
    p->cloud = mode == 3 ? p->width / 2 : 0;
    p->threads = mode == 4 ? p->width : 0;
}

KERNEL_FUNCTION vec3 spirograph3D_thickening(params_spirograph3D p, real time, Walker *w)
{
    vec3 lot = random_in_cube(w);
    vec3 bell = plus(lot, random_in_cube(w));
    bell = plus(bell, random_in_cube(w));
    bell = plus(bell, random_in_cube(w));
    vec3 twist = polar(p.twisted * lot.x, 36 * time, 0);
    real all = p.ribbon * lot.x;
    vec3 strip = xyz(all + twist.y + p.threads * r_copysign(1, lot.x),
                     all + (SQRT3 * twist.x - twist.y) / 2, all - (SQRT3 * twist.x + twist.y) / 2);
    return plus(strip, plus(scaled(lot, p.cube), scaled(bell, p.cloud)));
}

APPLY(spirograph3D)
{
    real time = r_lerp(p.tmin, p.tmax, random01(w));
    vec3 pen = polar(p.c, p.spin * time, 0);
    vec3 point = minus(polar(p.a + p.b, time, pen.y), pen);
    real turns = time * (1 / TAU);
    w->color = p.direct_color > 0 ? turns - r_trunc(turns) : w->color;
    return scaled(plus(point, spirograph3D_thickening(p, time, w)), p.weight);
}
