/* A volley: fresh points from the bank all take one tail, and each finds the level where it lands.
 *
 * The driver has VOLLEY_LANES lanes. */
#pragma once

#include "kernel/bank.h"

/* Under xaos a lane draws up to so many points, to find one whose orbit went on as the tail does.
 */
enum { XAOS_TRIES = 16 };

/* The bits of a blur's numbers that are still left to chance. More of them are fixed as the tail
 * reaches further back, so that the blur shrinks in step with the rest of the past. */
KERNEL_FUNCTION uint32_t free_bits(const TailStep *step, float reach)
{
    float fixed = reach - step->reach;
    return fixed < 32 ? 0xffffffffu >> (fixed > 0 ? (uint32_t)fixed : 0) : 0;
}

KERNEL_FUNCTION uint32_t lane_nudge(uint32_t kept, uint32_t free, uint32_t volley_key,
                                    uint32_t index, uint32_t word, uint32_t lane)
{
    uint32_t drawn = mix_bits(volley_key + (2 * index + word) * VOLLEY_LANES + lane);
    return (kept & ~free) | (drawn & free);
}

/* All lanes get the xform and the numbers of the tail's step `index`. */
STEP_FUNCTION void follow_step(Driver *driver, const TailStep step, uint32_t index, float reach,
                               uint32_t volley_key)
{
    const Random random = random_of_key(step.key);
    EACH_LANE (driver, lane) {
        lane->xform = step.xform;
        lane->random = random;
    }
    if (step.blurs) {
        const uint32_t free = free_bits(&step, reach);
        EACH_LANE (driver, lane) {
            uint32_t number = lane->number;
            lane->random.nudges[0] = lane_nudge(step.nudges[0], free, volley_key, index, 0, number);
            lane->random.nudges[1] = lane_nudge(step.nudges[1], free, volley_key, index, 1, number);
        }
    }
    expect_step(driver, step.blurs);
}

STEP_FUNCTION void draw_neighbors(Driver *driver, const Bank bank, uint32_t volley_key)
{
    const uint64_t start =
        (uint64_t)multiply_high(volley_key, bank.count / VOLLEY_LANES) * VOLLEY_LANES;
    EACH_LANE (driver, lane) {
        lane->origin = place_of_point(&bank, (uint32_t)start) + lane->number;
        lane->level = 0;
    }
    WITHDRAW_POINTS(driver, bank, start + lane->number)
}

STEP_FUNCTION void draw_forerunners(Driver *driver, const Bank bank, uint32_t volley_key,
                                    uint32_t next_xform)
{
    EACH_LANE (driver, lane) {
        Random random = random_of_key(mix_bits(~volley_key + lane->number));
        uint32_t at = 0;
        bool is_found = false;
        for (int32_t tries = 0; tries < XAOS_TRIES && !is_found; tries++) {
            at = multiply_high(random_advance(&random), bank.count);
            is_found = xform_at(&bank, place_of_point(&bank, at) + BANK_LANES) == next_xform;
        }
        lane->origin = at;
        lane->level = is_found ? 0 : NO_LEVEL;
    }
    WITHDRAW_POINTS(driver, bank, lane->origin)
    EACH_LANE (driver, lane)
        lane->origin = place_of_point(&bank, lane->origin);
}

/* Without a tail, each point is sampled as its own orbit would have been. */
STEP_FUNCTION void follow_own_orbits(Driver *driver, const Bank bank)
{
    const real *constants = driver->constants;
    EACH_LANE (driver, lane) {
        lane->opacity = xform_in(constants, xform_at(&bank, lane->origin))->opacity;
        lane->opacity.code =
            bank.picks[lane->origin] & PICK_HIDDEN ? R(HIDDEN) : lane->opacity.code;
        lane->random = random_of_key(sample_key(&bank, lane->origin));
    }
}

/* The bits of a float rise with its logarithm. */
KERNEL_FUNCTION uint32_t level_at(float half_views)
{
    uint32_t level = 1 + ((float_to_bits(half_views) - float_to_bits(1)) >> (23 - LEVEL_BITS));
    return half_views < 1 ? 0 : level < FARTHEST_LEVEL ? level : (uint32_t)FARTHEST_LEVEL;
}

STEP_FUNCTION void find_levels(Driver *driver, const Aim *aim)
{
    const Camera camera = *camera_in(driver->constants);
    const real half_width = (real)aim->half_width, half_height = (real)aim->half_height;
    const real across = 1 / half_width, down = 1 / half_height;
    EACH_LANE (driver, lane) {
        vec3 at = camera_place(&camera, lane->sample.v);
        real x = r_abs(at.x - half_width) * across, y = r_abs(at.y - half_height) * down;
        bool is_shown = (lane->opacity.code >= 0) & (x + y >= 0);
        uint32_t level = is_shown ? level_at((float)r_max(x, y)) : (uint32_t)EVERY_LEVEL;
        lane->level = level > lane->level ? level : lane->level;
    }
}

STEP_FUNCTION void fire_volley(Driver *driver, const Aim *aim, const Bank *bank,
                               const TailStep *tail, const Branch *branch, uint32_t key)
{
    const uint32_t length = branch->length;
    if (length > 0 && driver->needs & NEEDS_XAOS)
        draw_forerunners(driver, *bank, key, tail[length - 1].xform);
    else
        draw_neighbors(driver, *bank, key);
    for (uint32_t index = length; index-- > 1;) {
        follow_step(driver, tail[index], index, branch->reach, key);
        step_orbit(driver);
    }
    if (length > 0)
        follow_step(driver, tail[0], 0, branch->reach, key);
    else
        follow_own_orbits(driver, *bank);
    step_sample(driver);
    find_levels(driver, aim);
}
