/* A Mobius map of quaternions, between a power of the point's spherical coordinates and a random
 * root. By Brad Stefanov, after eralex61, chronologicaldot and thargor6. */
#include "variations/shared/axes.h"
#include "variations/shared/hamilton.h"

VARIATION(mobiqN,
          PARAM(qat, 1) PARAM(qax, 0) PARAM(qay, 0) PARAM(qaz, 0) PARAM(qbt, 0) PARAM(qbx, 0)
          PARAM(qby, 0) PARAM(qbz, 0) PARAM(qct, 0) PARAM(qcx, 0) PARAM(qcy, 0) PARAM(qcz, 1)
          PARAM(qdt, 1) PARAM(qdx, 0) PARAM(qdy, 0) PARAM(qdz, 0) PARAM(power, 2) PARAM(dist, 1)
          PARAM(colorMode, 0, WHOLE, TRUNCATED_BY_JWILDFIRE)
          PARAM(iterations, 1, WHOLE, TRUNCATED_BY_JWILDFIRE, AT_MOST(100))
          PARAM(spaceType, 0, WHOLE, TRUNCATED_BY_JWILDFIRE)
          DERIVED(exponent, per_exponent, per_roots) TRAIT(READS_Z) TRAIT(COLORS)
          TRAIT(OF_JWILDFIRE))

enum { MOBIQN_HYPERBOLIC = 1, MOBIQN_SPHERICAL };

PREPARE(mobiqN)
{
    p->power = r_abs(p->power) < 1 ? 1 : p->power;
    p->iterations = r_max(p->iterations, 1);
    p->exponent = 4 * p->dist / p->power;
    p->per_exponent = p->exponent == 0 ? 0 : 1 / p->exponent;
    p->per_roots = 1 / r_floor(p->power);
}

KERNEL_FUNCTION real mobiqN_bent(real x, real space)
{
    /* A float could not square more, and so far out the map is all but constant. */
    const real far = REAL_IS_DOUBLE ? 300 : 40;
    if (space == (int)MOBIQN_HYPERBOLIC)
        return r_sinh(r_clamp(x, -far, far));
    return space == (int)MOBIQN_SPHERICAL ? r_sin(x) : x;
}

KERNEL_FUNCTION real mobiqN_unbent(real x, real space)
{
    if (space != (int)MOBIQN_HYPERBOLIC)
        return space == (int)MOBIQN_SPHERICAL ? r_asin(x) : x;
    /* The inverse of sinh. Near zero the logarithm loses its digits, and the series takes over. */
    real series = x * (1 - x * x * (R(1.0 / 6) - x * x * R(0.075)));
    return r_abs(x) < R(0.03) ? series : r_copysign(r_log(r_abs(x) + r_hypot(x, 1)), x);
}

APPLY(mobiqN)
{
    real length = length_of(v), longitude = angle_of(v), raised = r_powr(length, p.exponent);
    v = from_tilt(raised, p.power * longitude, p.power * tilt_of(v));
    v = xyz(mobiqN_bent(v.x, p.spaceType), mobiqN_bent(v.y, p.spaceType),
            mobiqN_bent(v.z, p.spaceType));
    Quaternion image = quaternion_at(v), below = image;
    for (int32_t i = 0; i < (int32_t)p.iterations; i++) {
        Quaternion above = quaternion_line(QUATERNION_IN(p, qa), v, QUATERNION_IN(p, qb));
        below = quaternion_line(QUATERNION_IN(p, qc), v, QUATERNION_IN(p, qd));
        image = quaternion_product(above, quaternion_reciprocal(below));
        v = xyz(image.i, image.j, image.k);
    }
    v = xyz(mobiqN_unbent(v.x, p.spaceType), mobiqN_unbent(v.y, p.spaceType),
            mobiqN_unbent(v.z, p.spaceType));
    real root = r_powr(length_of(v), p.per_exponent);
    real angle = p.per_roots * (angle_of(v) + TAU * random_below(w, p.power));
    real tilt = p.per_roots * (tilt_of(v) + TAU * random_below(w, p.power));

    const real tiny = R(1e-8);
    if (p.colorMode == 1)
        w->color = R(0.1) * raised * p.per_exponent;
    else if (p.colorMode == 2)
        w->color = (image.t + 1) / 2;
    else if (p.colorMode == 3)
        w->color = r_atan(r_sqrt(quaternion_norm2(below))) * (2 / PI);
    else if (p.colorMode == 4)
        w->color = root > tiny ? (r_cos(tilt) + 1) / 2 : R(0.5);
    else if (p.colorMode == 5)
        w->color = length > tiny ? r_atan(root / length) * (2 / PI) : R(0.5);
    else if (p.colorMode == 6)
        w->color = r_fract((angle - longitude) * (1 / TAU));
    return from_tilt(p.weight * root, angle, tilt);
}
