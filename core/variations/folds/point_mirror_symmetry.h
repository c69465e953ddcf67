/* Crops a wedge and repeats it round the origin, mirrored, in place of what the xform has summed.
 * The last point that was in the wedge stands in for those outside. By Whittaker Courtney. */
#include "variations/shared/complex.h"
#include "variations/shared/stages.h"

VARIATION(point_mirror_symmetry,
          PARAM(symmetry, 3, WHOLE) PARAM(crop_sides, 1, WHOLE, SPELT("side crop enable"))
          PARAM(crop_end, 1, WHOLE, SPELT("crop end enable"))
          PARAM(end_distance, 1, SPELT("crop end distance")) PARAM(zx, 1, SPELT("zx Multiply"))
          PARAM(zy, 0, SPELT("zy Multiply")) PARAM(collidoscopic, 1, WHOLE)
          PARAM(color_preserve, 0, WHOLE) PARAM(buffer_size, 12, WHOLE)
          DERIVED(cosine, sine, end, bottom) MEMORY(4) TRAIT(COLORS) TRAIT(OF_JWILDFIRE))

PREPARE(point_mirror_symmetry)
{
    const real far = R(1e38);
    p->symmetry = r_clamp(p->symmetry, 1, 99);
    p->cosine = r_cos(PI / p->symmetry);
    p->sine = r_sin(PI / p->symmetry);
    p->end = p->crop_end > 0 ? p->end_distance : far;
    p->bottom = p->collidoscopic > 0 ? 0 : -far;
}

APPLY(point_mirror_symmetry)
{
    vec3 point = c_mul(v, c_number(p.zx, p.zy));
    point.z = v.z;
    if (p.crop_sides > 0) {
        if (point.y >= p.bottom && point.x >= p.cosine * radius_of(point) &&
            p.cosine * point.x + p.sine * r_abs(point.y) <= p.end) {
            remember(w, 0, point.x);
            remember(w, 1, point.y);
            remember(w, 2, point.z);
            remember(w, 3, w->color);
        }
        point = xyz(recall(w, 0), recall(w, 1), recall(w, 2));
        bool has_point = norm2(point) > 0;
        point.z = has_point ? point.z : v.z;
        w->color = has_point && p.color_preserve <= 0 ? recall(w, 3) : w->color;
    }
    real copy = random_below(w, p.symmetry);
    bool mirrored = p.collidoscopic > 0 ? random_bit(w) : !r_is_odd(copy);
    point.y = mirrored ? -point.y : point.y;
    point.z = p.formulas == (int)FORMULAS_JWILDFIRE_KEEPING_Z ? v.z : point.z;
    discard_main_sum(w);
    return scaled(turned(point, TAU * copy / p.symmetry), p.weight);
}
