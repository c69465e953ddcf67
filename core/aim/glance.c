/* The first volley of a dive is of plain samples. Here no dive goes on after it. */
#include "aim/glance.h"

#include "base/integers.h"

#include <stdlib.h>

/* A short look clears most views. A longer one follows for the rest. */
enum { SHORT_ROWS = 4, LONG_ROWS = 64, LONG_BANKS = 4, WARM_UP = 16, SURE_HITS = 8 };

static void count_hits(void *hits, const uint32_t *levels, MAYBE_UNUSED uint32_t from,
                       MAYBE_UNUSED uint32_t to, MAYBE_UNUSED double weight)
{
    for (int i = 0; i < VOLLEY_LANES; i++)
        *(uint32_t *)hits += levels[i] == 0;
}

static Program with_young_orbits(Program program, uint32_t rows)
{
    program.warm_up = (uint32_t)least(program.warm_up, WARM_UP);
    program.orbit_length = (uint32_t)least(program.orbit_length, rows);
    return program;
}

static uint32_t hits_in_bank(const Survey *survey, const Aim *aim, uint32_t bank, uint32_t rows,
                             void *scratch)
{
    const Program program = with_young_orbits(survey->program, rows);
    uint32_t hits = 0;
    BankWork work = survey_bank(survey, bank, LONG_ROWS, rows * BANK_LANES / VOLLEY_LANES);
    survey->loops->work_bank(&program, aim, &work, NULL, &(Observer){&hits, .descends = count_hits},
                             scratch);
    return hits;
}

static bool looks_close(const Survey *survey, const Aim *aim, double close_share, void *scratch)
{
    if (hits_in_bank(survey, aim, 0, SHORT_ROWS, scratch) >= SURE_HITS)
        return false;
    uint32_t hits = 0;
    for (uint32_t bank = 0; bank < LONG_BANKS; bank++)
        hits += hits_in_bank(survey, aim, bank, LONG_ROWS, scratch);
    return hits < close_share * LONG_BANKS * LONG_ROWS * BANK_LANES;
}

bool glance_at_view(const Survey *survey, double close_share, bool *is_close, cuflame_error *error)
{
    const Program longest = with_young_orbits(survey->program, LONG_ROWS);
    void *scratch = cpu_loops_new_bank_scratch(survey->loops, &longest, LONG_ROWS);
    Aim *aim = calloc(1, sizeof *aim);
    bool has_memory = scratch && aim;
    if (has_memory) {
        const float never = 1e30f;
        aim_at_grid(aim, survey->program.grid);
        aim->long_dive = never;
        aim->hit_weight = (double)never;
        for (int level = 0; level < EVERY_LEVEL; level++)
            aim->windows[level] = (double)never;
        *is_close = looks_close(survey, aim, close_share, scratch);
    }
    free(scratch);
    free(aim);
    return has_memory || fail_out_of_memory(error);
}
