/* Paints stars of coloured rays. By Jesus Sosa. */
#include "variations/shared/pattern_hoshi.h"

VARIATION(dc_hoshi, CAST_PARAM(seed, 100000) PARAM(time, 10) CAST_PARAM(steps, 28)
                    PARAM(scale, 1.25) PARAM(translate, 1.5) PATTERN_ITEMS TABLE)

#ifdef TABULATING
TABULATE(dc_hoshi)
{
    tabulate_hoshi_turns(table, p->time, p->steps);
}
#endif

APPLY(dc_hoshi)
{
    vec3 place = PATTERN_PLACE(p, v, w, 2);
    vec3 color = hoshi_color(TABLE_OF(p, w), p.table_size, p.time, p.scale, p.translate, place);
    return PATTERN_RESULT(p, w, place, color);
}
