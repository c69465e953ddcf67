/* Paints the XOR, AND or OR of a place's whole coordinates. By Jesus Sosa. */
#include "kernel/java_random.h"
#include "variations/shared/pattern.h"

VARIATION(dc_booleans, CAST_PARAM(randomize, 1000) CAST_PARAM(type, 1) PARAM(zoom, 1000)
                       PATTERN_ITEMS DERIVED(x, y))

PREPARE(dc_booleans)
{
    JavaRandom random = java_random(r_to_int(p->randomize));
    p->x = p->randomize * java_unit(&random);
    p->y = p->randomize * java_unit(&random);
}

APPLY(dc_booleans)
{
    vec3 place = PATTERN_PLACE(p, v, w, 1);
    int32_t x = r_to_int(p.zoom * place.x + p.x), y = r_to_int(p.zoom * place.y + p.y);
    real angle = (real)(p.type < 1 ? x ^ y : p.type < 2 ? x & y : x | y);
    return PATTERN_RESULT(p, w, place, scaled(hue_color(r_sin(angle)), r_cos(angle)));
}
