/* The surface swept by two supershapes, one round the z axis and one across it, as a ball or a
 * torus. `rho` and `phi` are the spans of the two angles, in units of 2 / pi. By David Young. */
#include "variations/shared/radial_curve.h"

VARIATION(SuperShape3D, PARAM(rho, 9.9) PARAM(phi, 2.5) PARAM(m1, 6) PARAM(m2, 3) PARAM(a1, 1)
                        PARAM(a2, 1) PARAM(b1, 1) PARAM(b2, 1) PARAM(n1_1, 1) PARAM(n1_2, 1)
                        PARAM(n2_1, 1) PARAM(n2_2, 1) PARAM(n3_1, 1) PARAM(n3_2, 1) PARAM(spiral, 0)
                        PARAM(toroidmap, 0, WHOLE) DERIVED(per_a1, per_a2, per_b1, per_b2)
                        TRAIT(ADDS) IN_FILES(JWILDFIRE_NAMES("superShape3d")))

PREPARE(SuperShape3D)
{
    p->per_a1 = 1 / p->a1;
    p->per_a2 = 1 / p->a2;
    p->per_b1 = 1 / p->b1;
    p->per_b2 = 1 / p->b2;
    /* The superformula's exponents are -1 / n1. The others take n1 itself. */
    if (FOLLOWS(*p, JWILDFIRE)) {
        p->n1_1 = -1 / p->n1_1;
        p->n1_2 = -1 / p->n1_2;
    }
}

APPLY(SuperShape3D)
{
    real longitude = 2 / PI * p.rho * random01(w);
    real latitude = 2 / PI * p.phi * random11(w);
    real around = r_powr(superformula_sum(longitude, p.m1, p.n2_1, p.n3_1, p.per_a1, p.per_b1),
                         p.n1_1);
    real across = r_powr(superformula_sum(latitude, p.m2, p.n2_2, p.n3_2, p.per_a2, p.per_b2),
                         p.n1_2);
    vec3 section = polar(across, latitude, 0);
    real ring = around + p.spiral * longitude;
    real radius = p.toroidmap >= 1 ? ring + section.x : ring * section.x;
    return polar(p.weight * radius, longitude, p.weight * section.y);
}
