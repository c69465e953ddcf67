/* What the aimed sampler knows of a view, and how its samples are shared out. docs/zoom.md has the
 * method, and bank.h, volley.h and dive.h carry it out. */
#pragma once

#include "kernel/job.h"
#include "kernel/program.h"
#include "kernel/random.h"

enum {
    VOLLEY_LANES = 32,
    BANK_LANES = 64, /* its orbits */

    /* Level 0 is the view, and each further one a slightly larger frame around it. */
    LEVEL_BITS = 2, /* a frame doubles in 2 to this power of levels */
    FARTHEST_LEVEL = 255,
    EVERY_LEVEL, /* has the points that are not plotted, too */
    NO_LEVEL,    /* of a lane without a point */

    MAX_TAIL = 4096,        /* steps */
    MAX_BRANCHES = 256,     /* that wait in one dive */
    MAX_PAST_ROWS = 1024,   /* of a bank's warm-up whose picks are kept */
    MAX_BANK_ORBIT = 20000, /* steps */
};

/* How much a step forgets of its point, and whether it puts chance in its place. */
typedef struct {
    float contraction; /* in halvings of a distance, on average */
    bool blurs;        /* it draws numbers that move the point smoothly */
} StepTraits;

typedef struct Aim {
    /* For each level, the weight at which a branch is neither split nor dropped. */
    double windows[EVERY_LEVEL];
    double hit_weight;
    /* What a weight adds to the histogram. The hits of one dive are related, so each counts for
     * less than one: density estimation then sees as many hits as would give the same noise. */
    double hits_per_weight;
    double dive_steps;             /* on average */
    double slowness;               /* of a step, if it is far dearer than usual; else 1 */
    double fair_steps;             /* in which enough dives hit the view to show it roughly */
    double counted_share;          /* of an orbit's steps: those that do not escape */
    float long_dive;               /* the steps after which a dive thins out its branches */
    float half_width, half_height; /* of the whole histogram, in bins */
    bool has_blurs;
    bool sample_blurs; /* in the final xforms or the camera */
    StepTraits xforms[1 << XFORM_BITS];
} Aim;

/* The plain samples that one dive stands for. */
KERNEL_FUNCTION double dive_worth(const Aim *aim)
{
    return aim->counted_share * aim->hits_per_weight;
}

/* Its dives are dealt to banks, each of which is filled and used up by one team. */
typedef struct {
    uint64_t seed, samples;
    uint64_t banks;
    uint32_t rows, dives; /* of each */
} AimedJob;

typedef struct BankWork {
    uint64_t seed;
    uint32_t moment, rows, dives;
} BankWork;

/* The banks take even slices of the moments, and one moment from each at random. */
KERNEL_FUNCTION BankWork bank_work(const AimedJob *job, uint64_t bank, uint32_t moments)
{
    uint64_t seed = seed_branch(job->seed, bank);
    uint64_t slice = job->banks >> 31 ? bank : scatter_index((uint32_t)bank, (uint32_t)job->banks);
    uint64_t moment = (slice * moments + seed % moments) / job->banks;
    BankWork work = {seed, (uint32_t)moment, job->rows, job->dives};
    return work;
}

/* A bank has whole orbits, since many flames look different at each age of one. It keeps every
 * step's pick, but only so many rows of points. */
typedef struct {
    uint32_t past;         /* rows of picks from the warm-up */
    uint32_t rows, stride; /* of the points, in steps */
} BankShape;

KERNEL_FUNCTION BankShape bank_shape(const Program *program, uint32_t most_rows)
{
    uint32_t steps =
        program->orbit_length < MAX_BANK_ORBIT ? program->orbit_length : (uint32_t)MAX_BANK_ORBIT;
    uint32_t stride = (steps + most_rows - 1) / most_rows;
    BankShape shape = {program->warm_up < MAX_PAST_ROWS ? program->warm_up
                                                        : (uint32_t)MAX_PAST_ROWS,
                       steps / stride, stride};
    return shape;
}

/* Of each orbit, after the warm-up. The last one only tells what follows the last point. */
KERNEL_FUNCTION uint32_t bank_steps(BankShape shape)
{
    return shape.rows * shape.stride + 1;
}

/* In bytes, a multiple of 64. */
KERNEL_FUNCTION uint64_t bank_size(BankShape shape, uint32_t real_size)
{
    return BANK_LANES * (shape.rows * (4 * (uint64_t)real_size + 3 * sizeof(uint32_t)) +
                         (shape.past + bank_steps(shape)) * sizeof(uint16_t));
}

/* One of the last steps before a sample, which all points of a volley take alike. */
typedef struct ALIGNED(8) {
    uint32_t xform;
    uint32_t key; /* gives its random numbers */
    uint32_t nudges[2];
    float reach; /* the contraction of the steps after it */
    bool blurs;
} TailStep;

/* A point that is known to land within a branch's level. */
typedef struct {
    uint32_t origin; /* its place in the bank, before the tail */
    uint32_t level, bin, color_code;
} Witness;

/* All orbits that end with one tail, and land within one level. */
typedef struct {
    double weight; /* their share of all orbits, as this dive estimates it */
    uint32_t level;
    uint32_t length; /* of the tail */
    float reach;     /* how much of the orbit's end is fixed, in halvings */
    float more;      /* and how much more its next volley is to have */
    Witness witness;
    uint32_t volley_key, lane; /* that found the witness */
} Branch;

/* The memory of one dive. The tail begins with the stages of the sample, and runs back in time. */
typedef struct {
    TailStep tail[MAX_TAIL];
    Branch waiting[MAX_BRANCHES];
} DiveRoom;
