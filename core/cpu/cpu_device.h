/* The CPU device's state. */
#pragma once

#include "cpu/loops.h"
#include "program/device.h"

typedef struct {
    Plotter plotter;
    void *scratch;
    uint64_t escapes;
} CpuWorker;

typedef struct {
    Device device;
    int threads;
    const CpuLoops *single_loops; /* the best there are, unless a test has put others here */

    const Program *program;
    const CpuLoops *loops;
    SharedHistogram histogram;
    size_t histogram_bytes;
    CpuWorker **workers; /* for each thread; made when first needed */

    Job job;
    uint32_t teams_done;
} CpuDevice;
