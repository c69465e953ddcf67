/* Hides what lies outside a Mandelbox, shrunk to a sixth. By Whittaker Courtney. */
#include "variations/shared/escape_crop.h"

VARIATION(mandelbox3d_crop, PARAM(scale, 2) PARAM(radius, 0.5) PARAM(f, 1)
                            PARAM(iterations, 12, WHOLE, AT_MOST(ESCAPE_CROP_STEPS))
                            PARAM(bailout, 16) TRAIT(HIDES) ESCAPE_CROP_TRAITS)

APPLY(mandelbox3d_crop)
{
    if (p.iterations < 1)
        return v;
    vec3 start = scaled(v, 6), at = start;
    EscapeRecord record = escape_record();
    for (int32_t step = 0; step < r_to_int(p.iterations); step++) {
        at = scaled(xyz(folded_at_one(at.x), folded_at_one(at.y), folded_at_one(at.z)), p.f);
        real size = length_of(at), inverted_in = size < p.radius ? p.radius : r_min(size, 1);
        at = plus(start, scaled(at, p.scale / r_square(inverted_in)));
        if (!record_escape_step(&record, size, p.bailout, p.weight))
            break;
    }
    hide(w, record.is_out);
    return scaled(v, record.factor);
}
