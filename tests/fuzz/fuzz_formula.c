/* libFuzzer target: any text is refused with a printable message, or else compiled to instructions
 * that give the value of its tree. */
#define REAL_IS_DOUBLE 1
#include "formula/expression.h"
#include "variations/shared/evaluator.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static Expression expression;

enum { EARLIER_SIZE = 2 * INSTRUCTION_SIZE };
static float code[EARLIER_SIZE + EXPRESSION_MAX_CODE];

static void check_fault(void)
{
    if (strncmp(expression.fault, "at character ", 13) != 0)
        abort();
    for (const char *c = expression.fault; *c; c++)
        if (*c < ' ' || *c > '~')
            abort();
}

/* Instructions hold fewer digits than a double, so the tree gives up the rest. */
static void shorten(Term *term)
{
    term->number = (double)(float)term->number;
}

static void check_real(void)
{
    shorten(&expression.root);
    for (int i = 0; i < 3 * expression.node_count; i++)
        shorten(&expression.nodes[i / 3].operands[i % 3]);
    /* Two earlier results must survive under it. */
    const float earlier[EARLIER_SIZE] = {OP_LOAD, 11, 0, OP_LOAD, 12, 0};
    memcpy(code, earlier, sizeof earlier);
    int size = expression_compile(&expression, code + EARLIER_SIZE);
    vec3 values = evaluate_formulas(code, EARLIER_SIZE + size, xyz(0.7, -1.3, 5));
    double expected = expression_value(&expression, (double[]){0.7, -1.3, 5, 0});
    if (values.x != 11 || values.y != 12 ||
        (isnan(expected) ? !isnan(values.z) : values.z != expected))
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static const ExpressionScope scope = {.inputs = {"x", "y", "z"},
                                          .is_whole = {[2] = true},
                                          .params = {1.5, -1e300, (double)NAN},
                                          .param_count = 3};
    char *text = strndup(size ? (const char *)bytes : "", size);
    if (!text)
        return 0;
    if (expression_read(&expression, text, &scope))
        check_real();
    else
        check_fault();
    if (expression_read_complex(&expression, text, 3))
        evaluate_complex_formula(code, expression_compile(&expression, code), c_number(0.7, -1.3),
                                 c_number(0, 2));
    else
        check_fault();
    free(text);
    return 0;
}
