/* Keeps a Mandelbulb that measures its radius from a ring, and so is a torus. By Jesus Sosa. */
#include "variations/shared/escape_crop.h"

VARIATION(bulbtorus_crop,
          PARAM(power1, 9) PARAM(power2, 9) PARAM(iterations, 12, WHOLE, AT_MOST(ESCAPE_CROP_STEPS))
          PARAM(bailout, 16) PARAM(scaleX, 1) PARAM(scaleY, 1) PARAM(ScaleZ, 1) PARAM(color, 1)
          TRAIT(COLORS) ESCAPE_CROP_TRAITS IN_FILES(MAIN_IN_JWILDFIRE))

APPLY(bulbtorus_crop)
{
    vec3 start = stretched(v, xyz(p.scaleX, p.scaleY, p.ScaleZ)), at = start;
    EscapeRecord record = escape_record();
    for (int32_t step = 0; step < r_to_int(p.iterations); step++) {
        real off_ring = r_hypot(radius_of(at) - R(1.5), at.z);
        real tilt = p.power2 * r_atan2(radius_of(at), at.z);
        at = plus(start, polar(r_sin(tilt) * r_powr(off_ring, p.power1), p.power1 * angle_of(at),
                               r_cos(tilt) * r_powr(off_ring, p.power2)));
        if (!record_escape_step(&record, length_of(at), p.bailout, p.weight))
            break;
    }
    return escape_colored(w, v, record, p.color);
}
