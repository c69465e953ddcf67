/* Hides what lies outside a kind of Mandelbulb, whose steps add the last point and not the first.
 * With `filled` it takes a random point in a cube. By Whittaker Courtney. */
#include "variations/shared/escape_crop.h"
#include "variations/shared/scatter.h"

VARIATION(mandelbulb3d_crop,
          PARAM(power, 9) PARAM(xz, 0) PARAM(iterations, 12, WHOLE, AT_MOST(ESCAPE_CROP_STEPS))
          PARAM(bailout, 2) PARAM(filled, 0, WHOLE) TRAIT(COLORS) TRAIT(HIDES) ESCAPE_CROP_TRAITS)

APPLY(mandelbulb3d_crop)
{
    vec3 start = p.filled > 0 ? scaled(random_in_cube(w), 2 * (p.weight + 1)) : v, at = start;
    if (p.iterations < 1)
        return start;
    EscapeRecord record = escape_record();
    for (int32_t step = 0; step < r_to_int(p.iterations); step++) {
        /* Its axis is y. */
        real tilt = r_atan2(r_hypot(at.x, at.z) + p.xz, at.y), longitude = r_atan2(at.x, at.z);
        vec3 raised = from_tilt(r_powr(length_of(at), p.power), p.power * longitude,
                                p.power * tilt);
        at = plus(at, xyz(raised.y, raised.z, raised.x));
        if (!record_escape_step(&record, length_of(at), p.bailout, p.weight))
            break;
    }
    w->color = r_min(8 / p.iterations, 1);
    hide(w, record.is_out);
    return scaled(start, record.factor);
}
