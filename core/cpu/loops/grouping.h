/* Each point picks an xform, and the points are sorted by their picks. Few xforms take vector moves
 * and many a scalar sort; both reverse the points within a group, so the pixels are the same. */
#pragma once

#include "cpu/loops/lanes.h"
#include "cpu/loops/shuffles.h"

#include <string.h>

typedef struct ALIGNED(64) {
    uint32_t picks[LANE_CAPACITY];
    uint32_t histories[LANE_CAPACITY]; /* in their groups */
    const AliasColumn *alias_table;
    uint32_t xform_count;
    uint32_t *ends; /* of each xform's group */
} Grouping;

/* What a point has to take along, besides x, y and its colour. */
typedef struct {
    bool z, history;
} Luggage;

#if HAS_SHUFFLES
/* Packing takes a pass over the team for each xform. */
enum { MOST_XFORMS_TO_PACK = LOOPS_WIDTH };

/* For an alias table that fits a vector. Gathers from memory are slower than scalar loads. */
static void pick_by_shuffles(Grouping *grouping, size_t size)
{
    const uint32_t count = grouping->xform_count;
    uint32_t table_thresholds[LOOPS_WIDTH] = {0}, table_others[LOOPS_WIDTH] = {0};
    for (uint32_t column = 0; column < count; column++) {
        table_thresholds[column] = grouping->alias_table[column].threshold;
        table_others[column] = grouping->alias_table[column].other;
    }
    for (uint32_t *words = grouping->picks; words < grouping->picks + size; words += LOOPS_WIDTH) {
        uint32_t columns[LOOPS_WIDTH], thresholds[LOOPS_WIDTH], others[LOOPS_WIDTH];
        ONE_VECTOR (i)
            columns[i] = multiply_high(words[i], count);
        look_up(thresholds, table_thresholds, columns);
        look_up(others, table_others, columns);
        ONE_VECTOR (i)
            words[i] = choose_in_column((AliasColumn){thresholds[i], others[i]}, columns[i], count,
                                        words[i]);
    }
}

static void group_by_packing(Grouping *grouping, const Points *from, const uint32_t *histories,
                             size_t size, Luggage luggage, Points *to)
{
    const uint32_t count = grouping->xform_count;
    ONE_VECTOR (i)
        grouping->picks[size + i] = count;
    size_t end = 0;
    for (uint32_t xform = 0; xform < count; xform++) {
        for (size_t i = whole_vectors(size); i > 0;) {
            i -= LOOPS_WIDTH;
            Packing members = packing_of(grouping->picks + i, xform);
            pack_reals(to->v.x + end, from->v.x + i, members);
            pack_reals(to->v.y + end, from->v.y + i, members);
            pack_reals(to->color + end, from->color + i, members);
            if (luggage.z)
                pack_reals(to->v.z + end, from->v.z + i, members);
            if (luggage.history)
                pack_words(grouping->histories + end, histories + i, members);
            end += members.count;
        }
        grouping->ends[xform] = (uint32_t)end;
    }
}
#endif

/* `histories` is NULL without xaos. */
static void pick_xforms(Grouping *grouping, Lanes *lanes, const uint32_t *histories, size_t size)
{
    const AliasColumn *alias_table = grouping->alias_table;
    const uint32_t count = grouping->xform_count;
    FOR_LANES (i, 0, size) {
        Random random = random_at(lanes, i);
        grouping->picks[i] = random_next(&random);
        lanes->random_state[i] = random.state;
    }
#if HAS_SHUFFLES
    if (!histories && count <= LOOPS_WIDTH) {
        pick_by_shuffles(grouping, size);
        return;
    }
#endif
    for (size_t i = 0; i < size; i++) {
        uint32_t row = histories ? histories[i] & HISTORY_ROW : 0;
        grouping->picks[i] = choose_xform(alias_table, count, row, grouping->picks[i]);
    }
}

static void group_by_counting(Grouping *grouping, const Points *from, const uint32_t *histories,
                              size_t size, Luggage luggage, Points *to)
{
    const uint32_t *picks = grouping->picks, count = grouping->xform_count;
    uint32_t *ends = memset(grouping->ends, 0, count * sizeof *ends);
    uint32_t ranks[TEAM_MAX];
    for (size_t i = 0; i < size; i++)
        ranks[i] = ++ends[picks[i]];
    for (uint32_t xform = 0, end = 0; xform < count; xform++)
        ends[xform] = end += ends[xform];
    for (size_t i = 0; i < size; i++) {
        uint32_t place = ends[picks[i]] - ranks[i];
        to->v.x[place] = from->v.x[i];
        to->v.y[place] = from->v.y[i];
        to->color[place] = from->color[i];
        if (luggage.z)
            to->v.z[place] = from->v.z[i];
        if (luggage.history)
            grouping->histories[place] = histories[i];
    }
}

static void group_points(Grouping *grouping, const Points *from, const uint32_t *histories,
                         size_t size, Luggage luggage, Points *to)
{
#if HAS_SHUFFLES
    if (grouping->xform_count <= MOST_XFORMS_TO_PACK) {
        group_by_packing(grouping, from, histories, size, luggage, to);
        return;
    }
#endif
    group_by_counting(grouping, from, histories, size, luggage, to);
}
