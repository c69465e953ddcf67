/* For variations whose shape is a formula that the flame gives as text. */
#pragma once

#include "variations/shared/evaluator.h"

/* Begins a default formula, by which we know that a file gave none. JWildfire reads it too. */
#define EXAMPLE_MARK "/* example */ "

/* clang-format off */
#define FORMULA_PARAMS \
    PARAM(param_a, 0) PARAM(param_b, 0) PARAM(param_c, 0) \
    PARAM(param_d, 0) PARAM(param_e, 0) PARAM(param_f, 0)
/* clang-format on */

#ifdef TABULATING
#include "formula/expression.h"
#include "variations/resource.h"

#include <string.h>

/* The most instructions that one point may take, so that a GPU's step stays short. */
enum { LIMIT_INSTRUCTIONS_A_POINT = 1 << 20 };

#define FORMULA_PARAMS_OF(p) \
    (p)->param_a, (p)->param_b, (p)->param_c, (p)->param_d, (p)->param_e, (p)->param_f

/* In TABULATE: those parameters, and inputs of these names. */
#define FORMULA_SCOPE(p, ...) \
    ((ExpressionScope){.inputs = {__VA_ARGS__}, .params = {FORMULA_PARAMS_OF(p)}, .param_count = 6})

static const char *const AXIS_FORMULA_NAMES[] = {"xformula", "yformula", "zformula"};

/* JWildfire lets a preset overrule the text, but writes its number only beside its own text.
 * An empty formula is zero. */
static inline bool read_formula(Table *table, Expression *expression, const char *name,
                                const char *text, double preset, ExpressionScope scope)
{
    if (preset >= 0 && (!*text || strncmp(text, EXAMPLE_MARK, strlen(EXAMPLE_MARK)) == 0)) {
        table_fail(table,
                   "it names JWildfire's preset %.0f but gives no %s, and cuflame has no presets; "
                   "saving the flame in JWildfire adds the text",
                   preset, name);
        return false;
    }
    return expression_read(expression, *text ? text : "0.0", &scope) ||
           table_fail(table, "its %s, %s", name, expression->fault);
}

/* For a formula that one point evaluates up to `runs` times. */
static inline void add_instructions(Table *table, const Expression *expression, double runs)
{
    float code[EXPRESSION_MAX_CODE];
    int size = expression_compile(expression, code), count = size / INSTRUCTION_SIZE;
    if (runs * count > LIMIT_INSTRUCTIONS_A_POINT)
        table_fail(table,
                   "a point may take %.0f runs of its formula's %d instructions, over the limit "
                   "of %d in all; lower max_iter",
                   runs, count, LIMIT_INSTRUCTIONS_A_POINT);
    for (int i = 0; i < size; i++)
        table_add(table, (double)code[i]);
}
#endif
