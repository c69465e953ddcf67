/* The windows follow the shares that the dives have found so far, as in Prellberg and Krawczyk's
 * flatPERM. So the first dives to reach a level split as often as they can, and push further in. */
#include "aim/pilot.h"

#include "base/doubles.h"
#include "base/integers.h"

#include <math.h>
#include <stdlib.h>

enum { THUMBNAIL_SIDE = 128, CELL_SLOTS = 1 << 14 };

/* The pilot ends after the least of steps once so many dives have hit the view, or else after the
 * most. A deeper view than the usual one, in halvings of its share, is allowed more. */
static const double ENOUGH_ARRIVALS = 100, LEAST_STEPS = 1e7, MOST_STEPS = 6e7, USUAL_DEPTH = 20;

/* Of one bank's dives. Under motion blur it takes several banks to see the moments. */
static const double BANK_STEPS = 1e7, MOMENT_STEPS = 1e6;

/* For each halving of the share, so that reaching the view and plotting it take equal time. */
static const double HITS_PER_DEPTH = 5;

/* The steps of a long dive, in a view of the usual depth and with steps of at most this cost. */
static const double LONG_DIVE = 3e6, USUAL_STEP_COST = 16;

/* With less, the histogram's units would be too coarse for a hit. */
static const double LEAST_HIT_VALUE = 1.0 / 1024;

/* The variance that the dives give the cells of a grid, in all. */
typedef struct {
    struct {
        uint32_t cell, dive;
        double weight;
    } slots[CELL_SLOTS];
    double squares;
} Variance;

typedef struct {
    Aim *aim;
    const Survey *survey;
    uint32_t closest; /* level so far */
    uint32_t dives, arrivals, latest_arrival;
    double reached[EVERY_LEVEL]; /* the weight that has come within each level */
    double steps;                /* of the banks that are done */
    SampleCounts filling;
    double depth;            /* of the closest level, in halvings of its share */
    double weights;          /* of the hits */
    uint32_t thumbnail_bins; /* along a cell's side */
    Variance fine, coarse;
} Pilot;

static double depth_factor(const Pilot *pilot)
{
    return fmax(pilot->depth / USUAL_DEPTH, 1);
}

static double steps_allowed(const Pilot *pilot)
{
    double factor = depth_factor(pilot);
    bool has_enough = pilot->arrivals >= ENOUGH_ARRIVALS / factor;
    return (has_enough ? LEAST_STEPS : MOST_STEPS * factor) / sqrt(pilot->survey->step_cost);
}

/* A deeper level has longer tails, so it gets fewer branches: as the root of their cost. */
static void set_window(Pilot *pilot, uint32_t level)
{
    Aim *aim = pilot->aim;
    double share = pilot->reached[level] / pilot->dives;
    if (share == 0)
        return;
    double depth = fmax(-log2(share), 0);
    aim->windows[level] = share * sqrt(1 + depth / 2);
    if (level > pilot->closest)
        return;
    pilot->closest = level;
    pilot->depth = depth;
    aim->long_dive = (float)(LONG_DIVE * pow(depth_factor(pilot), 2) / sqrt(aim->slowness));
    aim->hit_weight = aim->windows[level] / (VOLLEY_LANES / 2.0 + HITS_PER_DEPTH * depth);
}

static bool begins_dive(void *user, uint64_t diving_steps)
{
    Pilot *pilot = user;
    double steps = (double)diving_steps;
    bool moves = pilot->survey->program.moment_count > 1;
    if (steps > (moves ? MOMENT_STEPS : BANK_STEPS) || pilot->steps + steps >= steps_allowed(pilot))
        return false;
    pilot->dives++;
    return true;
}

static void descends(void *user, const uint32_t *levels, uint32_t from, uint32_t to, double weight)
{
    Pilot *pilot = user;
    uint32_t counts[NO_LEVEL + 1] = {0}, within = 0;
    for (int i = 0; i < VOLLEY_LANES; i++)
        counts[most(levels[i], to)]++;
    for (uint32_t level = to; level < from; level++)
        pilot->reached[level] += weight * (within += counts[level]);
    set_window(pilot, to);
}

static void add_to_cell(Variance *variance, uint32_t cell, uint32_t dive, double weight)
{
    __auto_type slot = &variance->slots[cell % CELL_SLOTS];
    if (slot->cell != cell || slot->dive != dive)
        slot->weight = 0;
    variance->squares += weight * (2 * slot->weight + weight);
    slot->weight += weight;
    slot->cell = cell;
    slot->dive = dive;
}

static void add_hit(Pilot *pilot, uint32_t bin, double weight)
{
    pilot->arrivals += pilot->latest_arrival != pilot->dives;
    pilot->latest_arrival = pilot->dives;
    uint32_t width = pilot->survey->program.grid.width, side = pilot->thumbnail_bins;
    pilot->weights += weight;
    add_to_cell(&pilot->fine, mix_bits(bin), pilot->dives, weight);
    add_to_cell(&pilot->coarse, bin / width / side * THUMBNAIL_SIDE + bin % width / side,
                pilot->dives, weight);
}

static void hits(void *pilot, const uint32_t *bins, double weight)
{
    for (int i = 0; i < VOLLEY_LANES; i++)
        if (bins[i] != NOWHERE)
            add_hit(pilot, bins[i], weight);
}

static void ends_bank(void *user, SampleCounts filling, uint64_t diving_steps)
{
    Pilot *pilot = user;
    pilot->steps += (double)diving_steps;
    pilot->filling.samples += filling.samples;
    pilot->filling.escapes += filling.escapes;
}

/* Plain hits have the variance of their weight, which gives both the gain and a hit's value. */
static double conclude(Pilot *pilot)
{
    Aim *aim = pilot->aim;
    if (pilot->weights == 0)
        return 0;
    for (uint32_t level = 0; level < EVERY_LEVEL; level++)
        set_window(pilot, level);
    aim->counted_share = 1 - (double)pilot->filling.escapes / (double)pilot->filling.samples;
    aim->fair_steps = pilot->steps * ENOUGH_ARRIVALS / fmax(pilot->arrivals, ENOUGH_ARRIVALS);
    aim->dive_steps = pilot->steps / pilot->dives;
    aim->hits_per_weight = clamp(pilot->weights / pilot->fine.squares,
                                 LEAST_HIT_VALUE / aim->hit_weight, 1 / aim->hit_weight);
    return pilot->weights / pilot->coarse.squares / aim->dive_steps;
}

static bool fly(Pilot *pilot, void *scratch, cuflame_error *error)
{
    const Survey *survey = pilot->survey;
    const BinGrid grid = survey->program.grid;
    const Observer observer = {pilot, begins_dive, descends, hits, ends_bank};
    pilot->closest = EVERY_LEVEL;
    pilot->thumbnail_bins = (uint32_t)divide_up(most(grid.width, grid.height), THUMBNAIL_SIDE);
    aim_at_grid(pilot->aim, grid);
    pilot->aim->slowness = fmax(survey->step_cost / USUAL_STEP_COST, 1);
    pilot->aim->long_dive = (float)LONG_DIVE;
    pilot->aim->hit_weight = 1;
    for (uint32_t bank = 0; pilot->steps < steps_allowed(pilot); bank++) {
        if (!patience_holds(&survey->patience, error))
            return false;
        BankWork work = survey_bank(survey, bank, CPU_BANK_ROWS, UINT32_MAX);
        survey->loops->work_bank(&survey->program, pilot->aim, &work, NULL, &observer, scratch);
    }
    return true;
}

bool pilot_fly(const Survey *survey, Aim *aim, double *gain, cuflame_error *error)
{
    void *scratch = cpu_loops_new_bank_scratch(survey->loops, &survey->program, CPU_BANK_ROWS);
    Pilot *pilot = calloc(1, sizeof *pilot);
    bool has_memory = scratch && pilot, flown = false;
    if (has_memory) {
        pilot->aim = aim;
        pilot->survey = survey;
        flown = fly(pilot, scratch, error);
        *gain = conclude(pilot);
    }
    free(scratch);
    free(pilot);
    return has_memory ? flown : fail_out_of_memory(error);
}
