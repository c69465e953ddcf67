/* The chaos game for one team of walkers. At each step every point picks its own xform, and the
 * points are regrouped by their picks so that each xform runs over neighbouring lanes. */
#include "cpu/loops/lanes.h"

#include <string.h>

typedef struct ALIGNED(64) {
    Points points;
    uint32_t history[LANE_CAPACITY];
} Generation;

typedef struct {
    Generation now, spare;
    Lanes lanes;
    uint32_t picks[LANE_CAPACITY], places[LANE_CAPACITY];
    real visibilities[LANE_CAPACITY]; /* as in CuFlameXform, or UNCOUNTED */
    uint32_t bins[LANE_CAPACITY], tints[LANE_CAPACITY];

    const Program *program;
    const real *numbers; /* of the current moment */
    const Choice *choices;
    size_t size;

    uint32_t *group_ends; /* for each xform */
} Team;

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
    team->numbers = moment_numbers(program, 0);
    team->size = size;

    team->lanes.memory = (real *)(team + 1);
    team->group_ends =
        (uint32_t *)(team->lanes.memory + (size_t)program->memory_cells * LANE_CAPACITY);

    return team;
}

static void start_points(Team *team, uint64_t seed)
{
    for (size_t i = 0; i < LANE_CAPACITY; i++) {
        Random random = random_stream(seed, i);
        set_point(&team->now.points, i, point_start(team->program, &random));
        team->lanes.random_state[i] = random.state;
        team->lanes.random_increment[i] = random.increment;
    }
}

/* Vector gathers are slower than plain loads on most processors, so this stage is scalar. It deals
 * the points into the spare generation, grouped by the xforms that they pick. */
static void deal_points(Team *team)
{
    FOR_LANES (i, 0, team->size) {
        Random random = random_at(&team->lanes, i);
        team->picks[i] = random_next(&random);
        team->lanes.random_state[i] = random.state;
    }
    const Choice *choices = team->choices;
    const Generation *now = &team->now;
    const size_t size = team->size;
    const uint32_t count = team->program->xform_count;
    const uint32_t row_mask = team->program->needs & NEEDS_XAOS ? HISTORY_ROW : 0;
    uint32_t *ends = memset(team->group_ends, 0, count * sizeof(uint32_t));
    for (size_t i = 0; i < size; i++) {
        uint32_t pick = choose_xform(choices, count, now->history[i] & row_mask, team->picks[i]);
        team->picks[i] = pick;
        team->places[i] = ends[pick]++;
    }
    for (uint32_t index = 0, end = 0; index < count; index++)
        ends[index] = end += ends[index];

    Generation *to = &team->spare;
    for (size_t i = 0; i < size; i++) {
        uint32_t place = team->places[i] = ends[team->picks[i]] - 1 - team->places[i];
        to->points.v.x[place] = now->points.v.x[i];
        to->points.v.y[place] = now->points.v.y[i];
        to->points.color[place] = now->points.color[i];
        to->history[place] = now->history[i];
    }
    if (team->program->needs & NEEDS_Z)
        for (size_t i = 0; i < size; i++)
            to->points.v.z[team->places[i]] = now->points.v.z[i];
}

/* Takes a group from the spare generation through its xform, into the same lanes of the current. */
static void transform_group(Team *team, uint32_t index, size_t first, size_t count)
{
    const CuFlameXform xform = *xform_in(team->numbers, index);
    const Points *from = &team->spare.points;
    Generation *to = &team->now;
    FOR_LANES (i, first, count) {
        set_point(&to->points, i, xform_enter(&xform, point_at(from, i)));
        to->history[i] = index + 1;
        team->visibilities[i] = xform.visibility;
    }
    TARGETED(finish_xform)
    (team->program, team->numbers, index, &to->points, &team->lanes, first, count);
}

static bool any_escaped(const Points *points, size_t count)
{
    int32_t escaped = 0;
    FOR_LANES (i, 0, count)
        escaped |= has_escaped(vector_at(&points->v, i)) & ((int32_t)i < (int32_t)count);
    return escaped;
}

enum { UNCOUNTED = -2 };

/* Escapes are rare, so they are left to a scalar loop. */
static void settle_escapes(Team *team)
{
    Generation *now = &team->now;
    for (size_t i = 0; i < team->size; i++) {
        vec3 v = vector_at(&now->points.v, i);
        if (!has_escaped(v))
            continue;
        uint32_t index = now->history[i] - 1;
        Random random = random_at(&team->lanes, i);
        now->history[i] = team->spare.history[i];
        if (!point_recover(team->program, index, &v, &now->history[i], &random))
            team->visibilities[i] = UNCOUNTED;
        set_vector(&now->points.v, i, v);
        team->lanes.random_state[i] = random.state;
    }
}

/* Returns whether a point escaped. */
static bool step(Team *team)
{
    deal_points(team);
    size_t first = 0;
    for (uint32_t index = 0; index < team->program->xform_count; index++) {
        size_t end = team->group_ends[index];
        if (end > first)
            transform_group(team, index, first, end - first);
        first = end;
    }
    bool escapes = any_escaped(&team->now.points, team->size);
    if (escapes)
        settle_escapes(team);
    return escapes;
}

static void transform_all(Team *team, uint32_t index, const Points *from, Points *to)
{
    const CuFlameXform xform = *xform_in(team->numbers, index);
    FOR_LANES (i, 0, team->size)
        set_point(to, i, xform_enter(&xform, point_at(from, i)));
    TARGETED(finish_xform)(team->program, team->numbers, index, to, &team->lanes, 0, team->size);
}

static void apply_final(Team *team, const Points *from, Points *to)
{
    uint32_t index = team->program->xform_count;
    transform_all(team, index, from, to);
    real chance = xform_in(team->numbers, index)->visibility;
    if (chance >= 1 && !any_escaped(to, team->size))
        return;
    for (size_t i = 0; i < team->size; i++) {
        Random random = random_at(&team->lanes, i);
        set_point(to, i,
                  final_settle(team->program, chance, point_at(from, i), point_at(to, i), &random));
        team->lanes.random_state[i] = random.state;
    }
}

static void project(Team *team, const Points *from, Points *to)
{
    const Camera camera = *camera_in(team->numbers);
    uint32_t needs = team->program->needs;
    FOR_LANES (i, 0, team->size) {
        Random random = random_at(&team->lanes, i);
        Point point = point_at(from, i);
        point.v = camera_project(&camera, needs, point.v, &random);
        set_point(to, i, point);
        team->lanes.random_state[i] = random.state;
    }
}

static void draw_faint_levels(Team *team)
{
    FOR_LANES (i, 0, team->size) {
        Random random = random_at(&team->lanes, i);
        team->visibilities[i] = draw_faint_level(team->visibilities[i], &random);
        team->lanes.random_state[i] = random.state;
    }
}

static void plot_points(Team *team, Plotter *plotter, size_t count)
{
    const Program *program = team->program;
    const Points *points = &team->now.points;
    Points *copy = &team->spare.points;
    if (program->needs & NEEDS_FINAL) {
        apply_final(team, points, copy);
        points = copy;
    }
    if (program->needs & NEEDS_3D_CAMERA) {
        project(team, points, copy);
        points = copy;
    }
    if (program->needs & NEEDS_FAINT)
        draw_faint_levels(team);
    const Camera camera = *camera_in(team->numbers);
    const Grid grid = program->grid;
    FOR_LANES (i, 0, team->size) {
        uint32_t bin;
        bool inside = camera_bin(&camera, grid, vector_at(&points->v, i), &bin);
        Random random = random_at(&team->lanes, i);
        team->bins[i] = inside & (team->visibilities[i] >= 0) ? bin : NOWHERE;
        team->tints[i] = camera_tint(&camera, points->color[i], team->visibilities[i], &random);
        team->lanes.random_state[i] = random.state;
    }
    TARGETED(plot)(plotter, team->bins, team->tints, count);
}

static uint64_t count_uncounted(const Team *team, size_t count)
{
    uint64_t uncounted = 0;
    for (size_t i = 0; i < count; i++)
        uncounted += team->visibilities[i] == UNCOUNTED;
    return uncounted;
}

static void start_stint(Team *team, const Job *job, TeamRun *run)
{
    const Program *program = team->program;
    Stint stint = job_stint(job, program->moment_count, run->team, run->plotted);
    team->numbers = moment_numbers(program, stint.moment);
    team->choices = moment_choices(program, stint.moment);
    run->stint_end = stint.end_step;
    run->unseen = program->warm_up;
}

static void run_team(const Program *program, const Job *job, TeamRun *run, uint64_t steps,
                     Plotter *plotter, void *scratch, Tally *tally)
{
    Team *team = scratch;
    if (run->stint_end == 0) {
        team_in(memset(team, 0, sizeof *team), program, job->team_size);
        start_points(team, seed_branch(job->seed, run->team));
    }
    for (; steps > 0 && run->plotted < job->steps; steps--) {
        if (run->plotted == run->stint_end)
            start_stint(team, job, run);
        bool escapes = step(team);
        if (run->unseen > 0) {
            run->unseen--;
            continue;
        }
        size_t plotters =
            ++run->plotted < job->steps ? team->size : job_last_plotters(job, run->team);
        tally->samples += plotters;
        if (escapes)
            tally->escapes += count_uncounted(team, plotters);
        plot_points(team, plotter, plotters);
    }
}

static void apply_xform(const Program *program, uint32_t index, Probe *probes, size_t count,
                        void *scratch)
{
    for (size_t done = 0; done < count; done += TEAM_MAX) {
        Team *team = team_in(scratch, program, count - done < TEAM_MAX ? count - done : TEAM_MAX);
        Points *points = &team->now.points;
        Probe *batch = probes + done;
        for (size_t i = 0; i < team->size; i++) {
            vec3 v = xyz((real)batch[i].x, (real)batch[i].y, (real)batch[i].z);
            set_point(points, i, (Point){v, (real)batch[i].color});
            team->lanes.random_state[i] = batch[i].random_state;
            team->lanes.random_increment[i] = batch[i].random_increment;
        }
        transform_all(team, index, points, points);
        for (size_t i = 0; i < team->size; i++) {
            Point p = point_at(points, i);
            batch[i] = (Probe){(double)p.v.x,
                               (double)p.v.y,
                               (double)p.v.z,
                               (double)p.color,
                               team->lanes.random_state[i],
                               batch[i].random_increment};
        }
    }
}

const CpuLoops TARGETED(loops) = {
    .name = LOOPS_NAME,
    .is_double = REAL_IS_DOUBLE,
    .scratch_size = scratch_size,
    .run_team = run_team,
    .apply_xform = apply_xform,
    .empty_queues = TARGETED(empty_queues),
    .add_hits = TARGETED(add_hits),
#if !REAL_IS_DOUBLE
    .develop_block = TARGETED(develop_block),
#endif
};
