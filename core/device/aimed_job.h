/* Shares an aimed job's samples among banks. */
#pragma once

#include "kernel/aim.h"

/* What a device would like. */
typedef struct {
    uint32_t rows;
    uint64_t banks; /* at the least, to keep it busy */
} BankWishes;

AimedJob aimed_job_make(const Aim *aim, const Program *program, BankWishes wishes, uint64_t seed,
                        uint64_t samples);

/* Adds what these banks of a job come to. */
void aimed_job_count(const AimedJob *job, const Aim *aim, uint64_t first_bank, uint64_t end_bank,
                     SampleCounts *counts);
