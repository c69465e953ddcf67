/* Reads the arithmetic expressions of Java, which JWildfire hands to a compiler. */
#include "base/array.h"
#include "base/c_locale.h"
#include "formula/names.h"

#include <math.h>

typedef enum { ON_NUMBERS, ORDERS, COMPARES, ON_TRUTHS } OperatorKind;

typedef struct {
    const char *symbol;
    int precedence;
    OperatorKind kind;
    Operation operation;
} Operator;

/* clang-format off */

/* A symbol comes before those that it begins with. `>` is `<` with its operands swapped. */
static const Operator OPERATORS[] = {
    {"||", 1, ON_TRUTHS, OP_MAX},
    {"&&", 2, ON_TRUTHS, OP_MIN},
    {"==", 3, COMPARES, OP_EQUAL},     {"!=", 3, COMPARES, OP_UNEQUAL},
    {"<=", 4, ORDERS, OP_AT_MOST},     {"<", 4, ORDERS, OP_LESS},
    {">=", 4, ORDERS, OP_AT_MOST},     {">", 4, ORDERS, OP_LESS},
    {"+", 5, ON_NUMBERS, OP_ADD},      {"-", 5, ON_NUMBERS, OP_SUBTRACT},
    {"*", 6, ON_NUMBERS, OP_MULTIPLY}, {"/", 6, ON_NUMBERS, OP_DIVIDE},
    {"%", 6, ON_NUMBERS, OP_REMAINDER},
};

/* What else Java has, by how it begins. */
static const struct {
    const char *symbol, *what;
} REFUSED[] = {
    {";", "statements"},     {"{", "statements"},      {"}", "statements"},
    {"=", "assignments"},    {"+=", "assignments"},    {"-=", "assignments"},
    {"*=", "assignments"},   {"/=", "assignments"},    {"%=", "assignments"},
    {"++", "increments"},    {"--", "decrements"},     {"//", "line comments"},
    {"<<", "bit operators"}, {">>", "bit operators"},  {"~", "bit operators"},
    {"&", "bit operators"},  {"|", "bit operators"},   {"[", "arrays"},
    {"\"", "strings"},       {"'", "characters"},
    {"^", "bit operators; a power is pow(a, b)"},
};

/* clang-format on */

static Term read_expression(Parser *parser, const ExpressionScope *scope);

static bool begins_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* The operator that stands here, if any. Fails if it is one that formulas do not have. */
static const Operator *peek_operator(Parser *parser)
{
    const char *at = parser->at;
    const Operator *found = NULL;
    for (int i = 0; i < COUNT_OF(OPERATORS) && !found; i++)
        if (begins_with(at, OPERATORS[i].symbol))
            found = &OPERATORS[i];
    if (found && found->symbol[1])
        return found;
    for (int i = 0; i < COUNT_OF(REFUSED); i++)
        if (begins_with(at, REFUSED[i].symbol)) {
            parser_fail(parser, at, "\"%s\": a formula has no %s", REFUSED[i].symbol,
                        REFUSED[i].what);
            return NULL;
        }
    return found;
}

static void require(Parser *parser, const char *place, Term term, bool truth)
{
    if ((term.type == TYPE_TRUTH) != truth)
        parser_fail(parser, place, "%s",
                    truth ? "this needs a condition, not a number"
                          : "this needs a number, not a condition");
}

static TermType common_type(Term a, Term b)
{
    return a.type == b.type ? a.type : TYPE_REAL;
}

static Term read_number(Parser *parser)
{
    const char *start = parser->at;
    bool is_hex = start[0] == '0' && (start[1] == 'x' || start[1] == 'X');
    char after_digits = start[strspn(start, "0123456789")];
    bool is_whole = is_hex || !after_digits || !strchr(".eEfFdD", after_digits);

    locale_t locale = c_locale_enter();
    if (!locale)
        return parser_fail(parser, start, "out of memory");
    char *end;
    double number = is_whole ? (double)strtoull(start, &end, 0) : strtod(start, &end);
    if (!is_whole && (*end == 'f' || *end == 'F'))
        number = (double)strtof(start, NULL);
    c_locale_leave(locale);

    end += !is_whole && *end && strchr("fFdD", *end);
    int length = (int)(end - start) + word_length(end);
    if (word_length(end) > 0)
        return parser_fail(parser, start, "\"%.*s\" is not an int or a double",
                           quoted_length(length), start);
    if (is_whole ? number > INT32_MAX : isinf(number))
        return parser_fail(parser, start, "\"%.*s\" is too large for %s", quoted_length(length),
                           start, is_whole ? "an int" : "its type");
    parser_move_to(parser, end);
    return number_term(number, is_whole ? TYPE_WHOLE : TYPE_REAL);
}

/* From after the opening bracket. */
static Term read_call(Parser *parser, const ExpressionScope *scope, const char *name, int length)
{
    const Function *function = find_function(name, length);
    if (!function)
        return parser_fail(parser, name, "\"%.*s\": %s", quoted_length(length), name,
                           memchr(name, '.', (size_t)length) ? "a formula cannot call this method"
                                                             : "there is no such function");
    Term arguments[2] = {0};
    int count = 0, wanted = operand_count(function->operation);
    bool are_whole = true;
    do {
        const char *place = parser->at;
        arguments[count] = read_expression(parser, scope);
        require(parser, place, arguments[count], false);
        are_whole &= arguments[count].type == TYPE_WHOLE;
    } while (++count < wanted && parser_take(parser, ","));
    if (*parser->at == (count < wanted ? ')' : ','))
        return parser_fail(parser, name, "%.*s takes %s", length, name,
                           wanted == 1 ? "one argument" : "two arguments");
    parser_expect(parser, ')');
    if (function->signature == TAKES_WHOLE && !are_whole)
        return parser_fail(parser, name, "%.*s takes only ints", length, name);

    Operation operation = function->operation;
    if (operation == OP_POWER && arguments[1].kind == TERM_NUMBER && arguments[1].number == 2)
        operation = OP_SQUARE;
    bool is_whole =
        function->signature == GIVES_WHOLE || (function->signature != GIVES_REAL && are_whole);
    return parser_join(parser, name, operation, is_whole ? TYPE_WHOLE : TYPE_REAL, arguments);
}

static Term read_name(Parser *parser, const ExpressionScope *scope)
{
    const char *name = parser->at;
    int length = word_length(name);
    parser_move_to(parser, name + length);
    if (parser_take(parser, "("))
        return read_call(parser, scope, name, length);
    Term value;
    if (find_value(name, length, scope, &value))
        return value;
    return parser_fail(parser, name, "\"%.*s\": there is no such variable or constant",
                       quoted_length(length), name);
}

static Term read_operand(Parser *parser, const ExpressionScope *scope);

/* What follows a sign, a negation or a cast. */
static Term read_prefixed(Parser *parser, const ExpressionScope *scope, const char *prefix,
                          bool truth)
{
    if (!parser_descend(parser))
        return number_term(0, TYPE_REAL);
    Term term = read_operand(parser, scope);
    parser->depth--;
    require(parser, prefix, term, truth);
    return term;
}

static bool take_cast(Parser *parser, const char *type)
{
    if (word_length(parser->at) != (int)strlen(type) || !parser_take(parser, type))
        return false;
    parser_expect(parser, ')');
    return true;
}

/* From after the opening bracket, which is at `place`. */
static Term read_bracket(Parser *parser, const ExpressionScope *scope, const char *place)
{
    if (take_cast(parser, "int")) {
        Term term = read_prefixed(parser, scope, place, false);
        return parser_join(parser, place, OP_TO_INT, TYPE_WHOLE, &term);
    }
    if (take_cast(parser, "double")) {
        Term term = read_prefixed(parser, scope, place, false);
        term.type = TYPE_REAL;
        return term;
    }
    Term term = read_expression(parser, scope);
    parser_expect(parser, ')');
    return term;
}

static Term read_operand(Parser *parser, const ExpressionScope *scope)
{
    peek_operator(parser);
    const char *place = parser->at;
    if (parser_take(parser, "+"))
        return read_prefixed(parser, scope, place, false);
    if (parser_take(parser, "-")) {
        Term term = read_prefixed(parser, scope, place, false);
        return parser_join(parser, place, OP_NEGATE, term.type, &term);
    }
    if (parser_take(parser, "!")) {
        Term pair[] = {read_prefixed(parser, scope, place, true), number_term(0, TYPE_TRUTH)};
        return parser_join(parser, place, OP_EQUAL, TYPE_TRUTH, pair);
    }
    if (parser_take(parser, "("))
        return read_bracket(parser, scope, place);
    if (is_digit(place[*place == '.']))
        return read_number(parser);
    if (word_length(place) > 0)
        return read_name(parser, scope);
    return parser_miss(parser, "a value");
}

static Term combine(Parser *parser, const char *place, const Operator *infix, Term a, Term b)
{
    bool truths = infix->kind == ON_TRUTHS || (infix->kind == COMPARES && a.type == TYPE_TRUTH);
    require(parser, place, a, truths);
    require(parser, place, b, truths);

    TermType type = infix->kind == ON_NUMBERS ? common_type(a, b) : TYPE_TRUTH;
    Operation operation = infix->operation;
    if (type == TYPE_WHOLE && (operation == OP_DIVIDE || operation == OP_REMAINDER)) {
        if (b.kind == TERM_NUMBER && b.number == 0)
            return parser_fail(parser, place, "an int is divided by zero");
        operation = operation == OP_DIVIDE ? OP_WHOLE_QUOTIENT : OP_WHOLE_REMAINDER;
    }
    bool swaps = *infix->symbol == '>';
    return parser_join(parser, place, operation, type, (Term[]){swaps ? b : a, swaps ? a : b});
}

/* Operands, and the operators between them that bind tighter than `precedence`. */
static Term read_chain(Parser *parser, const ExpressionScope *scope, int precedence)
{
    Term left = read_operand(parser, scope);
    const Operator *infix;
    while ((infix = peek_operator(parser)) && infix->precedence > precedence) {
        const char *place = parser->at;
        parser_take(parser, infix->symbol);
        left = combine(parser, place, infix, left, read_chain(parser, scope, infix->precedence));
    }
    return left;
}

static Term read_conditional(Parser *parser, const ExpressionScope *scope)
{
    Term parts[3] = {read_chain(parser, scope, 0)};
    const char *place = parser->at;
    if (!parser_take(parser, "?"))
        return parts[0];
    require(parser, place, parts[0], true);
    parts[1] = read_expression(parser, scope);
    parser_expect(parser, ':');
    parts[2] = read_expression(parser, scope);
    require(parser, place, parts[2], parts[1].type == TYPE_TRUTH);
    return parser_join(parser, place, OP_SELECT, common_type(parts[1], parts[2]), parts);
}

static Term read_expression(Parser *parser, const ExpressionScope *scope)
{
    if (!parser_descend(parser))
        return number_term(0, TYPE_REAL);
    Term term = read_conditional(parser, scope);
    parser->depth--;
    return term;
}

bool expression_read(Expression *expression, const char *text, const ExpressionScope *scope)
{
    Parser parser = parser_begin(expression, text);
    Term root = read_conditional(&parser, scope);
    if (root.type == TYPE_TRUTH)
        parser_fail(&parser, text, "the formula is a condition, not a number");
    return parser_end(&parser, root);
}
