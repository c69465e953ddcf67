/* A team of vector lanes: all of a driver of kernel/step.h but apply_picked_xforms. For that, a
 * driver defines the members that it needs as DRIVER_MEMBERS. */
#pragma once

#include "cpu/loops/lanes.h"

#include <string.h>

/* Each member of a Lane is an array here. */
typedef struct {
    Points points;
    /* Here for its size. With the samples next to the points, regrouping took up to twice as long
     * on a Zen 5, which seems to mistake addresses that are a multiple of 4 KiB apart. */
    real opacity_chances[LANE_CAPACITY];
    Points samples; /* until a step has any, the points wait here in their groups */
    Lanes lanes;
    DRIVER_MEMBERS
    uint32_t histories[LANE_CAPACITY], xforms[LANE_CAPACITY];
    uint32_t cargo[2][LANE_CAPACITY];
    real opacity_codes[LANE_CAPACITY];
    Points waiting;
    uint32_t bins[LANE_CAPACITY], color_codes[LANE_CAPACITY];
    uint32_t origins[LANE_CAPACITY], levels[LANE_CAPACITY];

    const Program *program;
    const real *constants; /* of the current moment */
    uint32_t needs, extras_at, final_count;
    uint32_t size;
    uint32_t plotters; /* so many lanes, from the first on, are counted */
    uint64_t escapes;
} Team;

typedef Team Driver;

KERNEL_FUNCTION Lane load_lane(const Team *team, int32_t i)
{
    return (Lane){.point = point_at(&team->points, (size_t)i),
                  .history = team->histories[i],
                  .cargo = {{team->cargo[0][i], team->cargo[1][i]}},
                  .waiting = point_at(&team->waiting, (size_t)i),
                  .random = nudged_random_at(&team->lanes, (size_t)i),
                  .counted = i < (int32_t)team->plotters,
                  .xform = team->xforms[i],
                  .opacity = {team->opacity_codes[i], team->opacity_chances[i]},
                  .sample = point_at(&team->samples, (size_t)i),
                  .hits = true,
                  .bin = team->bins[i],
                  .color_code = team->color_codes[i],
                  .number = (uint32_t)i,
                  .origin = team->origins[i],
                  .level = team->levels[i]};
}

KERNEL_FUNCTION void store_lane(Team *team, int32_t i, const Lane *lane)
{
    set_point(&team->points, (size_t)i, lane->point);
    team->histories[i] = lane->history;
    team->cargo[0][i] = lane->cargo.words[0];
    team->cargo[1][i] = lane->cargo.words[1];
    set_point(&team->waiting, (size_t)i, lane->waiting);
    set_random(&team->lanes, (size_t)i, lane->random);
    team->xforms[i] = lane->xform;
    team->opacity_codes[i] = lane->opacity.code;
    team->opacity_chances[i] = lane->opacity.chance;
    set_point(&team->samples, (size_t)i, lane->sample);
    team->bins[i] = lane->hits ? lane->bin : NOWHERE;
    team->color_codes[i] = lane->color_code;
    team->origins[i] = lane->origin;
    team->levels[i] = lane->level;
}

#define STEP_FUNCTION KERNEL_FUNCTION

/* A loop of one turn. The compiler keeps only the loads and stores that its body needs. */
#define WITH_LANE(team, i, lane) \
    for (Lane own = load_lane(team, i), *lane = &own; lane; store_lane(team, i, &own), lane = NULL)

/* It counts in 32 bits, so that a vector of indices is as wide as one of points. */
#define EACH_LANE(team, lane)                                                                 \
    INDEPENDENT for (int32_t i = 0, end = (int32_t)whole_vectors((team)->size); i < end; i++) \
        WITH_LANE (team, i, lane)

/* The test runs on vectors, and the body in a scalar loop. */
#define RARE_LANES(team, lane, test)                                  \
    int32_t any_passes = 0;                                           \
    EACH_LANE (team, lane)                                            \
        any_passes |= (test) & (i < (int32_t)(team)->size);           \
    for (int32_t i = 0; any_passes && i < (int32_t)(team)->size; i++) \
        WITH_LANE (team, i, lane)                                     \
            if (test)

static Opacity apply_to_samples(Team *team, uint32_t index)
{
    TARGETED(apply_xform)
    (team->program, team->constants, index, &team->samples, &team->samples, &team->lanes, 0,
     team->size);
    return xform_in(team->constants, index)->opacity;
}

static size_t scratch_size(const Program *program)
{
    return sizeof(Team) + (size_t)program->memory_cells * LANE_CAPACITY * sizeof(real) +
           program->xform_count * sizeof(uint32_t);
}

/* Clears the variations' memory, and leaves the lanes as they were. */
static Team *team_in(void *scratch, const Program *program, size_t size)
{
    Team *team = scratch;
    memset(team + 1, 0, scratch_size(program) - sizeof *team);
    team->program = program;
    team->constants = moment_constants(program, 0);
    team->needs = program->needs;
    team->extras_at = program->extras_at;
    team->final_count = program->final_count;
    team->size = (uint32_t)size;
    team->lanes.paints = program->paints;
    team->lanes.resources = program->resources;

    team->lanes.memory = (real *)(team + 1);
    return team;
}

/* Room for a number for each xform. */
static uint32_t *group_ends(const Team *team)
{
    return (uint32_t *)(team->lanes.memory + (size_t)team->program->memory_cells * LANE_CAPACITY);
}
