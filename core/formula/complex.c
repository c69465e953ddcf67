/* Reads the formulas of JWildfire's escape-time fractals. They have no precedence: each operation
 * stands in brackets of its own, and JWildfire makes something else of any other text. */
#include "formula/parser.h"

#include <string.h>

enum { INPUT_Z, INPUT_C, INPUT_I };

static Term read_operand(Parser *parser, double n);

static Term read_number(Parser *parser)
{
    const char *at = parser->at;
    double number = 0, scale = 1;
    for (; is_digit(*at); at++)
        number = 10 * number + (*at - '0');
    if (*at == '.')
        for (at++; is_digit(*at); at++)
            number += (*at - '0') * (scale /= 10);
    parser_move_to(parser, at);
    return number_term(number, TYPE_REAL);
}

/* x and y are the parts of z, and a and b those of c. */
static Term read_letter(Parser *parser, double n)
{
    const char *place = parser->at;
    if (word_length(place) != 1 || !strchr("zcinxyab", *place))
        return parser_miss(parser, "a number, a bracket or one of z, c, i, n, x, y, a, b");
    parser_move_to(parser, place + 1);
    if (*place == 'n')
        return number_term(n, TYPE_REAL);
    int index = strchr("zxy", *place) ? INPUT_Z : *place == 'i' ? INPUT_I : INPUT_C;
    Term input = input_term(index, TYPE_REAL);
    if (strchr("zci", *place))
        return input;
    Operation part = strchr("xa", *place) ? OP_REAL_PART : OP_IMAGINARY_PART;
    return parser_join(parser, place, part, TYPE_REAL, &input);
}

/* From after the opening bracket. */
static Term read_operation(Parser *parser, double n)
{
    static const char SYMBOLS[] = "+-*/^";
    static const Operation OPERATIONS[] = {OP_ADD, OP_SUBTRACT, OP_MULTIPLY, OP_DIVIDE,
                                           OP_COMPLEX_POWER};
    if (!parser_descend(parser))
        return number_term(0, TYPE_REAL);
    Term pair[2] = {read_operand(parser, n)};
    const char *place = parser->at, *symbol = *place ? strchr(SYMBOLS, *place) : NULL;
    if (!symbol)
        return parser_miss(parser, "one of + - * / ^");
    parser_move_to(parser, place + 1);
    pair[1] = read_operand(parser, n);
    parser->depth--;
    if (!parser_take(parser, ")"))
        return parser_miss(parser, "\")\" after one operation");
    return parser_join(parser, place, OPERATIONS[symbol - SYMBOLS], TYPE_REAL, pair);
}

/* A superscript 2 or 3, in UTF-8 or in Latin-1. 0 if there is none. */
static int take_superscript(Parser *parser)
{
    if (parser_take(parser, "\xc2\xb2") || parser_take(parser, "\xb2"))
        return 2;
    return parser_take(parser, "\xc2\xb3") || parser_take(parser, "\xb3") ? 3 : 0;
}

static Term read_operand(Parser *parser, double n)
{
    const char *place = parser->at;
    Term term = parser_take(parser, "(")         ? read_operation(parser, n)
                : is_digit(place[*place == '.']) ? read_number(parser)
                                                 : read_letter(parser, n);
    for (int power; (power = take_superscript(parser));)
        term = parser_join(parser, place, OP_COMPLEX_POWER, TYPE_REAL,
                           (Term[]){term, number_term(power, TYPE_REAL)});
    return term;
}

bool expression_read_complex(Expression *expression, const char *text, double n)
{
    Parser parser = parser_begin(expression, text);
    Term root = read_operand(&parser, n);
    if (*parser.at)
        parser_miss(&parser, "the end, as each operation needs its own brackets");
    return parser_end(&parser, root);
}
