/* Keeps the Bristorbrot, a solid Mandelbrot set. By Jesus Sosa. */
#include "variations/shared/escape_crop.h"

VARIATION(bristorbrot_crop, PARAM(iterations, 12, WHOLE, AT_MOST(ESCAPE_CROP_STEPS))
                            PARAM(bailout, 16) PARAM(scaleX, 1) PARAM(scaleY, 1) PARAM(ScaleZ, 1)
                            PARAM(color, 1) TRAIT(COLORS) ESCAPE_CROP_TRAITS)

APPLY(bristorbrot_crop)
{
    vec3 start = stretched(v, xyz(p.scaleX, p.scaleY, p.ScaleZ)), at = start;
    EscapeRecord record = escape_record();
    for (int32_t step = 0; step < r_to_int(p.iterations); step++) {
        at = plus(start, xyz(r_square(at.x) - r_square(at.y) - r_square(at.z),
                             at.y * (2 * at.x - at.z), at.z * (2 * at.x + at.y)));
        if (!record_escape_step(&record, length_of(at), p.bailout, p.weight))
            break;
    }
    return escape_colored(w, v, record, saturated(p.color));
}
