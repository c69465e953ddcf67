/* A blur of place and colour that grows with the distance from a centre. By `type` it acts along
 * the axes (0), on spherical coordinates (1), or in a fan (2). Apophysis and JWildfire blur to one
 * side only. By Xyrus02. */
#include "variations/shared/apophysis.h"
#include "variations/shared/falloff.h"
#include "variations/shared/stages.h"

VARIATION(falloff2, PARAM(scatter, 1) PARAM(mindist, 0.5) PARAM(mul_x, 1) PARAM(mul_y, 1)
                    PARAM(mul_z, 0) PARAM(mul_c, 0) PARAM(x0, 0) PARAM(y0, 0) PARAM(z0, 0)
                    PARAM(invert, 0, ROUNDED_BY_APOPHYSIS, ROUNDED_BY_JWILDFIRE)
                    PARAM(type, 0, ROUNDED_BY_APOPHYSIS, ROUNDED_BY_JWILDFIRE)
                    DERIVED(kind, least_noise, unit_z) TRAIT(READS_Z) TRAIT(COLORS)
                    IN_FILES(KEEPS_DEPTH(AS_PRE | AS_MAIN | AS_POST)))

PREPARE(falloff2)
{
    p->kind = r_floor(r_clamp(p->type, 0, 2));
    p->least_noise = APOPHYSIS_OR_JWILDFIRE(*p) ? 0 : R(-0.5);
    if (!APOPHYSIS_OR_JWILDFIRE(*p))
        return;
    p->unit_z = 1;
    p->scatter = r_max(p->scatter, 0);
    p->mindist = r_max(p->mindist, 0);
    p->mul_x = r_clamp(p->mul_x, 0, 1);
    p->mul_y = r_clamp(p->mul_y, 0, 1);
    p->mul_z = r_clamp(p->mul_z, 0, 1);
    p->mul_c = r_clamp(p->mul_c, 0, 1);
}

/* As falloff_about_origin, but Apophysis leaves the radius out of z. */
KERNEL_FUNCTION vec3 falloff2_on_sphere(vec3 v, vec3 noise, vec3 reach, real unit_z)
{
    real length = length_of(v);
    vec3 moved = falloff_coordinates(v, length, noise, reach);
    real radius = length > 0 ? moved.x : 0;
    return polar(radius * r_cos(moved.z), moved.y, r_lerp(radius, 1, unit_z) * r_sin(moved.z));
}

APPLY(falloff2)
{
    real distance = length_of(minus(v, xyz(p.x0, p.y0, p.z0)));
    real amount = falloff_amount(distance, p.invert, p.mindist, p.scatter);
    vec3 reach = scaled(xyz(p.mul_x, p.mul_y, p.mul_z), amount);
    vec3 noise;
    noise.x = p.least_noise + random01(w);
    noise.y = p.least_noise + random01(w);
    noise.z = p.least_noise + random01(w);
    falloff_shift_color(w, p.mul_c * amount * (p.least_noise + random01(w)));
    vec3 offset = p.kind == 2 ? falloff_fanned(noise, amount) : noise;
    vec3 moved = p.kind == 1 ? falloff2_on_sphere(v, noise, reach, p.unit_z)
                             : falloff_along_axes(v, offset, reach);
    add_to_point(w, v, IN_JWILDFIRES_STAGE(p, w, STAGE_POST));
    return scaled(moved, p.weight);
}
