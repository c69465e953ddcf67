/* A dive: from all orbits down to those that end in view, by multilevel splitting. It builds the
 * end of an orbit backward. Each volley tells what share of a branch lands closer, and the past of
 * a point that did so lengthens the tail.
 *
 * Nothing here looks at a witness's past before it joins the tail. So the witness is as good as any
 * fresh point that lands within the level, and the hits are right on average, whatever the Aim.
 *
 * All lanes run this text alike. Besides what step.h and bank.h ask, the driver defines
 *
 *   expect_step(driver, is_nudged)          all lanes take one xform next
 *   lanes_within(driver, level)             a bit for each lane that has landed within it
 *   witness_in(driver, number)              of a lane
 *   seat_witness(driver, witness)           in lane 0, in place of what landed there
 *   plot_lanes(driver, lanes, weight)       their hits
 *   note_descent(driver, from, to, weight)  for the pilot */
#pragma once

#include "kernel/volley.h"

enum {
    FEW_LANES = 3,    /* a volley goes in until fewer than these are left */
    USUAL_LANES = 8,  /* that land within the level, if the tail is as long as it should be */
    PLENTY_LANES = 8, /* in view, for which the tail need not grow */
    MAX_REACH = 256,  /* in halvings: far past all digits */
};

typedef struct {
    const Aim *aim;
    const Bank *bank;
    DiveRoom *room;
    uint32_t waiting;
    Random random;
    uint64_t steps; /* of all lanes */
} Dive;

/* The witness's nudges become the tail's. They differ only in bits that its siblings leave free. */
KERNEL_FUNCTION void adopt_nudges(TailStep *tail, const Branch *branch)
{
    for (uint32_t index = 0; index < branch->length; index++) {
        TailStep *step = &tail[index];
        for (uint32_t word = 0; step->blurs && word < 2; word++)
            step->nudges[word] = lane_nudge(step->nudges[word], free_bits(step, branch->reach),
                                            branch->volley_key, index, word, branch->lane);
    }
}

KERNEL_FUNCTION TailStep tail_step(uint32_t xform, uint32_t key, float reach, bool blurs)
{
    TailStep step = {xform, key, {0, 0}, reach, blurs};
    return step;
}

/* Moves steps from the witness's past to the tail, for more reach. False if they run out. */
KERNEL_FUNCTION bool lengthen_tail(const Dive *dive, Branch *branch)
{
    const Aim *aim = dive->aim;
    const Bank *bank = dive->bank;
    TailStep *tail = dive->room->tail;
    uint32_t *origin = &branch->witness.origin;
    if (branch->length == 0)
        tail[branch->length++] = tail_step(0, sample_key(bank, *origin), 0, aim->sample_blurs);
    const TailStep oldest = tail[branch->length - 1];
    float reach = branch->length > 1 ? oldest.reach + aim->xforms[oldest.xform].contraction : 0;
    for (branch->reach += branch->more; reach < branch->reach || branch->length == 1;
         *origin -= BANK_LANES) {
        if (branch->length == MAX_TAIL || (int32_t)*origin < 0)
            return false;
        uint32_t xform = xform_at(bank, *origin);
        StepTraits traits = aim->xforms[xform];
        tail[branch->length++] = tail_step(xform, step_key(bank, *origin), reach, traits.blurs);
        reach += traits.contraction;
    }
    return branch->reach < MAX_REACH;
}

/* The first level, on the way in from `level`, that fewer than `few` lanes have reached; or 0. */
STEP_FUNCTION uint32_t level_with_few(Driver *driver, uint32_t level, uint32_t few)
{
    uint32_t low = 0, high = level;
    while (low < high) {
        uint32_t middle = (low + high + 1) / 2;
        if (count_bits(lanes_within(driver, middle)) < few)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

/* 1, until a dive has grown far beyond the usual. Then its weights rise, so that it ends. */
KERNEL_FUNCTION double thinning(const Dive *dive)
{
    float excess = (float)dive->steps / dive->aim->long_dive;
    return excess < 1 ? 1 : (double)r_exp((real)(6 * (excess - 1)));
}

/* Splitting and roulette: how many branches share `weight`, which it raises for a lone survivor. */
KERNEL_FUNCTION uint32_t count_heirs(Dive *dive, uint32_t level, uint32_t most, double *weight)
{
    const float least_share = 0.5f;
    double window = dive->aim->windows[level] * thinning(dive);
    float share = (float)(*weight / window);
    if (share >= least_share || level == 0) {
        uint32_t wanted = share < VOLLEY_LANES ? (uint32_t)(share + 0.5f) : VOLLEY_LANES;
        return wanted < 1 ? 1 : wanted < most ? wanted : most;
    }
    *weight = window * (double)least_share;
    return (float)random_unit(&dive->random) * least_share < share;
}

/* The first lanes are as good as any. Lane 0 goes on top: its nudges are still in the tail. */
STEP_FUNCTION void leave_heirs(Driver *driver, Dive *dive, Branch branch, uint32_t lanes)
{
    uint32_t most = count_bits(lanes), room = MAX_BRANCHES - dive->waiting;
    uint32_t count = count_heirs(dive, branch.level, most < room ? most : room, &branch.weight);
    /* A witness that stayed on would be run with the same past again. */
    lanes &= count < most ? ~1u : ~0u;
    branch.weight /= count > 0 ? count : 1;
    dive->waiting += count;
    for (uint32_t heir = 1; heir <= count; heir++, lanes &= lanes - 1) {
        branch.lane = lowest_bit(lanes);
        branch.witness = witness_in(driver, branch.lane);
        dive->room->waiting[dive->waiting - heir] = branch;
    }
}

/* Spends some or all of the branch's weight on these lanes' hits. */
STEP_FUNCTION void plot_branch(Driver *driver, const Dive *dive, Branch *branch, uint32_t lanes,
                               bool is_last)
{
    double each = dive->aim->hit_weight * thinning(dive), count = count_bits(lanes);
    is_last |= branch->weight < 1.5 * each * count;
    plot_lanes(driver, lanes, is_last ? branch->weight / count : each);
    branch->weight = is_last ? 0 : branch->weight - each * count;
}

/* About one halving, and more where the latest volley scattered widely. */
KERNEL_FUNCTION float reach_to_add(uint32_t landed)
{
    return (float)(1 + R(0.43) * r_log(USUAL_LANES / (real)landed));
}

/* One volley. A branch that is `stuck` has a tail that cannot grow, and goes as far as it can. */
STEP_FUNCTION void explore(Driver *driver, Dive *dive, Branch branch, bool is_stuck)
{
    const Aim *aim = dive->aim;
    const uint32_t from = branch.level;
    branch.volley_key = random_next(&dive->random);
    fire_volley(driver, aim, dive->bank, dive->room->tail, &branch, branch.volley_key);
    dive->steps += (uint64_t)VOLLEY_LANES * (branch.length + 1);
    if (branch.length > 0)
        seat_witness(driver, branch.witness);

    const uint32_t landed = count_bits(lanes_within(driver, from));
    double each = branch.weight / landed;
    branch.level = level_with_few(driver, from, is_stuck ? 1 : FEW_LANES);
    note_descent(driver, from, branch.level, each);
    uint32_t lanes = lanes_within(driver, branch.level);
    branch.weight = each * count_bits(lanes);
    if (lanes != 0 && branch.level == 0)
        plot_branch(driver, dive, &branch, from == 0 && lanes != 1 ? lanes & ~1u : lanes, is_stuck);
    branch.more = branch.level > 0 || count_bits(lanes) < PLENTY_LANES ? reach_to_add(landed) : 0;
    if (branch.weight > 0)
        leave_heirs(driver, dive, branch, lanes);
}

/* Returns its steps. */
STEP_FUNCTION uint64_t make_dive(Driver *driver, const Aim *aim, const Bank *bank, DiveRoom *room,
                                 Random random)
{
    Dive dive = {aim, bank, room, 0, random, 0};
    Branch branch = {1, EVERY_LEVEL, 0, 0, 0, {0, 0, 0, 0}, 0, 0};
    for (bool is_stuck = false;;) {
        explore(driver, &dive, branch, is_stuck);
        if (dive.waiting == 0)
            return dive.steps;
        branch = room->waiting[--dive.waiting];
        if (aim->has_blurs && branch.lane > 0)
            adopt_nudges(room->tail, &branch);
        is_stuck = !lengthen_tail(&dive, &branch);
    }
}
