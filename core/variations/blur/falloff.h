/* A blur that grows with the distance from a centre. By `type` it acts along the axes (0), on
 * spherical coordinates (1), or toward a grid of boxes (2). A `mode` of 1 blurs the input of the
 * variations after it, and 2 the sum of those before it. */
#include "variations/shared/falloff.h"
#include "variations/shared/scatter.h"
#include "variations/shared/stages.h"

VARIATION(falloff, PARAM(scatter, 1) PARAM(mindist, 0.5) PARAM(mul_x, 1) PARAM(mul_y, 1)
                   PARAM(mul_z, 0) PARAM(x0, 0) PARAM(y0, 0) PARAM(z0, 0) PARAM(invert, 0, WHOLE)
                   PARAM(type, 0, WHOLE) PARAM(boxpow, 2, WHOLE) PARAM(mode, 0, WHOLE)
                   DERIVED(share_x, share_y, share_z) TRAIT(READS_Z))

PREPARE(falloff)
{
    p->scatter = r_max(p->scatter, 0);
    p->mindist = r_max(p->mindist, 0);
    p->boxpow = r_rint(r_clamp(p->boxpow, 2, 32));
    p->share_x = r_clamp(p->mul_x, 0, 1);
    p->share_y = r_clamp(p->mul_y, 0, 1);
    p->share_z = r_clamp(p->mul_z, 0, 1);
}

/* One coordinate, blurred and weighted. */
KERNEL_FUNCTION real falloff_boxed(const params_falloff *p, real x, real noise, real reach,
                                   real size)
{
    real boxed = r_floor(x / size) + size * noise;
    return p->weight * r_lerp(x, boxed, reach) + reach / size * r_pow(noise, p->boxpow);
}

KERNEL_FUNCTION vec3 falloff_blurred(params_falloff p, vec3 v, Walker *w)
{
    real distance = length_of(minus(v, xyz(p.x0, p.y0, p.z0)));
    real amount = falloff_amount(distance, p.invert, p.mindist, p.scatter);
    vec3 reach = scaled(xyz(p.share_x, p.share_y, p.share_z), amount);
    vec3 noise = random_in_cube(w);
    if (p.type < 1)
        return scaled(falloff_along_axes(v, noise, reach), p.weight);
    if (p.type < 2)
        return scaled(falloff_on_sphere(v, distance, noise, reach), p.weight);
    /* The plug-in's clamp has its bounds crossed, so its boxes do not grow. */
    real size = FOLLOWS(p, APOPHYSIS) ? R(0.1) : r_min(amount + R(0.1), 1);
    return xyz(falloff_boxed(&p, v.x, noise.x, reach.x, size),
               falloff_boxed(&p, v.y, noise.y, reach.y, size),
               falloff_boxed(&p, v.z, noise.z, reach.z, size));
}

APPLY(falloff)
{
    real mode = w->stage == STAGE_MAIN ? p.mode : 0;
    vec3 blurred = falloff_blurred(p, mode >= 2 ? w->sum : v, w);
    if (mode >= 2)
        discard_main_sum(w);
    if (mode != 1)
        return blurred;
    w->input = blurred;
    return xyz(0, 0, 0);
}
