/* The fractals of escape_time.h, for a map that the flame gives as text. */
#pragma once

#include "variations/shared/escape_time.h"
#include "variations/shared/formula_text.h"

/* clang-format off */
#define WRITTEN_ESCAPE_ITEMS(n) \
    PARAM(power, n, WHOLE) PARAM(max_iter, 30, WHOLE, AT_MOST(10000)) \
    PARAM(buddhabrot_mode, 0, WHOLE) PARAM(direct_color, 1, WHOLE) PARAM(scalez, 1) \
    PARAM(clip_iter_min, 1, WHOLE) PARAM(clip_iter_max, -5, WHOLE) \
    PARAM(max_clip_iter, 3, WHOLE, AT_MOST(1000)) PARAM(buddhabrot_min_iter, 7, WHOLE) \
    PARAM(scale, 3.8) PARAM(offsetx, 0) PARAM(offsety, 0) PARAM(offsetz, 0) PARAM(z_fill, 0) \
    PARAM(z_logscale, 0, WHOLE) PARAM(color_only, 0, WHOLE) TEXT(formula, "((z^n)+c)") TABLE \
    MEMORY(BUDDHA_CELLS) TRAIT(COLORS) TRAIT(HIDES) TRAIT(OF_JWILDFIRE)
/* clang-format on */

/* For a formula whose map is ESCAPE_WRITTEN. */
KERNEL_FUNCTION EscapeFormula with_written_map(EscapeFormula formula, const float *code, real size)
{
    formula.code = code;
    formula.code_size = size;
    return formula;
}

#ifdef TABULATING
static inline void add_written_map(Table *table, const char *text, double power, EscapeTime e)
{
    Expression expression;
    double tries = e.follows_orbits ? BUDDHA_TRIES : e.tries;
    if (expression_read_complex(&expression, text, r_max(power, 2)))
        add_instructions(table, &expression, r_max(tries, 0) * r_max(e.max_steps, 0));
    else
        table_fail(table, "its formula, %s", expression.fault);
}
#endif
