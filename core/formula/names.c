#include "formula/names.h"

#include "base/array.h"

/* clang-format off */

/* These go with or without "Math.". */
static const Function COMMON_FUNCTIONS[] = {
    {"sin", OP_SIN, GIVES_REAL},     {"cos", OP_COS, GIVES_REAL},     {"tan", OP_TAN, GIVES_REAL},
    {"asin", OP_ASIN, GIVES_REAL},   {"acos", OP_ACOS, GIVES_REAL},   {"atan", OP_ATAN, GIVES_REAL},
    {"sinh", OP_SINH, GIVES_REAL},   {"cosh", OP_COSH, GIVES_REAL},   {"tanh", OP_TANH, GIVES_REAL},
    {"exp", OP_EXP, GIVES_REAL},     {"log", OP_LOG, GIVES_REAL},     {"pow", OP_POWER, GIVES_REAL},
    {"log10", OP_LOG10, GIVES_REAL}, {"atan2", OP_ATAN2, GIVES_REAL}, {"sqrt", OP_SQRT, GIVES_REAL},
    {"floor", OP_FLOOR, GIVES_REAL}, {"rint", OP_RINT, GIVES_REAL},
};

static const Function OTHER_FUNCTIONS[] = {
    {"fabs", OP_ABS, GIVES_REAL},          {"sqr", OP_SQUARE, GIVES_REAL},
    {"min", OP_MIN, GIVES_REAL},           {"max", OP_MAX, GIVES_REAL},
    {"round", OP_ROUND, GIVES_REAL},       {"trunc", OP_TRUNC, GIVES_REAL},
    {"frac", OP_FRAC, GIVES_REAL},         {"fmod", OP_REMAINDER, GIVES_REAL},
    {"acosh", OP_ACOSH, GIVES_REAL},       {"erf", OP_ERF, GIVES_REAL},
    {"lgamma", OP_LGAMMA, GIVES_REAL},     {"sign", OP_SIGN, GIVES_WHOLE},
    {"iMin", OP_MIN, TAKES_WHOLE},         {"iMax", OP_MAX, TAKES_WHOLE},
    {"iabs", OP_ABS, TAKES_WHOLE},         {"Math.abs", OP_ABS, KEEPS_WHOLE},
    {"Math.min", OP_MIN, KEEPS_WHOLE},     {"Math.max", OP_MAX, KEEPS_WHOLE},
    {"Math.round", OP_ROUND, GIVES_WHOLE}, {"Math.ceil", OP_CEIL, GIVES_REAL},
    {"Math.signum", OP_SIGNUM, GIVES_REAL}, {"Math.hypot", OP_HYPOT, GIVES_REAL},
};

#define EULER 2.7182818284590452354

static const struct {
    const char *name;
    double number;
    TermType type;
} CONSTANTS[] = {
    {"pi", PI, TYPE_REAL},         {"M_PI", PI, TYPE_REAL},         {"Math.PI", PI, TYPE_REAL},
    {"M_2PI", TAU, TYPE_REAL},     {"M_PI_2", PI / 2, TYPE_REAL},   {"M_PI_4", PI / 4, TYPE_REAL},
    {"M_1_PI", 1 / PI, TYPE_REAL}, {"M_1_2PI", 1 / TAU, TYPE_REAL}, {"M_2_PI", 2 / PI, TYPE_REAL},
    {"M_E", EULER, TYPE_REAL},     {"M_LOG2E", 1 / LN2, TYPE_REAL}, {"Math.E", EULER, TYPE_REAL},
    {"M_SQRT2", SQRT2, TYPE_REAL}, {"C_255", 255, TYPE_REAL},
    {"EPSILON", 1e-8, TYPE_REAL},  {"SMALL_EPSILON", 1e-300, TYPE_REAL},
    {"TRUE", 1, TYPE_WHOLE},       {"FALSE", 0, TYPE_WHOLE},
    {"true", 1, TYPE_TRUTH},       {"false", 0, TYPE_TRUTH},
};

/* clang-format on */

static bool is_named(const char *word, int length, const char *name)
{
    return name && strncmp(word, name, (size_t)length) == 0 && !name[length];
}

const Function *find_function(const char *word, int length)
{
    int prefix = strncmp(word, "Math.", 5) == 0 ? 5 : 0;
    for (int i = 0; i < COUNT_OF(COMMON_FUNCTIONS); i++)
        if (is_named(word + prefix, length - prefix, COMMON_FUNCTIONS[i].name))
            return &COMMON_FUNCTIONS[i];
    for (int i = 0; i < COUNT_OF(OTHER_FUNCTIONS); i++)
        if (is_named(word, length, OTHER_FUNCTIONS[i].name))
            return &OTHER_FUNCTIONS[i];
    return NULL;
}

bool find_value(const char *word, int length, const ExpressionScope *scope, Term *value)
{
    for (int i = 0; i < EXPRESSION_MAX_INPUTS; i++)
        if (is_named(word, length, scope->inputs[i])) {
            *value = input_term(i, scope->is_whole[i] ? TYPE_WHOLE : TYPE_REAL);
            return true;
        }
    char param[] = "param_a";
    for (int i = 0; i < scope->param_count; i++, param[6]++)
        if (is_named(word, length, param)) {
            *value = number_term(scope->params[i], TYPE_REAL);
            return true;
        }
    for (int i = 0; i < COUNT_OF(CONSTANTS); i++)
        if (is_named(word, length, CONSTANTS[i].name)) {
            *value = number_term(CONSTANTS[i].number, CONSTANTS[i].type);
            return true;
        }
    return false;
}
