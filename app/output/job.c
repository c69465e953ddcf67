#include "job.h"

#include <stdlib.h>

void jobs_add(Jobs *jobs, Job job)
{
    jobs->items = grown(jobs->items, jobs->count, sizeof job);
    jobs->items[jobs->count++] = job;
}

void jobs_free(Jobs *jobs)
{
    for (size_t i = 0; i < jobs->count; i++) {
        free(jobs->items[i].name);
        free(jobs->items[i].output);
        free(jobs->items[i].state_output);
        free(jobs->items[i].error);
    }
    free(jobs->items);
    *jobs = (Jobs){0};
}
