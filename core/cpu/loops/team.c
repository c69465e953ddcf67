/* Takes a team through its part of a job, or takes probes through one xform. */
#include "cpu/loops/driver.h"
#include "cpu/loops/plot_solid.h"

static void start_points(Team *team, uint64_t seed)
{
    for (size_t i = 0; i < LANE_CAPACITY; i++) {
        Random random = random_stream(seed, i);
        set_point(&team->points, i, point_start(team->program, &random));
        team->histories[i] = 0;
        set_random(&team->lanes, i, random);
    }
}

static void start_moment_run(Team *team, const Job *job, TeamRun *run)
{
    const Program *program = team->program;
    MomentRun in_moment = job_moment_run(job, program->moment_count, run->team, run->plotted);
    team->constants = moment_constants(program, in_moment.moment);
    use_alias_table(&team->grouping, moment_alias_table(program, in_moment.moment));
    if (program->needs & NEEDS_PAINT)
        team->lanes.paints = moment_paints(program, team->constants, program->extras_at);
    if (program->needs & NEEDS_LAYERS)
        start_points(team, seed_branch(seed_branch(job->seed, run->team), in_moment.moment));
    run->moment_end = in_moment.end_step;
    run->unseen = program->warm_up;
}

static void run_team(const Program *program, const Job *job, TeamRun *run, uint64_t steps,
                     Plotter *plotter, void *scratch, SampleCounts *counts)
{
    Team *team = scratch;
    if (run->moment_end == 0) {
        grouping_team_in(team, program, job->team_size);
        start_points(team, seed_branch(job->seed, run->team));
    }
    for (; steps > 0 && run->plotted < job->steps; steps--) {
        if (run->plotted == run->moment_end)
            start_moment_run(team, job, run);
        if (run->unseen > 0) {
            run->unseen--;
            team->plotters = 0;
            step_orbit(team);
            if (team->needs & NEEDS_WARM_FINALS)
                step_sample(team);
            continue;
        }
        bool is_last = ++run->plotted == job->steps;
        team->plotters = is_last ? job_last_plotters(job, run->team) : team->size;
        step_orbit(team);
        step_sample(team);
        if (team->needs & NEEDS_SOLID)
            plot_solid(team, plotter->histogram);
        else
            TARGETED(plot)(plotter, team->bins, team->color_codes, team->plotters);
        counts->samples += team->plotters;
    }
    counts->escapes += team->escapes;
    team->escapes = 0;
}

static void lend_memory(Team *team, size_t lane, const double *cells)
{
    for (size_t cell = 0; cells && cell < team->program->memory_cells; cell++)
        team->lanes.memory[cell * LANE_CAPACITY + lane] = (real)cells[cell];
}

static void return_memory(const Team *team, size_t lane, double *cells)
{
    for (size_t cell = 0; cells && cell < team->program->memory_cells; cell++)
        cells[cell] = (double)team->lanes.memory[cell * LANE_CAPACITY + lane];
}

static void apply_to_probes(const Program *program, uint32_t index, Probe *probes, size_t count,
                            void *scratch)
{
    for (size_t done = 0; done < count; done += TEAM_MAX) {
        Team *team = team_in(scratch, program, count - done < TEAM_MAX ? count - done : TEAM_MAX);
        Points *points = &team->samples;
        Probe *batch = probes + done;
        for (size_t i = 0; i < team->size; i++) {
            vec3 v = xyz((real)batch[i].x, (real)batch[i].y, (real)batch[i].z);
            set_point(points, i, (Point){v, (real)batch[i].color, batch[i].marks});
            team->lanes.random_state[i] = batch[i].random_state;
            team->lanes.random_increment[i] = batch[i].random_increment;
            lend_memory(team, i, batch[i].recalled);
        }
        apply_to_samples(team, index);
        for (size_t i = 0; i < team->size; i++) {
            Point p = point_at(points, i);
            return_memory(team, i, batch[i].remembered);
            batch[i] = (Probe){(double)p.v.x,
                               (double)p.v.y,
                               (double)p.v.z,
                               (double)p.color,
                               team->lanes.random_state[i],
                               batch[i].random_increment,
                               .marks = p.marks};
        }
    }
}

static void start_trace(const Program *program, uint64_t seed, size_t size, void *scratch)
{
    Team *team = grouping_team_in(scratch, program, size);
    use_alias_table(&team->grouping, program->alias_table);
    start_points(team, seed);
}

static size_t trace(void *scratch, Probe *shown, size_t *lost)
{
    Team *team = scratch;
    step_orbit(team);
    team->samples = team->points;
    apply_final_xforms(team);
    if (team->needs & NEEDS_CHANCE)
        drop_samples_by_chance(team);
    size_t count = *lost = 0;
    for (size_t i = 0; i < team->size; i++) {
        Point p = point_at(&team->samples, i);
        if (is_lost(vector_at(&team->points.v, i)))
            ++*lost;
        else if (team->opacity_codes[i] >= 0)
            shown[count++] = (Probe){(double)p.v.x, (double)p.v.y, (double)p.v.z, (double)p.color,
                                     .marks = p.marks};
    }
    return count;
}

const CpuLoops TARGETED(loops) = {
    .name = LOOPS_NAME,
    .is_double = REAL_IS_DOUBLE,
    .scratch_size = scratch_size,
    .run_team = run_team,
    .bank_scratch_size = TARGETED(bank_scratch_size),
    .work_bank = TARGETED(work_bank),
    .apply_xform = apply_to_probes,
    .start_trace = start_trace,
    .trace = trace,
    .empty_queues = TARGETED(empty_queues),
    .add_hits = TARGETED(add_hits),
#if !REAL_IS_DOUBLE
    .develop_block = TARGETED(develop_block),
    .develop_solid_run = TARGETED(develop_solid_run),
#endif
};
