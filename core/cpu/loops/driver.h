/* The plain sampler's driver of kernel/step.h. At each step every point picks its own xform, and
 * the points are regrouped by their picks so that each xform runs over neighbours. */
#pragma once

#include "cpu/loops/grouping.h"

#define DRIVER_MEMBERS Grouping grouping;
#include "cpu/loops/team_lanes.h"

static Team *grouping_team_in(void *scratch, const Program *program, size_t size)
{
    Team *team = team_in(memset(scratch, 0, sizeof(Team)), program, size);
    team->grouping.xform_count = program->xform_count;
    team->grouping.has_xaos = program->needs & NEEDS_XAOS;
    team->grouping.ends = group_ends(team);
    return team;
}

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
    }
    if (team->needs & (NEEDS_FAINT | NEEDS_CHANCE))
        FOR_LANES (i, first, count)
            team->opacity_chances[i] = opacity.chance;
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

#include "kernel/step.h"
