/* Paints layers of stars under a haze of noise. By Jesus Sosa. */
#include "variations/shared/pattern_starsfield.h"

VARIATION(dc_starsfield, CAST_PARAM(seed, 10000) PARAM(time, 0) PARAM(zdistance, 2) PARAM(glow, 1)
                         PATTERN_ITEMS PATTERN_SETUP(StarField) TABLE TRAIT(NEEDS_DOUBLE))

#ifdef TABULATING
TABULATE(dc_starsfield)
{
    p->setup = tabulate_star_field(table, p->time, p->zdistance, p->glow);
}
#endif

APPLY(dc_starsfield)
{
    vec3 place = PATTERN_PLACE(p, v, w, 1);
    vec3 color = star_field_color(p.setup, TABLE_OF(p, w), p.table_size, place);
    return PATTERN_RESULT(p, w, place, color);
}
