/* Keeps a solid Mandelbrot set after Benesi's formula. By Jesus Sosa. */
#include "variations/shared/escape_crop.h"

VARIATION(benesi_crop, PARAM(iterations, 12, WHOLE, AT_MOST(ESCAPE_CROP_STEPS)) PARAM(bailout, 16)
                       PARAM(scaleX, 1) PARAM(scaleY, 1) PARAM(ScaleZ, 1) PARAM(color, 1)
                       TRAIT(COLORS) ESCAPE_CROP_TRAITS)

APPLY(benesi_crop)
{
    vec3 start = stretched(v, xyz(p.scaleX, p.scaleY, p.ScaleZ)), at = start;
    EscapeRecord record = escape_record();
    for (int32_t step = 0; step < r_to_int(p.iterations); step++) {
        vec3 across = c_number(at.y, at.z);
        real off_axis = radius_of(across), along = r_square(at.x) - norm2(across);
        across = scaled(c_square(across), -2 * r_abs(at.x) / off_axis);
        at = plus(start, xyz(start.x < 0 || at.x < off_axis ? along : -along, across.x, across.y));
        if (!record_escape_step(&record, length_of(at), p.bailout, p.weight))
            break;
    }
    return escape_colored(w, v, record, saturated(p.color));
}
