/* Paints soft blue and green bubbles. By Jesus Sosa. */
#include "variations/shared/pattern_circlesblue.h"

VARIATION(dc_circlesblue, CAST_PARAM(seed, 10000) PARAM(time, 1) PARAM(zoom, 1) PARAM(radius, 0.04)
                          CAST_PARAM(bubles, 40) PATTERN_ITEMS TABLE)

#ifdef TABULATING
TABULATE(dc_circlesblue)
{
    tabulate_blue_bubbles(table, p->time, p->radius, p->bubles);
}
#endif

APPLY(dc_circlesblue)
{
    vec3 place = PATTERN_PLACE(p, v, w, 2), at = scaled(place, r_clamp(p.zoom, R(0.01), 100));
    return PATTERN_RESULT(p, w, place, blue_bubbles_color(TABLE_OF(p, w), p.table_size, at));
}
