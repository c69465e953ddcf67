/* The map (v c + d) \ (v a + b) of quaternions, or as often that of (d, -b, -c, a), which for
 * complex numbers is its inverse. */
#include "variations/shared/hamilton.h"

VARIATION(mobius3D_with_inverse,
          PARAM(at, 2, SPELT("a_re")) PARAM(ax, 0, SPELT("a_im")) PARAM(ay, 0, SPELT("aj"))
          PARAM(az, 0, SPELT("ak")) PARAM(bt, 0, SPELT("b_re")) PARAM(bx, -1, SPELT("b_im"))
          PARAM(by, 0, SPELT("bj")) PARAM(bz, 0, SPELT("bk")) PARAM(ct, 0, SPELT("c_re"))
          PARAM(cx, -1, SPELT("c_im")) PARAM(cy, 0, SPELT("cj")) PARAM(cz, 0, SPELT("ck"))
          PARAM(dt, 0, SPELT("d_re")) PARAM(dx, 0, SPELT("d_im")) PARAM(dy, 0, SPELT("dj"))
          PARAM(dz, 0, SPELT("dk")) PARAM(normalize, 1) DERIVED(scalet, scalex, scaley, scalez)
          TRAIT(READS_Z) TRAIT(OF_JWILDFIRE))

/* `normalize` divides the four by the square of their determinant, from the left. */
PREPARE(mobius3D_with_inverse)
{
    Quaternion ad = quaternion_product(QUATERNION_IN(*p, a), QUATERNION_IN(*p, d));
    Quaternion bc = quaternion_product(QUATERNION_IN(*p, b), QUATERNION_IN(*p, c));
    Quaternion determinant = quaternion_sum(ad, quaternion_scaled(bc, -1));
    Quaternion scale = quaternion_reciprocal(quaternion_product(determinant, determinant));
    if (p->normalize != 1)
        scale = quaternion_of(1, 0, 0, 0);
    /* Its size cancels. */
    scale = quaternion_scaled(scale, 1 / r_nonzero(r_sqrt(quaternion_norm2(scale))));
    p->scalet = scale.t;
    p->scalex = scale.i;
    p->scaley = scale.j;
    p->scalez = scale.k;
}

APPLY(mobius3D_with_inverse)
{
    bool forward = random_bit(w);
    Quaternion a = forward ? QUATERNION_IN(p, a) : QUATERNION_IN(p, d);
    Quaternion d = forward ? QUATERNION_IN(p, d) : QUATERNION_IN(p, a);
    Quaternion b = quaternion_scaled(QUATERNION_IN(p, b), forward ? 1 : -1);
    Quaternion c = quaternion_scaled(QUATERNION_IN(p, c), forward ? 1 : -1);
    /* The scale comes to the same as turning the point by it. */
    Quaternion scale = QUATERNION_IN(p, scale);
    Quaternion point = quaternion_product(quaternion_reciprocal(scale),
                                          quaternion_product(quaternion_at(v), scale));
    Quaternion above = quaternion_sum(quaternion_product(point, a), b);
    Quaternion below = quaternion_sum(quaternion_product(point, c), d);
    Quaternion image = quaternion_product(quaternion_reciprocal(below), above);
    return scaled(xyz(image.t, image.i, image.j), p.weight);
}
