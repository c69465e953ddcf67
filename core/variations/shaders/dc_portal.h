/* Paints rings of copper and silver, like a moire. It discards the x and y of the variations before
 * it. By Jesus Sosa. */
#include "variations/shared/pattern.h"

VARIATION(dc_portal,
          CAST_PARAM(seed, 1000) PARAM(time, 0) PARAM(waves, 5) PARAM(zoom, 15) PATTERN_ITEMS)

APPLY(dc_portal)
{
    vec3 place = PATTERN_PLACE(p, v, w, 1), at = scaled(place, p.zoom);
    real height = 1 + r_sqrt(radius_of(at)) / p.waves + r_cos(at.x) * r_cos(at.y) / 8;
    real wave = 3 * r_sin((1000 + p.time) * height);
    real light = r_abs(wave) - R(1.5), warmth = wave > 0 ? R(0.5) : 0;
    discard_planar_sum(w, true);
    vec3 to = PATTERN_RESULT(p, w, place, xyz(light + warmth, light, light - warmth));
    to.z += w->stage == STAGE_MAIN ? PRESERVED_Z(p, v.z) : 0;
    return to;
}
