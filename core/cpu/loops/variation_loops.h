/* Wraps each variation of a family in a vector loop. The build writes one small source file for
 * each family, which includes the family's variations and then this. */
#pragma once

#include "cpu/loops/lanes.h"

/* call_resting_z, as a product with a share of 0 or 1, which vectorises. An orbit of JWildfire's
 * goes on after its z has overflowed, and 0 times that would be NaN, so a mask clears it first. */
typedef union {
    real value;
    __typeof__(_Generic((real)0, float : (uint32_t)0, default : (uint64_t)0)) bits;
} RealBits;

KERNEL_FUNCTION RealBits resting_mask_of(real formulas, real share)
{
    RealBits mask = {.bits = 0};
    mask.bits -= !(ARE_JWILDFIRES(formulas) & (share == 0));
    return mask;
}

KERNEL_FUNCTION real masked_depth(real z, RealBits mask)
{
    return (RealBits){.bits = (RealBits){z}.bits & mask.bits}.value;
}

#define LOOP_PARAMETERS                                                                   \
    const VariationCall *call, const real *constants, Points *points, const Vectors *sum, \
        Lanes *lanes, size_t first, size_t count

#define DEFINE_BODY(name, family)                                                          \
    KERNEL_FUNCTION void body_##name(LOOP_PARAMETERS, bool is_nudged)                      \
    {                                                                                      \
        const params_##name p = *(const params_##name *)(constants + call->constants);     \
        const Stage stage = (Stage)(call->flags & CALL_STAGE);                             \
        const real resting_share = call_resting_z(call->flags, xyz(0, 0, 1));              \
        const RealBits resting_mask = resting_mask_of(p.formulas, resting_share);          \
        real *memory = lanes->memory + (size_t)call->memory * LANE_CAPACITY;               \
        Vectors *input = call->flags & CALL_KEEPS_INPUT ? &lanes->main_input : &points->v; \
        const uint32_t *paints = lanes->paints;                                            \
        const float *resources = lanes->resources;                                         \
        FOR_LANES (i, first, count) {                                                      \
            vec3 v = vector_at(&points->v, i);                                             \
            Walker w = {is_nudged ? nudged_random_at(lanes, i) : random_at(lanes, i),      \
                        lanes->own_color[i],                                               \
                        vector_at(sum, i),                                                 \
                        vector_at(input, i),                                               \
                        resting_share * masked_depth(v.z, resting_mask),                   \
                        stage,                                                             \
                        memory + i,                                                        \
                        LANE_CAPACITY,                                                     \
                        points->marks[i],                                                  \
                        paints,                                                            \
                        resources};                                                        \
            vec3 result = apply_##name(p, v, &w);                                          \
            set_vector(input, i, w.input);                                                 \
            set_vector(&lanes->sum, i, plus(w.sum, result));                               \
            lanes->own_color[i] = w.color;                                                 \
            if ((unsigned)traits_##name & (TRAIT_HIDES | TRAIT_PAINTS))                    \
                points->marks[i] = w.marks;                                                \
            lanes->random_state[i] = w.random.state;                                       \
        }                                                                                  \
    }

/* A common variation gets a second copy, from which the compiler drops JWildfire's rules and the
 * nudges. */
#define DEFINE_LOOP(name, family)                                                               \
    VariationLoop TARGETED(loop_##name);                                                        \
    void TARGETED(loop_##name)(LOOP_PARAMETERS)                                                 \
    {                                                                                           \
        const real formulas = ((const params_##name *)(constants + call->constants))->formulas; \
        if ((unsigned)traits_##name & TRAIT_COMMON && !ARE_JWILDFIRES(formulas) &&              \
            !lanes->are_nudged) {                                                               \
            body_##name(call, constants, points, sum, lanes, first, count, false);              \
            return;                                                                             \
        }                                                                                       \
        body_##name(call, constants, points, sum, lanes, first, count, true);                   \
    }

EACH_IN_FAMILY(DEFINE_BODY)
EACH_IN_FAMILY(DEFINE_LOOP)
