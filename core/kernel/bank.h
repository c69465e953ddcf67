/* A bank: points of ordinary orbits, each with the steps that led to it. A step's random numbers
 * follow from its place, so only its xform is stored.
 *
 * The driver is one of step.h's, whose apply_picked_xforms takes each lane's own `xform`. */
#pragma once

#include "kernel/aim.h"
#include "kernel/step.h"

/* A pick is an xform's index, with this bit if the step is not plotted. */
enum { PICK_HIDDEN = 1 << XFORM_BITS };

/* A place is a step's row times BANK_LANES, plus an orbit's number. */
typedef struct {
    uint32_t key;
    BankShape shape;
    uint32_t first_row; /* that has points */
    uint32_t count;     /* of the points */
    real *x, *y, *z, *color;
    uint32_t *marks, *cargo[2];
    uint16_t *picks; /* by place */
} Bank;

/* In `memory` of bank_size. */
KERNEL_FUNCTION Bank bank_in(void *memory, BankShape shape, uint64_t seed)
{
    Bank bank;
    bank.key = (uint32_t)(seed >> 32);
    bank.shape = shape;
    bank.first_row = shape.past + multiply_high((uint32_t)seed, shape.stride);
    bank.count = BANK_LANES * shape.rows;
    bank.x = (real *)memory;
    bank.y = bank.x + bank.count;
    bank.z = bank.y + bank.count;
    bank.color = bank.z + bank.count;
    bank.marks = (uint32_t *)(bank.color + bank.count);
    bank.cargo[0] = bank.marks + bank.count;
    bank.cargo[1] = bank.cargo[0] + bank.count;
    bank.picks = (uint16_t *)(bank.cargo[1] + bank.count);
    return bank;
}

KERNEL_FUNCTION uint32_t place_of_point(const Bank *bank, uint32_t point)
{
    return (bank->first_row + point / BANK_LANES * bank->shape.stride) * BANK_LANES +
           point % BANK_LANES;
}

KERNEL_FUNCTION uint32_t xform_at(const Bank *bank, uint32_t place)
{
    return bank->picks[place] % PICK_HIDDEN;
}

/* Of the step that led to a place, and of the sample that is taken there. */
KERNEL_FUNCTION uint32_t step_key(const Bank *bank, uint32_t place)
{
    return mix_bits(mix_bits(place) + bank->key);
}

KERNEL_FUNCTION uint32_t sample_key(const Bank *bank, uint32_t place)
{
    return mix_bits(mix_bits(~place) + bank->key);
}

KERNEL_FUNCTION Random random_of_key(uint32_t key)
{
    return random_from(key, key * 0x9e3779b1u >> 7 | 1u);
}

STEP_FUNCTION void pick_steps(Driver *driver, const Bank bank, const AliasColumn *alias_table,
                              uint32_t row_start)
{
    const uint32_t count = driver->program->xform_count;
    const uint32_t row_bits = driver->needs & NEEDS_XAOS ? HISTORY_ROW : 0;
    EACH_LANE (driver, lane) {
        uint32_t key = step_key(&bank, row_start + lane->number);
        lane->xform = choose_xform(alias_table, count, lane->history & row_bits, key);
        lane->random = random_of_key(key);
        lane->opacity.code = 0;
    }
}

STEP_FUNCTION void deposit_points(Driver *driver, const Bank bank, uint64_t start)
{
    EACH_LANE (driver, lane) {
        bank.x[start + lane->number] = lane->point.v.x;
        bank.y[start + lane->number] = lane->point.v.y;
        bank.color[start + lane->number] = lane->point.color;
    }
    if (driver->needs & NEEDS_Z) {
        EACH_LANE (driver, lane)
            bank.z[start + lane->number] = lane->point.v.z;
    }
    if (driver->needs & (NEEDS_MARKS | NEEDS_MODS)) {
        EACH_LANE (driver, lane) {
            bank.marks[start + lane->number] = lane->point.marks;
            bank.cargo[0][start + lane->number] = lane->cargo.words[0];
            bank.cargo[1][start + lane->number] = lane->cargo.words[1];
        }
    }
}

/* Each lane takes the point `at`, which is an expression in `lane`. */
#define WITHDRAW_POINTS(driver, bank, at)                   \
    EACH_LANE (driver, lane) {                              \
        lane->point.v = xyz((bank).x[at], (bank).y[at], 0); \
        lane->point.color = (bank).color[at];               \
        lane->history = 0;                                  \
    }                                                       \
    if ((driver)->needs & NEEDS_Z) {                        \
        EACH_LANE (driver, lane)                            \
            lane->point.v.z = (bank).z[at];                 \
    }                                                       \
    if ((driver)->needs & (NEEDS_MARKS | NEEDS_MODS)) {     \
        EACH_LANE (driver, lane) {                          \
            lane->point.marks = (bank).marks[at];           \
            lane->cargo.words[0] = (bank).cargo[0][at];     \
            lane->cargo.words[1] = (bank).cargo[1][at];     \
        }                                                   \
    }

/* The driver has a lane for each of the bank's orbits. */
STEP_FUNCTION void fill_bank(Driver *driver, const Bank bank, const AliasColumn *alias_table)
{
    const Program *program = driver->program;
    EACH_LANE (driver, lane) {
        lane->random = random_stream(bank.key, lane->number);
        lane->point = point_start(program, &lane->random);
        lane->history = lane->cargo.words[0] = lane->cargo.words[1] = 0;
    }
    const int32_t past = (int32_t)bank.shape.past;
    uint32_t points = 0;
    for (int32_t row = past - (int32_t)program->warm_up;
         row < past + (int32_t)bank_steps(bank.shape); row++) {
        const uint32_t place = (uint32_t)row * BANK_LANES;
        pick_steps(driver, bank, alias_table, place);
        step_orbit(driver);
        if (row >= 0) {
            uint16_t *picks = bank.picks + place;
            EACH_LANE (driver, lane)
                picks[lane->number] =
                    (uint16_t)(lane->xform + (lane->opacity.code < 0 ? PICK_HIDDEN : 0));
        }
        if (points < bank.count && place == place_of_point(&bank, points)) {
            deposit_points(driver, bank, points);
            points += BANK_LANES;
        }
    }
}
