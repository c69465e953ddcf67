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
    EscapeFormula formula = seeded_formula(ESCAPE_WRITTEN, p.xseed, p.yseed, p.power);
    return escape_time_point(&escape, with_written_map(formula, TABLE_OF(p, w), p.table_size), v,
                             w);
}
