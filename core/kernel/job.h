/* How a number of samples is shared out. Walkers go in teams that step together: a block on the
 * GPU, a batch of vector lanes on the CPU. */
#pragma once

#include "kernel/compiler.h"

typedef struct {
    uint64_t seed;
    uint64_t samples;
    uint64_t steps; /* plotted by each walker; on the last, only some of the walkers plot */
    uint32_t teams, team_size;
} Job;

typedef struct {
    uint64_t samples;
    uint64_t escapes;   /* those of the samples that do not count */
    uint64_t aimed;     /* those that are the aimed sampler's steps, */
    double aimed_worth; /* and the plain samples that they stand for */
} SampleCounts;

KERNEL_FUNCTION Job job_make(uint64_t seed, uint64_t samples, uint32_t teams, uint32_t team_size)
{
    uint64_t walkers = (uint64_t)teams * team_size;
    Job job = {seed, samples, (samples + walkers - 1) / walkers, teams, team_size};
    return job;
}

/* How many walkers of a team, counting from its first, plot on the last step. */
KERNEL_FUNCTION uint32_t job_last_plotters(const Job *job, uint32_t team)
{
    uint64_t left = job->samples - (job->steps - 1) * job->teams * job->team_size;
    uint64_t before = (uint64_t)team * job->team_size;
    if (left <= before)
        return 0;
    return left - before < job->team_size ? (uint32_t)(left - before) : job->team_size;
}

/* The samples in a team's first `steps` plotted steps. */
KERNEL_FUNCTION uint64_t job_team_samples(const Job *job, uint32_t team, uint64_t steps)
{
    uint64_t idle = steps == job->steps ? job->team_size - job_last_plotters(job, team) : 0;
    return steps * job->team_size - idle;
}

/* A place in [0, count) for each index below `count`, one to one, that puts neighbours far apart.
 * The factor is a prime above any count. */
KERNEL_FUNCTION uint32_t scatter_index(uint32_t index, uint32_t count)
{
    return (uint32_t)((uint64_t)index * 2654435761u % count);
}

/* A run of steps that a team spends in one moment. */
typedef struct {
    uint32_t moment;
    uint64_t end_step;
} MomentRun;

/* Under motion blur all moments get as many steps, and each team sweeps its own slice of them. */
KERNEL_FUNCTION MomentRun job_moment_run(const Job *job, uint32_t moments, uint32_t team,
                                         uint64_t step)
{
    uint64_t all_steps = job->steps * job->teams;
    uint64_t slice_start = job->steps * scatter_index(team, job->teams);
    uint64_t moment = (slice_start + step) * moments / all_steps;
    uint64_t end = ((moment + 1) * all_steps + moments - 1) / moments - slice_start;
    MomentRun in_moment = {(uint32_t)moment, end < job->steps ? end : job->steps};
    return in_moment;
}
