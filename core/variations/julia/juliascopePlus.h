/* juliascope with a choice of which roots are mirrored, a power of either sign, a swirl, offsets
 * and five ways of colouring. */
#include "variations/shared/complex.h"

VARIATION(juliascopePlus,
          PARAM(power, 3, WHOLE) PARAM(dist, 1) PARAM(cx, 0) PARAM(cy, 0) PARAM(mixPowerSign, 0)
          PARAM(colorMode, 0, WHOLE) PARAM(colorSpeed, 1) PARAM(thetaSignMode, 0, WHOLE)
          PARAM(angularOffset, 0) PARAM(swirlFactor, 0) PARAM(fixedBranch, -1)
          PARAM(radialOffset, 0) PARAM(altPowerScale, 1) PARAM(altPowerRotate, 0)
          PARAM(rndTermMode, 0, WHOLE) PARAM(mandelbrotLike, 0, WHOLE) DERIVED(roots, flip_chance)
          TRAIT(OF_JWILDFIRE) TRAIT(2D) TRAIT(COLORS))

PREPARE(juliascopePlus)
{
    p->roots = r_max(r_abs(p->power), 1);
    p->flip_chance = p->mixPowerSign >= R(0.5) ? R(0.5) : 0;
    p->fixedBranch = r_floor(p->fixedBranch + R(0.5));
    p->fixedBranch = p->fixedBranch < p->roots ? p->fixedBranch : -1;
    p->colorMode = p->power == 0 ? 0 : r_clamp(p->colorMode, 0, 5);
}

KERNEL_FUNCTION real juliascopePlus_color(real mode, real angle, real radius, real given_angle,
                                          real root_share, real power)
{
    real color = power < 0 ? R(0.75) : R(0.25);
    color = mode == 1 ? angle * (1 / TAU) : color;
    color = mode == 2 ? r_log(R(1.00001) + r_max(radius, 0)) : color;
    color = mode == 3 ? given_angle * (1 / TAU) + R(0.5) : color;
    return mode == 4 ? root_share : color;
}

APPLY(juliascopePlus)
{
    bool flipped = random01(w) < p.flip_chance;
    real power = flipped ? -p.power : p.power, root = random_below(w, p.roots);
    root = p.fixedBranch < 0 ? root : p.fixedBranch;
    real by_root = r_is_odd(root) ? -1 : 1;
    real mirror = random_bit(w) ? -1 : 1, direction = random_bit(w) ? -1 : 1;
    mirror = p.thetaSignMode <= 0   ? by_root
             : p.thetaSignMode <= 2 ? 3 - 2 * p.thetaSignMode
                                    : mirror;
    direction = p.rndTermMode <= 0     ? 1
                : p.rndTermMode == 1   ? -1
                  : p.rndTermMode == 2 ? by_root
                                       : direction;

    real angle = (direction * TAU * root + mirror * angle_of(v)) / power + p.angularOffset +
                 p.swirlFactor * r_log(1 + radius_of(v));
    real radius = r_powr(norm2(v), R(0.5) * p.dist / power) + p.radialOffset;
    real color = juliascopePlus_color(p.colorMode, angle, radius, angle_of(v), root / p.roots,
                                      power);
    w->color = p.colorMode == 0 ? w->color : r_fmod(p.colorSpeed * color, 1);

    vec3 image = polar(radius * (flipped ? p.altPowerScale : 1),
                       angle + (flipped ? p.altPowerRotate : 0), 0);
    vec3 added = p.mandelbrotLike > 0 ? v : c_number(p.cx, p.cy);
    return c_result(w, plus(p.power == 0 ? v : image, added), p.weight);
}
