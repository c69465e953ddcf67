#include "device/aimed_job.h"

#include <math.h>

/* The steps of a bank's dives, for each of those that fill it. Under the least, more banks would
 * not make a job any quicker. */
static const double LEAST_USE = 4, USUAL_USE = 20, USUAL_STEPS = 4e6;

/* So many moments are seen, if only by a few dives each. */
static const double LEAST_MOMENTS = 64;

AimedJob aimed_job_make(const Aim *aim, const Program *program, BankWishes wishes, uint64_t seed,
                        uint64_t samples)
{
    double steps = (double)samples, dives = ceil(steps / aim->dive_steps);
    double filling =
        (double)BANK_LANES * (program->warm_up + bank_steps(bank_shape(program, wishes.rows)));
    double wished = fmax((double)wishes.banks, program->moment_count);
    double use = fmax(USUAL_USE / aim->slowness, LEAST_USE);
    double banks = fmax(steps / fmax(use * filling, USUAL_STEPS / aim->slowness),
                        fmin(wished, steps / (LEAST_USE * filling)));
    banks = fmin(ceil(fmax(banks, fmin(program->moment_count, LEAST_MOMENTS))), dives);
    return (AimedJob){seed, samples, (uint64_t)banks, wishes.rows, (uint32_t)round(dives / banks)};
}

static uint64_t samples_before(const AimedJob *job, uint64_t bank)
{
    uint64_t rest = job->samples % job->banks;
    return job->samples / job->banks * bank + (bank < rest ? bank : rest);
}

void aimed_job_count(const AimedJob *job, const Aim *aim, uint64_t first_bank, uint64_t end_bank,
                     SampleCounts *counts)
{
    uint64_t samples = samples_before(job, end_bank) - samples_before(job, first_bank);
    counts->samples += samples;
    counts->aimed += samples;
    counts->aimed_worth += (double)(end_bank - first_bank) * job->dives * dive_worth(aim);
}
