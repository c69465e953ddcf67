/* Keeps the solid fractal Amazing Surf: a Mandelbox that turns at each step, and whose box does
 * not fold z in mode 1. By Jesus Sosa. */
#include "variations/shared/escape_crop.h"

VARIATION(asurf_crop,
          PARAM(iterations, 12, WHOLE, AT_MOST(ESCAPE_CROP_STEPS)) PARAM(bailout, 16)
          PARAM(scaleX, 1) PARAM(scaleY, 1) PARAM(scaleZ, 1) PARAM(color, 1) PARAM(mode, 1, WHOLE)
          PARAM(angle, 0) PARAM(rot_x, 0) PARAM(rot_y, 0) PARAM(rot_z, 1) PARAM(minR, 0.25)
          PARAM(maxR, 1) DERIVED(cosine, sine, axis_x, axis_y, axis_z) TRAIT(COLORS)
          ESCAPE_CROP_TRAITS)

PREPARE(asurf_crop)
{
    real length = length_of(xyz(p->rot_x, p->rot_y, p->rot_z));
    p->axis_x = p->rot_x / length;
    p->axis_y = p->rot_y / length;
    p->axis_z = p->rot_z / length;
    p->cosine = r_cos(p->angle * PI / 180);
    p->sine = r_sin(p->angle * PI / 180);
}

/* By Rodrigues' formula. */
KERNEL_FUNCTION vec3 asurf_crop_turned(vec3 v, vec3 axis, real cosine, real sine)
{
    vec3 sideways = xyz(axis.y * v.z - axis.z * v.y, axis.z * v.x - axis.x * v.z,
                        axis.x * v.y - axis.y * v.x);
    return plus(each_lerp(scaled(axis, dot(axis, v)), v, cosine), scaled(sideways, sine));
}

APPLY(asurf_crop)
{
    vec3 axis = xyz(p.axis_x, p.axis_y, p.axis_z);
    vec3 start = stretched(v, xyz(p.scaleX, p.scaleY, p.scaleZ)), at = start;
    EscapeRecord record = escape_record();
    for (int32_t step = 0; step < r_to_int(p.iterations); step++) {
        at = xyz(folded_at_one(at.x), folded_at_one(at.y), p.mode > 0 ? at.z : folded_at_one(at.z));
        real size = length_of(at);
        at = scaled(at, size < p.minR ? p.maxR / p.minR : size < p.maxR ? p.maxR / size : 1);
        at = plus(asurf_crop_turned(at, axis, p.cosine, p.sine), start);
        if (!record_escape_step(&record, dot(at, at), p.bailout, p.weight))
            break;
    }
    return escape_colored(w, v, record, saturated(p.color));
}
