/* A team of vector lanes, as a driver of kernel/step.h. At each step every point picks its own
 * xform, and the points are regrouped by their picks so that each xform runs over neighbours. */
#pragma once

#include "cpu/loops/grouping.h"

/* Each member of a Lane is an array here. */
typedef struct {
    Points points;
    Points samples; /* until a step has any, the points wait here in their groups */
    Points waiting;
    Lanes lanes;
    Grouping grouping;
    uint32_t histories[LANE_CAPACITY], xforms[LANE_CAPACITY];
    uint32_t cargo[2][LANE_CAPACITY];
    real opacity_codes[LANE_CAPACITY], opacity_chances[LANE_CAPACITY];
    uint32_t bins[LANE_CAPACITY], color_codes[LANE_CAPACITY];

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
                  .random = random_at(&team->lanes, (size_t)i),
                  .counted = i < (int32_t)team->plotters,
                  .xform = team->xforms[i],
                  .opacity = {team->opacity_codes[i], team->opacity_chances[i]},
                  .sample = point_at(&team->samples, (size_t)i),
                  .hits = true,
                  .bin = team->bins[i],
                  .color_code = team->color_codes[i]};
}

KERNEL_FUNCTION void store_lane(Team *team, int32_t i, const Lane *lane)
{
    set_point(&team->points, (size_t)i, lane->point);
    team->histories[i] = lane->history;
    team->cargo[0][i] = lane->cargo.words[0];
    team->cargo[1][i] = lane->cargo.words[1];
    set_point(&team->waiting, (size_t)i, lane->waiting);
    team->lanes.random_state[i] = lane->random.state;
    team->opacity_codes[i] = lane->opacity.code;
    team->opacity_chances[i] = lane->opacity.chance;
    set_point(&team->samples, (size_t)i, lane->sample);
    team->bins[i] = lane->hits ? lane->bin : NOWHERE;
    team->color_codes[i] = lane->color_code;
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

/* Without xaos, a history matters only while it counts escapes. */
static bool histories_matter(const Team *team)
{
    uint32_t bits = 0;
    FOR_LANES (i, 0, team->size)
        bits |= team->histories[i];
    return team->needs & NEEDS_XAOS || bits >= HISTORY_ESCAPE;
}

static void apply_to_group(Team *team, uint32_t index, size_t first, size_t count)
{
    const Opacity opacity = xform_in(team->constants, index)->opacity;
    FOR_LANES (i, first, count) {
        team->xforms[i] = index;
        team->opacity_codes[i] = opacity.code;
        team->opacity_chances[i] = opacity.chance;
    }
    TARGETED(apply_xform)
    (team->program, team->constants, index, &team->samples, &team->points, &team->lanes, first,
     count);
}

static void group_marks_and_cargo(Team *team)
{
    if (team->needs & NEEDS_MARKS)
        group_words(&team->grouping, team->points.marks, team->size, team->samples.marks);
    for (int word = 0; team->needs & NEEDS_MODS && word < 2; word++) {
        group_words(&team->grouping, team->cargo[word], team->size, team->waiting.marks);
        memcpy(team->cargo[word], team->waiting.marks, team->size * sizeof(uint32_t));
    }
}

static void apply_picked_xforms(Team *team)
{
    Grouping *grouping = &team->grouping;
    Luggage luggage = {.z = team->needs & NEEDS_Z, .history = histories_matter(team)};
    pick_xforms(grouping, &team->lanes, team->histories, team->size);
    group_points(grouping, &team->points, team->histories, team->size, luggage, &team->samples);
    group_marks_and_cargo(team);
    if (luggage.history)
        FOR_LANES (i, 0, team->size)
            team->histories[i] = grouping->histories[i];

    size_t first = 0;
    for (uint32_t index = 0; index < team->program->xform_count; index++) {
        size_t end = grouping->ends[index];
        if (end > first)
            apply_to_group(team, index, first, end - first);
        first = end;
    }
}

static Opacity apply_to_samples(Team *team, uint32_t index)
{
    TARGETED(apply_xform)
    (team->program, team->constants, index, &team->samples, &team->samples, &team->lanes, 0,
     team->size);
    return xform_in(team->constants, index)->opacity;
}

#include "kernel/step.h"
