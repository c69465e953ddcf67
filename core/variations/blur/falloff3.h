/* A blur of place and colour that grows outside a ball or a cube. By `blur_type` it acts in a fan
 * (0), on spherical coordinates (1), or by jumps of nearly equal length (2). By Xyrus02. */
#include "variations/shared/falloff.h"
#include "variations/shared/scatter.h"
#include "variations/shared/stages.h"

VARIATION(falloff3,
          PARAM(blur_type, 0, WHOLE) PARAM(blur_shape, 0, WHOLE)
          PARAM(blur_strength, 1, CLAMPED_BY_JWILDFIRE(1e-6, INFINITY)) PARAM(min_distance, 0.5)
          PARAM(invert_distance, 0, WHOLE) PARAM(mul_x, 1) PARAM(mul_y, 1) PARAM(mul_z, 0)
          PARAM(mul_c, 0) PARAM(center_x, 0) PARAM(center_y, 0) PARAM(center_z, 0) PARAM(alpha, 0)
          DERIVED(share_x, share_y, share_z, share_c) TRAIT(READS_Z) TRAIT(COLORS))

#define FALLOFF3_E R(2.71828182845904523536)

KERNEL_FUNCTION real falloff3_compressed(real size)
{
    return size > 0 ? R(0.25) * (FALLOFF3_E + 1 + r_log(size)) : 0;
}

KERNEL_FUNCTION real falloff3_jump(real noise)
{
    return r_copysign((1 + r_log(1 + r_abs(noise))) * (1 / FALLOFF3_E), noise);
}

KERNEL_FUNCTION real falloff3_share(real factor, real type)
{
    real share = r_clamp(factor, 0, 1);
    return type < 2 ? share : falloff3_compressed(share);
}

PREPARE(falloff3)
{
    p->blur_type = r_floor(p->blur_type);
    p->blur_strength = r_max(p->blur_strength, 0);
    p->min_distance = r_max(p->min_distance, 0);
    p->share_x = falloff3_share(p->mul_x, p->blur_type);
    p->share_y = falloff3_share(p->mul_y, p->blur_type);
    p->share_z = falloff3_share(p->mul_z, p->blur_type);
    p->share_c = falloff3_share(p->mul_c, p->blur_type);
    if (FOLLOWS(*p, JWILDFIRE) && p->blur_type == 1)
        p->share_y += p->alpha / r_sqrt(R(0.04) * p->blur_strength);
}

APPLY(falloff3)
{
    vec3 offset = minus(v, xyz(p.center_x, p.center_y, p.center_z));
    real to_cube = r_max(r_max(r_abs(offset.x), r_abs(offset.y)), r_abs(offset.z));
    real distance = p.blur_shape > 0 ? to_cube : length_of(offset);
    real amount = falloff_amount(distance, p.invert_distance, p.min_distance, p.blur_strength);
    vec3 noise = random_in_cube(w);
    real color_noise = random_centred(w);
    if (p.blur_type >= 2) {
        amount = r_lerp(amount, falloff3_compressed(amount), p.alpha);
        noise = xyz(falloff3_jump(noise.x), falloff3_jump(noise.y), falloff3_jump(noise.z));
        color_noise = falloff3_jump(color_noise);
    }

    vec3 reach = scaled(xyz(p.share_x, p.share_y, p.share_z), amount);
    real color = w->color;
    falloff_shift_color(w, p.share_c * amount * color_noise);
    w->color = IN_JWILDFIRES_STAGE(p, w, STAGE_PRE) ? color : w->color;
    vec3 jump = p.blur_type < 1 ? falloff_fanned(noise, amount) : noise;
    vec3 moved = p.blur_type == 1 ? falloff_about_origin(v, noise, reach)
                                  : falloff_along_axes(v, jump, reach);
    return scaled(moved, p.weight);
}
