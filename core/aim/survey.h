/* A view, as the glance and the pilot take it. Both are seeded and bounded by steps, not by the
 * clock, so pixels repeat. */
#pragma once

#include "base/patience.h"
#include "cpu/loops.h"
#include "kernel/aim.h"

enum { SURVEY_SEED = 1 };

typedef struct {
    Program program; /* with the grid of the whole picture */
    const CpuLoops *loops;
    double step_cost; /* as in probe/stepper.h */
    Patience patience;
} Survey;

static inline void aim_at_grid(Aim *aim, BinGrid grid)
{
    aim->half_width = (float)grid.width / 2;
    aim->half_height = (float)grid.height / 2;
}

/* Successive banks lie far apart in the shutter's time. */
static inline BankWork survey_bank(const Survey *survey, uint32_t bank, uint32_t rows,
                                   uint32_t dives)
{
    uint32_t moment = multiply_high(0x80000000u + bank * 0x9e3779b9u, survey->program.moment_count);
    return (BankWork){seed_branch(SURVEY_SEED, bank), moment, rows, dives};
}
