/* The terraces round the Mandelbrot set of a formula of z and c. By Andreas Maschke. */
#include "variations/shared/escape_formula.h"

VARIATION(fract_formula_mand_wf, ESCAPE_RECTANGLE(-2.35, 0.75, -1.2, 1.2) WRITTEN_ESCAPE_ITEMS(2))

#ifdef TABULATING
TABULATE(fract_formula_mand_wf)
{
    EscapeTime escape = ESCAPE_TIME_OF(*p);
    add_written_map(table, texts[0], p->power, escape);
}
#endif

APPLY(fract_formula_mand_wf)
{
    EscapeTime escape = ESCAPE_TIME_OF(p);
    WrittenMap map = {TABLE_OF(p, w), p.table_size, false, c_number(0, 0)};
    return written_escape_point(&escape, map, v, w);
}
