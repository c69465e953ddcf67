/* Evaluates a tree on the host, for a figure that is computed once. */
#include "formula/parser.h"

static double value_of(const Expression *expression, Term term, const double *inputs)
{
    if (term.kind != TERM_NODE)
        return term.kind == TERM_INPUT ? inputs[term.index] : term.number;
    const ExpressionNode *node = &expression->nodes[term.index];
    double first = value_of(expression, node->operands[0], inputs);
    if (node->operation == OP_SELECT)
        return value_of(expression, node->operands[first != 0 ? 1 : 2], inputs);
    return operate(node->operation, first, value_of(expression, node->operands[1], inputs));
}

double expression_value(const Expression *expression, const double inputs[EXPRESSION_MAX_INPUTS])
{
    return value_of(expression, expression->root, inputs);
}
