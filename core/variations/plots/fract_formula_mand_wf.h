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
    EscapeFormula formula = unseeded_formula(ESCAPE_WRITTEN, p.power);
    return escape_time_point(&escape, with_written_map(formula, TABLE_OF(p, w), p.table_size), v,
                             w);
}
