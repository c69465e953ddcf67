/* Each point picks an xform, and the points are sorted by their picks. Few xforms take vector moves
 * and many a scalar sort; both reverse the points within a group, so the pixels are the same. */
#pragma once

#include "cpu/loops/lanes.h"
#include "cpu/loops/shuffles.h"

#include <string.h>

typedef struct ALIGNED(64) {
    uint32_t picks[LANE_CAPACITY];
    uint32_t histories[LANE_CAPACITY];  /* in their groups */
    uint32_t places[LANE_CAPACITY];     /* each lane's in the alias table, */
    AliasColumn entries[LANE_CAPACITY]; /* and what stands there */
    uint32_t ranks[LANE_CAPACITY];      /* from the end of its group, where they are counted */
    uint32_t first_thresholds[LOOPS_WIDTH], first_others[LOOPS_WIDTH]; /* of that table */
    const AliasColumn *alias_table;
    uint32_t xform_count;
    bool has_xaos;
    uint32_t *ends; /* of each xform's group */
} Grouping;

/* What a point has to take along, besides x, y and its colour. */
typedef struct {
    bool z, history;
} Luggage;

static void use_alias_table(Grouping *grouping, const AliasColumn *alias_table)
{
    grouping->alias_table = alias_table;
    for (uint32_t column = 0; column < grouping->xform_count && column < LOOPS_WIDTH; column++) {
        grouping->first_thresholds[column] = alias_table[column].threshold;
        grouping->first_others[column] = alias_table[column].other;
    }
}

KERNEL_FUNCTION uint32_t draw_word(Lanes *lanes, size_t i)
{
    Random random = random_at(lanes, i);
    uint32_t word = random_next(&random);
    lanes->random_state[i] = random.state;
    return word;
}

/* Leaves a random word in each of `picks`, and its column's place in `places`. */
static void draw_words(Grouping *grouping, Lanes *lanes, const uint32_t *histories, size_t size)
{
    const uint32_t count = grouping->xform_count, row_bits = grouping->has_xaos ? HISTORY_ROW : 0;
    FOR_LANES (i, 0, size) {
        uint32_t word = grouping->picks[i] = draw_word(lanes, i);
        grouping->places[i] = (histories[i] & row_bits) * count + multiply_high(word, count);
    }
}

/* Only the loads are scalar: on most processors they beat a vector's gather. */
static void pick_by_loads(Grouping *grouping, size_t size)
{
    const uint32_t count = grouping->xform_count, *words = grouping->picks;
    const AliasColumn *alias_table = grouping->alias_table;
#pragma GCC unroll 4
    for (size_t i = 0; i < size; i++)
        grouping->entries[i] = alias_table[grouping->places[i]];
    FOR_LANES (i, 0, size) {
        AliasColumn entry = {grouping->entries[i].threshold, grouping->entries[i].other};
        grouping->picks[i] =
            choose_in_column(entry, multiply_high(words[i], count), count, words[i]);
    }
}

#if HAS_SHUFFLES
/* For an alias table that fits a vector. The words and their columns stay in registers. */
static void pick_by_shuffles(Grouping *grouping, Lanes *lanes, size_t size)
{
    const uint32_t count = grouping->xform_count;
    for (size_t first = 0; first < size; first += LOOPS_WIDTH) {
        uint32_t words[LOOPS_WIDTH], columns[LOOPS_WIDTH];
        ONE_VECTOR (i) {
            words[i] = draw_word(lanes, first + i);
            columns[i] = multiply_high(words[i], count);
        }
        uint32_t thresholds[LOOPS_WIDTH], others[LOOPS_WIDTH];
        look_up(thresholds, grouping->first_thresholds, columns);
        look_up(others, grouping->first_others, columns);
        ONE_VECTOR (i)
            grouping->picks[first + i] = choose_in_column((AliasColumn){thresholds[i], others[i]},
                                                          columns[i], count, words[i]);
    }
}

/* Packing takes a pass over the team for each xform. With more than these, counting is quicker. */
enum { MOST_XFORMS_TO_PACK = REAL_IS_DOUBLE ? 6 : 9 };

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

static void group_by_counting(Grouping *grouping, const Points *from, const uint32_t *histories,
                              size_t size, Luggage luggage, Points *to)
{
    const uint32_t *picks = grouping->picks, count = grouping->xform_count;
    uint32_t *ends = memset(grouping->ends, 0, count * sizeof *ends);
    uint32_t *ranks = grouping->ranks;
#pragma GCC unroll 4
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

/* One more word of each point, into the order that group_points has given them. */
static void group_words(const Grouping *grouping, const uint32_t *from, size_t size, uint32_t *to)
{
    const uint32_t *picks = grouping->picks;
#if HAS_SHUFFLES
    const uint32_t count = grouping->xform_count;
    if (count <= MOST_XFORMS_TO_PACK) {
        for (uint32_t xform = 0; xform < count; xform++)
            for (size_t i = whole_vectors(size); i > 0;) {
                i -= LOOPS_WIDTH;
                Packing members = packing_of(picks + i, xform);
                pack_words(to, from + i, members);
                to += members.count;
            }
        return;
    }
#endif
    for (size_t i = 0; i < size; i++)
        to[grouping->ends[picks[i]] - grouping->ranks[i]] = from[i];
}

static void pick_xforms(Grouping *grouping, Lanes *lanes, const uint32_t *histories, size_t size)
{
#if HAS_SHUFFLES
    if (!grouping->has_xaos && grouping->xform_count <= LOOPS_WIDTH) {
        pick_by_shuffles(grouping, lanes, size);
        return;
    }
#endif
    draw_words(grouping, lanes, histories, size);
    pick_by_loads(grouping, size);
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
