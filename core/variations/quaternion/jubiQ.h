/* julian2, with mobiq added to its affine map. By Brad Stefanov, after Xyrus02 and zephyrtronium.
 */
#include "variations/shared/guards.h"
#include "variations/shared/hamilton.h"
#include "variations/shared/roots.h"

VARIATION(jubiQ, PARAM(power, 3, WHOLE) PARAM(dist, 1) PARAM(a, 1) PARAM(b, 0) PARAM(c, 0)
                 PARAM(d, 1) PARAM(e, 0) PARAM(f, 0) PARAM(qat, 0) PARAM(qax, 0) PARAM(qay, 0)
                 PARAM(qaz, 0) PARAM(qbt, 0) PARAM(qbx, 0) PARAM(qby, 0) PARAM(qbz, 0) PARAM(qct, 0)
                 PARAM(qcx, 0) PARAM(qcy, 0) PARAM(qcz, 0) PARAM(qdt, 1) PARAM(qdx, 0) PARAM(qdy, 0)
                 PARAM(qdz, 0) PARAM(zmode, 0, WHOLE, TRUNCATED_BY_JWILDFIRE)
                 DERIVED(roots, per_power, z_scale, z_exponent, z_weight) TRAIT(READS_Z)
                 TRAIT(OF_JWILDFIRE))

PREPARE(jubiQ)
{
    p->power = nonzero_whole(p->power);
    p->roots = r_abs(p->power);
    p->per_power = 1 / p->power;
    /* The depth is julia3D's, for the power -2 or for its own. */
    real z_power = p->zmode <= 0 ? -2 : p->power;
    p->z_scale = 1 / r_abs(z_power);
    p->z_exponent = (1 / z_power - 1) / 2;
    p->z_weight = p->weight;
    if (p->zmode >= 2) { /* or it passes as it is */
        p->z_scale = p->z_weight = 1;
        p->z_exponent = 0;
    }
}

APPLY(jubiQ)
{
    Quaternion above = quaternion_line(QUATERNION_IN(p, qa), v, QUATERNION_IN(p, qb));
    Quaternion below = quaternion_line(QUATERNION_IN(p, qc), v, QUATERNION_IN(p, qd));
    Quaternion image = quaternion_scaled(quaternion_product(above, quaternion_reciprocal(below)),
                                         p.weight);
    vec3 moved = xyz(p.a * v.x + p.b * v.y + p.e + image.t, p.c * v.x + p.d * v.y + p.f + image.i,
                     0);
    real z = p.z_scale * v.z;
    real depth = p.z_weight * z * r_powr(norm2(v) + z * z + NEGLIGIBLE, p.z_exponent);
    real radius = p.weight * r_powr(norm2(moved), R(0.5) * p.dist * p.per_power);
    return polar(radius, random_root_angle(w, angle_of(moved), p.roots, p.per_power),
                 image.j + depth);
}
