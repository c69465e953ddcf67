/* Runs the instructions that core/formula makes of a formula. They have no jumps, so all lanes take
 * the same path, and a run is as long as its table. */
#pragma once

#include "kernel/operations.h"
#include "variations/shared/complex.h"

/* The top is the first. A push moves every value, since a GPU can keep an array in registers only
 * if no index is variable. A real value is an `x`, and the compiler drops the rest. */
typedef struct {
    vec3 values[OPERAND_STACK_SIZE];
} OperandStack;

KERNEL_FUNCTION void push_operand(OperandStack *stack, vec3 value)
{
    vec3 *s = stack->values;
    s[7] = s[6], s[6] = s[5], s[5] = s[4], s[4] = s[3], s[3] = s[2], s[2] = s[1], s[1] = s[0];
    s[0] = value;
}

/* Takes the value under the top. */
KERNEL_FUNCTION vec3 pull_operand(OperandStack *stack)
{
    vec3 *s = stack->values, value = s[1];
    s[1] = s[2], s[2] = s[3], s[3] = s[4], s[4] = s[5], s[5] = s[6], s[6] = s[7];
    return value;
}

STATIC_ASSERT(OPERAND_STACK_SIZE == 8, "push_operand and pull_operand must move them all");

/* JWildfire takes any whole exponent under 2 for 4. */
KERNEL_FUNCTION vec3 escape_formula_power(vec3 base, real exponent)
{
    if (exponent != r_floor(exponent) || exponent > 65536)
        return c_pow(base, exponent);
    vec3 power = c_number(1, 0);
    for (int32_t rest = exponent < 2 ? 4 : (int32_t)exponent; rest > 0; rest >>= 1) {
        if (rest & 1)
            power = c_mul(power, base);
        base = c_square(base);
    }
    return power;
}

KERNEL_FUNCTION vec3 operate_on_complex(Operation operation, vec3 a, vec3 b)
{
    /* clang-format off */
    switch (operation) {
    case OP_ADD:           return plus(a, b);
    case OP_SUBTRACT:      return minus(a, b);
    case OP_MULTIPLY:      return c_mul(a, b);
    case OP_DIVIDE:        return scaled(c_mul(a, c_conj(b)), 1 / norm2(b));
    case OP_COMPLEX_POWER: return escape_formula_power(a, b.x);
    case OP_REAL_PART:     return c_number(a.x, 0);
    default:               return c_number(0, a.y);
    }
    /* clang-format on */
}

KERNEL_FUNCTION OperandStack run_instructions(const float *code, real size, vec3 first, vec3 second,
                                              vec3 third, bool is_complex)
{
    vec3 zero = c_number(0, 0);
    OperandStack stack = {{zero, zero, zero, zero, zero, zero, zero, zero}};
    for (const float *end = code + (int32_t)size; code < end; code += INSTRUCTION_SIZE) {
        int32_t instruction = (int32_t)code[0], source = instruction & SOURCE_MASK;
        Operation operation = (Operation)(instruction & OPERATION_MASK);
        bool swaps = (instruction & SWAPS_OPERANDS) != 0;

        vec3 operand = c_number(REAL_IS_DOUBLE ? (real)code[1] + (real)code[2] : (real)code[1], 0);
        if (source == FROM_STACK)
            operand = pull_operand(&stack);
        else if (source == FROM_INPUT)
            operand = first;
        else if (source == FROM_INPUT + NEXT_INPUT)
            operand = second;
        else if (source != FROM_NUMBER)
            operand = third;

        vec3 top = stack.values[0], a = top, b = operand;
        if (swaps)
            a = operand, b = top;
        if (operation == OP_LOAD) {
            push_operand(&stack, operand);
        } else if (is_complex) {
            stack.values[0] = operate_on_complex(operation, a, b);
        } else if (operation == OP_SELECT) {
            real earlier = pull_operand(&stack).x;
            stack.values[0].x = (top.x != 0) == swaps ? earlier : operand.x;
        } else {
            stack.values[0].x = operate(operation, a.x, b.x);
        }
    }
    return stack;
}

/* The values of three formulas that follow each other. That of a single one is `z`. */
KERNEL_FUNCTION vec3 evaluate_formulas(const float *code, real size, vec3 inputs)
{
    OperandStack stack = run_instructions(code, size, c_number(inputs.x, 0), c_number(inputs.y, 0),
                                          c_number(inputs.z, 0), false);
    return xyz(stack.values[2].x, stack.values[1].x, stack.values[0].x);
}

KERNEL_FUNCTION real evaluate_formula(const float *code, real size, vec3 inputs)
{
    return evaluate_formulas(code, size, inputs).z;
}

KERNEL_FUNCTION vec3 evaluate_complex_formula(const float *code, real size, vec3 z, vec3 c)
{
    vec3 value = run_instructions(code, size, z, c, c_number(0, 1), true).values[0];
    return c_number(value.x, value.y);
}
