/* Keeps a solid fractal after Aexion's, which is iterated in four dimensions. By Jesus Sosa. */
#include "variations/shared/escape_crop.h"

VARIATION(aexion_crop, PARAM(Iters, 100, WHOLE, AT_MOST(ESCAPE_CROP_STEPS)) PARAM(cadd, -0.8)
                       PARAM(bailout, 10) PARAM(scaleX, 1) PARAM(scaleY, 1) PARAM(ScaleZ, 1)
                       PARAM(color, 1) TRAIT(COLORS) ESCAPE_CROP_TRAITS)

APPLY(aexion_crop)
{
    /* The distances from the planes parallel to a tetrahedron's faces. */
    vec3 start = plus(each_abs(xyz(v.x + v.y + v.z, v.z - v.x - v.y, v.y - v.x - v.z)),
                      grey(p.cadd));
    real start_fourth = r_abs(v.x - v.y - v.z) + p.cadd;
    vec3 added = stretched(start, xyz(1 + p.scaleX, 1 + p.scaleY, 1 + p.ScaleZ));
    vec3 at = stretched(start, start);
    real fourth = r_square(start_fourth);
    EscapeRecord record = escape_record();
    for (int32_t step = 0; step < r_to_int(r_max(p.Iters, 1)); step++) {
        vec3 square = c_square(at);
        real crossed = 2 * fourth * at.z;
        at = plus(added, xyz(crossed + square.x, crossed - square.x,
                             r_square(at.z) - r_square(fourth) + square.y));
        fourth = 2 * start_fourth;
        if (!record_escape_step(&record, r_sqrt(dot(at, at) + r_square(fourth)), p.bailout,
                                p.weight))
            break;
    }
    return escape_colored(w, v, record, saturated(p.color));
}
