#include "formula/parser.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

int word_length(const char *text)
{
    return (int)strspn(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.");
}

Term parser_fail(Parser *parser, const char *place, const char *format, ...)
{
    Expression *expression = parser->expression;
    if (!*expression->fault) {
        int used = snprintf(expression->fault, sizeof expression->fault,
                            "at character %d: ", (int)(place - parser->text) + 1);
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(expression->fault + used, sizeof expression->fault - (size_t)used, format,
                  arguments);
        va_end(arguments);
    }
    parser->at = "";
    return number_term(0, TYPE_REAL);
}

Term parser_miss(Parser *parser, const char *wanted)
{
    const char *at = parser->at;
    if (!*at)
        return parser_fail(parser, at, "expected %s, but the formula ends", wanted);
    if (*at < ' ' || *at > '~')
        return parser_fail(parser, at, "expected %s, not the byte 0x%02X", wanted, *at & 0xff);
    int length = quoted_length(word_length(at));
    return parser_fail(parser, at, "expected %s, not \"%.*s\"", wanted, length ? length : 1, at);
}

void parser_move_to(Parser *parser, const char *place)
{
    while (!*parser->expression->fault) {
        parser->at = place += strspn(place, " \t\r\n\f");
        if (strncmp(place, "/*", 2) != 0)
            return;
        const char *end = strstr(place + 2, "*/");
        if (end)
            place = end + 2;
        else
            parser_fail(parser, place, "this comment does not end");
    }
}

bool parser_take(Parser *parser, const char *symbol)
{
    size_t length = strlen(symbol);
    if (strncmp(parser->at, symbol, length) != 0)
        return false;
    parser_move_to(parser, parser->at + length);
    return true;
}

void parser_expect(Parser *parser, char symbol)
{
    if (!parser_take(parser, (char[]){symbol, 0}))
        parser_miss(parser, (char[]){'"', symbol, '"', 0});
}

Parser parser_begin(Expression *expression, const char *text)
{
    Parser parser = {.expression = expression, .text = text};
    expression->node_count = 0;
    expression->fault[0] = 0;
    if (strnlen(text, LIMIT_FORMULA_LENGTH + 1) > LIMIT_FORMULA_LENGTH)
        parser_fail(&parser, text + LIMIT_FORMULA_LENGTH, "over the limit of %d characters",
                    LIMIT_FORMULA_LENGTH);
    parser_move_to(&parser, text);
    return parser;
}

bool parser_end(Parser *parser, Term root)
{
    if (*parser->at)
        parser_miss(parser, "an operator or the end");
    parser->expression->root = root;
    return !*parser->expression->fault;
}

bool parser_descend(Parser *parser)
{
    if (parser->depth == LIMIT_FORMULA_DEPTH) {
        parser_fail(parser, parser->at, "nested over the limit of %d levels", LIMIT_FORMULA_DEPTH);
        return false;
    }
    parser->depth++;
    return true;
}

/* Java's int has 32 bits, and no negative zero. */
static double wrapped(double whole)
{
    return isfinite(whole) ? (int32_t)(uint32_t)(int64_t)fmod(whole, 0x1p32) : whole;
}

static Term folded(Operation operation, TermType type, double a, double b)
{
    /* A double could not hold every product. */
    if (type == TYPE_WHOLE && operation == OP_MULTIPLY && isfinite(a * b))
        return number_term((int32_t)((uint32_t)(int64_t)a * (uint32_t)(int64_t)b), type);
    double value = operate(operation, a, b);
    return number_term(type == TYPE_WHOLE ? wrapped(value) : value, type);
}

/* Follows the order of compile.c: the needier of two operands comes first and a condition last, and
 * a number or an input is used in place. */
static int values_of_node(const Expression *expression, const ExpressionNode *node)
{
    int count = operand_count(node->operation);
    if (count == 1)
        return values_needed(expression, node->operands[0]);
    const Term *pair = &node->operands[count - 2];
    int a = values_needed(expression, pair[0]), b = values_needed(expression, pair[1]);
    bool holds_both = count == 3 || (pair[0].kind == TERM_NODE && pair[1].kind == TERM_NODE);
    int of_pair = a > b ? a : a < b || !holds_both ? b : b + 1;
    int of_condition = count == 3 ? 2 + values_needed(expression, node->operands[0]) : 0;
    return of_pair > of_condition ? of_pair : of_condition;
}

Term parser_join(Parser *parser, const char *place, Operation operation, TermType type,
                 const Term *operands)
{
    int count = operand_count(operation);
    Term first = operands[0], last = operands[count - 1];
    if (first.kind == TERM_NUMBER && operation == OP_SELECT) {
        Term chosen = operands[first.number != 0 ? 1 : 2];
        chosen.type = type;
        return chosen;
    }
    if (first.kind == TERM_NUMBER && last.kind == TERM_NUMBER && operation != OP_COMPLEX_POWER)
        return folded(operation, type, first.number, last.number);

    Expression *expression = parser->expression;
    if (expression->node_count == LIMIT_FORMULA_OPERATIONS)
        return parser_fail(parser, place, "over the limit of %d operations",
                           LIMIT_FORMULA_OPERATIONS);
    ExpressionNode node = {.operation = (int)operation};
    memcpy(node.operands, operands, (size_t)count * sizeof *operands);
    node.values = values_of_node(expression, &node);
    if (node.values > LIMIT_FORMULA_VALUES)
        return parser_fail(parser, place, "over the limit of %d partial results at once",
                           LIMIT_FORMULA_VALUES);
    expression->nodes[expression->node_count] = node;
    return (Term){.kind = TERM_NODE, .type = type, .index = expression->node_count++};
}
