/* The aimed sampler's driver on vector lanes: a team fills a bank, and its first lanes then dive.
 */
#define WITH_NUDGES
#include "cpu/loops/lanes.h"

/* Where the hits go. */
typedef struct ALIGNED(64) {
    Plotter *plotter;
    Observer observer;
    double scale; /* from a weight to hits */
    Random rounding;
} Outlet;

#define DRIVER_MEMBERS Outlet outlet;
#include "cpu/loops/team_lanes.h"
#include "kernel/aim.h"
#include "kernel/scaled_hit.h"

/* The lanes in the order of their xforms. `ends` gets the end of each one's group. */
static void sort_lanes(const Team *team, uint32_t *ends, uint32_t *order)
{
    const uint32_t count = team->program->xform_count;
    uint32_t ranks[BANK_LANES];
    memset(ends, 0, count * sizeof *ends);
    for (uint32_t i = 0; i < BANK_LANES; i++)
        ranks[i] = ++ends[team->xforms[i]];
    for (uint32_t xform = 0, end = 0; xform < count; xform++)
        ends[xform] = end += ends[xform];
    for (uint32_t i = 0; i < BANK_LANES; i++)
        order[ends[team->xforms[i]] - ranks[i]] = i;
}

KERNEL_FUNCTION void copy_point(Points *to, size_t i, const Points *from, size_t j, bool is_flat)
{
    to->v.x[i] = from->v.x[j];
    to->v.y[i] = from->v.y[j];
    to->color[i] = from->color[j];
    if (!is_flat) {
        to->v.z[i] = from->v.z[j];
        to->marks[i] = from->marks[j];
    }
}

/* A point keeps its lane, since that is its orbit's number. So each group goes to the lanes after
 * the bank's, and back. */
KERNEL_FUNCTION void apply_to_lanes(Team *team, const uint32_t *members, size_t count, bool is_flat)
{
    Points *points = &team->points;
    uint32_t *states = team->lanes.random_state, *increments = team->lanes.random_increment;
    for (size_t i = 0; i < count; i++) {
        copy_point(points, BANK_LANES + i, points, members[i], is_flat);
        states[BANK_LANES + i] = states[members[i]];
        increments[BANK_LANES + i] = increments[members[i]];
    }
    TARGETED(apply_xform)
    (team->program, team->constants, team->xforms[members[0]], points, points, &team->lanes,
     BANK_LANES, count);
    for (size_t i = 0; i < count; i++) {
        copy_point(points, members[i], points, BANK_LANES + i, is_flat);
        states[members[i]] = states[BANK_LANES + i];
    }
}

static void apply_own_xforms(Team *team)
{
    uint32_t order[BANK_LANES], *ends = group_ends(team);
    sort_lanes(team, ends, order);
    for (uint32_t first = 0, end; first < BANK_LANES; first = end) {
        end = ends[team->xforms[order[first]]];
        if (team->needs & (NEEDS_Z | NEEDS_MARKS))
            apply_to_lanes(team, order + first, end - first, false);
        else
            apply_to_lanes(team, order + first, end - first, true);
    }
}

KERNEL_FUNCTION void apply_picked_xforms(Team *team)
{
    if (team->size > VOLLEY_LANES) {
        apply_own_xforms(team);
        return;
    }
    const uint32_t index = team->xforms[0];
    const Opacity opacity = xform_in(team->constants, index)->opacity;
    EACH_LANE (team, lane)
        lane->opacity = opacity;
    TARGETED(apply_xform)
    (team->program, team->constants, index, &team->points, &team->points, &team->lanes, 0,
     VOLLEY_LANES);
}

KERNEL_FUNCTION void expect_step(Team *team, bool is_nudged)
{
    team->lanes.are_nudged = is_nudged;
}

KERNEL_FUNCTION uint32_t lanes_within(const Team *team, uint32_t level)
{
    uint32_t lanes = 0;
#pragma GCC unroll 1
    for (uint32_t i = 0; i < VOLLEY_LANES; i++)
        lanes |= (uint32_t)(team->levels[i] <= level) << i;
    return lanes;
}

static Witness witness_in(const Team *team, uint32_t i)
{
    return (Witness){team->origins[i], team->levels[i], team->bins[i], team->color_codes[i]};
}

static void seat_witness(Team *team, Witness witness)
{
    team->origins[0] = witness.origin;
    team->levels[0] = witness.level;
    team->bins[0] = witness.bin;
    team->color_codes[0] = witness.color_code;
}

static void plot_lanes(Team *team, uint32_t lanes, double weight)
{
    Outlet *outlet = &team->outlet;
    uint32_t scale = scale_code((float)(weight * outlet->scale), random_next(&outlet->rounding));
    uint32_t bins[VOLLEY_LANES], codes[VOLLEY_LANES];
    FOR_ITEMS (i, VOLLEY_LANES) {
        bins[i] = lanes >> (uint32_t)i & 1 ? team->bins[i] : NOWHERE;
        codes[i] = team->color_codes[i] + scale;
    }
    if (outlet->plotter)
        TARGETED(plot)(outlet->plotter, bins, codes, VOLLEY_LANES);
    if (outlet->observer.hits)
        outlet->observer.hits(outlet->observer.user, bins, weight);
}

static void note_descent(Team *team, uint32_t from, uint32_t to, double weight)
{
    const Observer *observer = &team->outlet.observer;
    if (observer->descends)
        observer->descends(observer->user, team->levels, from, to, weight);
}

#include "kernel/dive.h"

/* The scratch memory has the team, the room for a dive, and then the bank. */
static size_t room_offset(const Program *program)
{
    return (scratch_size(program) + 63) / 64 * 64;
}

size_t TARGETED(bank_scratch_size)(const Program *program, uint32_t rows)
{
    return room_offset(program) + sizeof(DiveRoom) +
           bank_size(bank_shape(program, rows), sizeof(real));
}

void TARGETED(work_bank)(const Program *program, const Aim *aim, const BankWork *work,
                         Plotter *plotter, const Observer *observer, void *scratch)
{
    Team *team = team_in(memset(scratch, 0, sizeof(Team)), program, BANK_LANES);
    team->constants = moment_constants(program, work->moment);
    if (program->needs & NEEDS_PAINT)
        team->lanes.paints = moment_paints(program, team->constants, program->extras_at);
    team->outlet =
        (Outlet){plotter, *observer, aim->hits_per_weight, random_stream(work->seed, work->dives)};
    DiveRoom *room = (DiveRoom *)((char *)scratch + room_offset(program));
    const Bank bank = bank_in(room + 1, bank_shape(program, work->rows), work->seed);
    team->plotters = team->size;
    fill_bank(team, bank, moment_alias_table(program, work->moment));
    SampleCounts filling = {.samples =
                                (uint64_t)BANK_LANES * (program->warm_up + bank_steps(bank.shape)),
                            .escapes = team->escapes};

    team->size = VOLLEY_LANES;
    uint64_t steps = 0;
    for (uint32_t dive = 0; dive < work->dives; dive++) {
        if (observer->begins_dive && !observer->begins_dive(observer->user, steps))
            break;
        steps += make_dive(team, aim, &bank, room, random_stream(work->seed, dive));
    }
    if (observer->ends_bank)
        observer->ends_bank(observer->user, filling, steps);
}
