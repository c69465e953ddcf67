/* Keeps the Coastalbrot, a solid fractal of nested sines. Its three angles have no effect.
 * By Jesus Sosa. */
#include "variations/shared/escape_crop.h"

VARIATION(coastalbrot_crop,
          PARAM(iterations, 12, WHOLE, AT_MOST(ESCAPE_CROP_STEPS)) PARAM(bailout, 16)
          PARAM(scaleX, 1) PARAM(scaleY, 1) PARAM(ScaleZ, 1) PARAM(color, 1) PARAM(alpha, 0)
          PARAM(beta, 0) PARAM(gamma, 0) TRAIT(COLORS) ESCAPE_CROP_TRAITS)

APPLY(coastalbrot_crop)
{
    vec3 start = stretched(v, xyz(p.scaleX, p.scaleY, p.ScaleZ)), at = start;
    EscapeRecord record = escape_record();
    for (int32_t step = 0; step < r_to_int(p.iterations); step++) {
        vec3 waves = each_sin(each_sin(each_sin(plus(scaled(at, PI), grey(PI / 3)))));
        at = plus(start, xyz(waves.x, waves.y, waves.z * r_powr(length_of(at), R(8.7))));
        if (!record_escape_step(&record, length_of(at), p.bailout, p.weight))
            break;
    }
    return escape_colored(w, v, record, saturated(p.color));
}
