/* Two balls, at the points d and t, and the solid cone that joins them. By Jesus Sosa. */
#include "variations/shared/bodies.h"

VARIATION(oroundcone3D, PARAM(dx, 0.1) PARAM(dy, 0) PARAM(dz, 0) PARAM(tx, -0.1) PARAM(ty, 0.35)
                        PARAM(tz, 0.1) PARAM(r1, 0.15) PARAM(r2, 0.05)
                        DERIVED(length, sine, cosine2) TRAIT(HIDES) TRAIT(OF_JWILDFIRE))

PREPARE(oroundcone3D)
{
    limit_body_point(&p->dx, &p->dy, &p->dz, 1);
    limit_body_point(&p->tx, &p->ty, &p->tz, R(0.5));
    limit_body_size(&p->r1);
    limit_body_size(&p->r2);
    p->length = length_of(xyz(p->tx - p->dx, p->ty - p->dy, p->tz - p->dz));
    /* Of the angle between the cone's side and its axis. If one ball holds the other, the squared
     * cosine is negative. */
    p->sine = (p->r1 - p->r2) / r_nonzero(p->length);
    p->cosine2 = 1 - r_square(p->sine);
}

APPLY_BODY(oroundcone3D)
{
    vec3 from = xyz(p.dx, p.dy, p.dz), to = xyz(p.tx, p.ty, p.tz);
    real share = share_of_rod(v, from, to), aside = distance_from_rod_at(v, from, to, share);
    real past_from = share * p.length, past_to = past_from - p.length;
    real seam = p.sine * r_abs(p.sine) * r_square(aside);
    if (p.cosine2 * past_to * r_abs(past_to) > seam)
        return r_hypot(aside, past_to) < p.r2;
    if (p.cosine2 * past_from * r_abs(past_from) < seam)
        return r_hypot(aside, past_from) < p.r1;
    return aside * r_sqrt(p.cosine2) + past_from * p.sine < p.r1;
}
