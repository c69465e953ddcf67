/* Turns a tree into instructions, in the order that keeps the stack lowest (Sethi and Ullman). */
#include "formula/parser.h"

#include <math.h>

_Static_assert(EXPRESSION_MAX_CODE == INSTRUCTION_SIZE * (3 * LIMIT_FORMULA_OPERATIONS + 1),
               "the longest code must fit");
_Static_assert((int)OP_IMAGINARY_PART <= (int)OPERATION_MASK, "an operation must fit its code");

/* Each of these returns the end of what it wrote. */
static float *emit(float *code, int instruction, double number)
{
    code[0] = (float)instruction;
    code[1] = (float)number;
    /* Negated, so that the sum of the two keeps the sign of a zero. */
    code[2] = isfinite(code[1]) ? -(float)((double)code[1] - number) : 0;
    return code + INSTRUCTION_SIZE;
}

static float *emit_with_leaf(float *code, int instruction, Term leaf)
{
    int source = leaf.kind == TERM_INPUT ? FROM_INPUT + leaf.index * NEXT_INPUT : FROM_NUMBER;
    return emit(code, instruction + source, leaf.number);
}

static float *emit_term(float *code, const Expression *expression, Term term)
{
    if (term.kind != TERM_NODE)
        return emit_with_leaf(code, OP_LOAD, term);
    const ExpressionNode *node = &expression->nodes[term.index];
    int count = operand_count(node->operation);
    if (count == 1)
        return emit(emit_term(code, expression, node->operands[0]), node->operation, 0);

    const Term *pair = &node->operands[count - 2];
    bool right_first = pair[0].kind != TERM_NODE ||
                       values_needed(expression, pair[1]) > values_needed(expression, pair[0]);
    Term first = pair[right_first], second = pair[!right_first];
    code = emit_term(code, expression, first);
    if (count == 2 && second.kind != TERM_NODE)
        return emit_with_leaf(code, node->operation + (right_first ? SWAPS_OPERANDS : 0), second);
    code = emit_term(code, expression, second);
    if (count == 3)
        code = emit_term(code, expression, node->operands[0]);
    return emit(code, node->operation + FROM_STACK + (right_first ? 0 : SWAPS_OPERANDS), 0);
}

int expression_compile(const Expression *expression, float code[EXPRESSION_MAX_CODE])
{
    return (int)(emit_term(code, expression, expression->root) - code);
}
