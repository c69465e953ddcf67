/* The terraces round the Julia set of a formula of z, with c for the seed. By Andreas Maschke. */
#include "variations/shared/escape_formula.h"

VARIATION(fract_formula_julia_wf, ESCAPE_RECTANGLE(-1.4, 1.4, -1.4, 1.4) PARAM(xseed, 0.1)
                                  PARAM(yseed, 0.7) WRITTEN_ESCAPE_ITEMS(3))

#ifdef TABULATING
TABULATE(fract_formula_julia_wf)
{
    EscapeTime escape = ESCAPE_TIME_OF(*p);
    add_written_map(table, texts[0], p->power, escape);
}
#endif

APPLY(fract_formula_julia_wf)
{
    EscapeTime escape = ESCAPE_TIME_OF(p);
    WrittenMap map = {TABLE_OF(p, w), p.table_size, true, c_number(p.xseed, p.yseed)};
    return written_escape_point(&escape, map, v, w);
}
