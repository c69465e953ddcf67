/* What the readers of both kinds of formula share: a place in the text, and a growing tree.
 * After a fault the text seems to end, so a reader unwinds without a check of its own. */
#pragma once

#define REAL_IS_DOUBLE 1
#include "formula/expression.h"
#include "kernel/operations.h"

typedef struct {
    Expression *expression;
    const char *text, *at; /* `at` is past any blanks */
    int depth;
} Parser;

Parser parser_begin(Expression *expression, const char *text);

/* Makes `root` the result, if the text ends here. Returns false if there is a fault. */
bool parser_end(Parser *parser, Term root);

/* Keeps the first fault. Returns a zero to stand in for what could not be read. */
__attribute__((format(printf, 3, 4))) Term parser_fail(Parser *parser, const char *place,
                                                       const char *format, ...);

/* Fails with what stands here in place of `wanted`. */
Term parser_miss(Parser *parser, const char *wanted);

void parser_move_to(Parser *parser, const char *place);
bool parser_take(Parser *parser, const char *symbol);
void parser_expect(Parser *parser, char symbol);

/* Goes a level deeper, or fails at the limit. Whoever succeeds lowers `depth` again. */
bool parser_descend(Parser *parser);

/* An operation on one, two or three operands, or its value if they are numbers. */
Term parser_join(Parser *parser, const char *place, Operation operation, TermType type,
                 const Term *operands);

static inline Term number_term(double number, TermType type)
{
    return (Term){.kind = TERM_NUMBER, .type = type, .number = number};
}

static inline Term input_term(int index, TermType type)
{
    return (Term){.kind = TERM_INPUT, .type = type, .index = index};
}

static inline int operand_count(Operation operation)
{
    return operation == OP_SELECT ? 3 : operation < OP_NEGATE ? 2 : 1;
}

static inline int values_needed(const Expression *expression, Term term)
{
    return term.kind == TERM_NODE ? expression->nodes[term.index].values : 1;
}

static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* The length of the name or number that begins here, dots included. */
int word_length(const char *text);

/* How much of a word a message quotes. */
static inline int quoted_length(int length)
{
    return length < 32 ? length : 32;
}
