/* The operations of a formula that a flame gives as text, and how a table holds them.
 * core/formula writes such tables, and variations/shared/evaluator.h runs them. */
#pragma once

#include "kernel/real.h"

/* Truth is 1 or 0. */
typedef enum {
    OP_LOAD,   /* pushes its operand */
    OP_SELECT, /* of a condition and two values */
    /* Of two values. */
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_REMAINDER,
    OP_WHOLE_QUOTIENT,
    OP_WHOLE_REMAINDER,
    OP_POWER,
    OP_ATAN2,
    OP_HYPOT,
    OP_MIN,
    OP_MAX,
    OP_LESS,
    OP_AT_MOST,
    OP_EQUAL,
    OP_UNEQUAL,
    OP_COMPLEX_POWER,
    /* Of one value. */
    OP_NEGATE,
    OP_ABS,
    OP_SIGN,
    OP_SIGNUM, /* which keeps NaN */
    OP_SQUARE,
    OP_SQRT,
    OP_FLOOR,
    OP_CEIL,
    OP_RINT,
    OP_ROUND,
    OP_TRUNC,
    OP_FRAC,
    OP_TO_INT,
    OP_EXP,
    OP_LOG,
    OP_LOG10,
    OP_SIN,
    OP_COS,
    OP_TAN,
    OP_ASIN,
    OP_ACOS,
    OP_ATAN,
    OP_SINH,
    OP_COSH,
    OP_TANH,
    OP_ACOSH,
    OP_ERF,
    OP_LGAMMA,
    OP_REAL_PART,
    OP_IMAGINARY_PART, /* which stays imaginary */
} Operation;

/* An instruction replaces the top of a stack by an operation on that and an operand. It is three
 * floats: a code, a number, and what the number lost in becoming a float. The code is the sum of an
 * Operation, a source of the operand, and perhaps SWAPS_OPERANDS. */
enum {
    INSTRUCTION_SIZE = 3,
    OPERATION_MASK = 63,
    FROM_NUMBER = 0 << 6,
    FROM_STACK = 1 << 6,
    FROM_INPUT = 2 << 6, /* the first of three */
    NEXT_INPUT = 1 << 6,
    SOURCE_MASK = 7 << 6,
    SWAPS_OPERANDS = 1 << 9,
};

/* The stack has room for a formula's values above the results of two earlier formulas. */
enum { LIMIT_FORMULA_VALUES = 6, OPERAND_STACK_SIZE = LIMIT_FORMULA_VALUES + 2 };

#define INT_REACH R(2147483648.0)

/* The half keeps a GPU's inexact division from falling short of a whole quotient. */
KERNEL_FUNCTION real whole_quotient(real a, real b)
{
    return r_trunc((a + r_copysign(R(0.5), a)) / b);
}

/* Stirling's series, which a small argument reaches by eight steps of the recurrence. The C
 * library's function would write to a global variable. */
KERNEL_FUNCTION real stirling_log_gamma(real x)
{
    real product = x * (x + 1) * (x + 2) * (x + 3) * (x + 4) * (x + 5) * (x + 6) * (x + 7);
    real far = x < 8 ? x + 8 : x, s = 1 / (far * far);
    real series = (R(1.0 / 12) - s * (R(1.0 / 360) - s * (R(1.0 / 1260) - s / 1680))) / far;
    real of_far = (far - R(0.5)) * r_log(far) - far + R(0.91893853320467274) + series;
    return x < 8 ? of_far - r_log(product) : of_far;
}

/* On real numbers, by Java's rules. An operation of one value ignores `b`. */
KERNEL_FUNCTION real operate(Operation operation, real a, real b)
{
    /* clang-format off */
    switch (operation) {
    case OP_ADD:             return a + b;
    case OP_SUBTRACT:        return a - b;
    case OP_MULTIPLY:        return a * b;
    case OP_DIVIDE:          return a / b;
    case OP_REMAINDER:       return r_fmod(a, b);
    case OP_WHOLE_QUOTIENT:  return whole_quotient(a, b);
    case OP_WHOLE_REMAINDER: return a - b * whole_quotient(a, b);
    case OP_POWER:           return r_pow(a, b);
    case OP_ATAN2:           return r_atan2(a, b);
    case OP_HYPOT:           return r_hypot(a, b);
    case OP_MIN:             return a < b || a != a ? a : b;
    case OP_MAX:             return a > b || a != a ? a : b;
    case OP_LESS:            return a < b ? R(1) : R(0);
    case OP_AT_MOST:         return a <= b ? R(1) : R(0);
    case OP_EQUAL:           return a == b ? R(1) : R(0);
    case OP_UNEQUAL:         return a != b ? R(1) : R(0);
    case OP_NEGATE:          return -a;
    case OP_ABS:             return r_abs(a);
    case OP_SIGN:            return r_sign(a);
    case OP_SIGNUM:          return a == a ? r_sign(a) : a;
    case OP_SQUARE:          return a * a;
    case OP_SQRT:            return r_sqrt(a);
    case OP_FLOOR:           return r_floor(a);
    case OP_CEIL:            return r_ceil(a);
    case OP_RINT:            return r_rint(a);
    case OP_ROUND:           return a == a ? r_floor(a + R(0.5)) : 0;
    case OP_TRUNC:           return r_trunc(a);
    case OP_FRAC:            return a - r_trunc(a);
    case OP_TO_INT:          return a == a ? r_trunc(r_clamp(a, -INT_REACH, INT_REACH - 1)) : 0;
    case OP_EXP:             return r_exp(a);
    case OP_LOG:             return r_log(a);
    case OP_LOG10:           return LIBM(log10)(a);
    case OP_SIN:             return r_sin(a);
    case OP_COS:             return r_cos(a);
    case OP_TAN:             return r_tan(a);
    case OP_ASIN:            return r_asin(a);
    case OP_ACOS:            return r_acos(a);
    case OP_ATAN:            return r_atan(a);
    case OP_SINH:            return r_sinh(a);
    case OP_COSH:            return r_cosh(a);
    case OP_TANH:            return r_tanh(a);
    case OP_ACOSH:           return r_log(a + r_sqrt((a - 1) * (a + 1)));
    case OP_ERF:             return LIBM(erf)(a);
    case OP_LGAMMA:          return stirling_log_gamma(a);
    default:                 return a;
    }
    /* clang-format on */
}
