/* Iterates a flat Mandelbox: folds in a square and in a circle, a scaling with a turn, and a shift,
 * in one of three orders. */
#include "variations/shared/complex.h"

VARIATION(mandelbox2D,
          PARAM(mandelboxMode, 0, WHOLE, ALIAS("mode"))
          PARAM(iterations, 10, WHOLE, TRUNCATED_BY_JWILDFIRE, AT_MOST(1000), ALIAS("iters"))
          PARAM(scale, -1.5, ALIAS("mb_scale")) PARAM(foldLimit, 1, ALIAS("mb_fold_limit"))
          PARAM(minRadius, 0.5, ALIAS("mb_min_radius"))
          PARAM(fixedRadius, 1, ALIAS("mb_fixed_radius")) PARAM(rotation, 0, ALIAS("mb_rotation"))
          PARAM(juliaMode, 0, WHOLE, ALIAS("mb_julia_mode")) PARAM(juliaX, 0.4, ALIAS("mb_julia_x"))
          PARAM(juliaY, 0.6, ALIAS("mb_julia_y")) PARAM(coloringMode, 0, WHOLE, ALIAS("color_mode"))
          PARAM(colorSpeed, 0.5) DERIVED(factor_x, factor_y, shift_x, shift_y) TRAIT(OF_JWILDFIRE)
          TRAIT(2D) TRAIT(COLORS))

PREPARE(mandelbox2D)
{
    p->mandelboxMode = r_clamp(p->mandelboxMode, 0, 2);
    vec3 turn = polar(1, p->rotation * (PI / 180), 0);
    p->factor_x = p->scale * turn.x;
    p->factor_y = p->scale * turn.y;
    /* The shift comes last, before the turn, or before the scaling too. */
    p->shift_x = p->mandelboxMode == 0 ? 1 : p->mandelboxMode == 1 ? turn.x : p->factor_x;
    p->shift_y = p->mandelboxMode == 0 ? 0 : p->mandelboxMode == 1 ? turn.y : p->factor_y;
}

KERNEL_FUNCTION real mandelbox2D_folded(real x, real limit)
{
    return x > limit ? 2 * limit - x : x < -limit ? -2 * limit - x : x;
}

KERNEL_FUNCTION vec3 mandelbox2D_step(params_mandelbox2D p, vec3 v, vec3 shift)
{
    vec3 factor = c_number(p.factor_x, p.factor_y);
    real least2 = r_square(p.minRadius), fixed2 = r_square(p.fixedRadius);
    if (p.mandelboxMode == 1)
        v = plus(c_mul(v, factor), shift);
    v = c_number(mandelbox2D_folded(v.x, p.foldLimit), mandelbox2D_folded(v.y, p.foldLimit));
    if (p.mandelboxMode == 0)
        return plus(c_mul(scaled(v, norm2(v) < least2 ? fixed2 / least2 : 1), factor), shift);
    if (p.mandelboxMode == 2)
        v = plus(c_mul(v, factor), shift);
    return scaled(v, norm2(v) < least2 ? fixed2 / r_nonzero(norm2(v)) : 1);
}

KERNEL_FUNCTION real mandelbox2D_color(vec3 v)
{
    return angle_of(v) * (1 / TAU) + R(0.5);
}

APPLY(mandelbox2D)
{
    vec3 shift = c_mul(p.juliaMode > 0 ? c_number(p.juliaX, p.juliaY) : v,
                       c_number(p.shift_x, p.shift_y));
    for (int32_t i = 0; i < r_to_int(p.iterations); i++) {
        if (p.coloringMode >= 2)
            w->color = r_lerp(w->color, mandelbox2D_color(v), p.colorSpeed);
        v = mandelbox2D_step(p, v, shift);
    }
    if (p.coloringMode == 1)
        w->color = mandelbox2D_color(v);
    return c_result(w, v, p.weight);
}
