/* Where and how a command is to render. */
#pragma once

#include "cuflame.h"
#include "options.h"

typedef struct {
    const char *device; /* NULL means "auto" */
    int threads;
    Seed seed;
    cuflame_dispatch dispatch;
    cuflame_precision precision;
    uint64_t shared_memory; /* 0 is all that a card has */
} RenderSettings;

/* Both fill in a RenderSettings. */
extern const Option DEVICE_OPTIONS[]; /* --device, --threads */
extern const Option KERNEL_OPTIONS[]; /* --seed, --dispatch, --precision, --shared-memory */

/* A choice whose notices are printed. Call it before reading files: a GPU gets ready meanwhile. */
cuflame_device_choice *devices_open(const RenderSettings *settings);

uint64_t render_seed(const RenderSettings *settings);

/* With the values of KERNEL_OPTIONS. It stops once the program is `interrupted`. */
cuflame_request *request_new(const RenderSettings *settings);

const char *dispatch_name(cuflame_dispatch dispatch);
const char *precision_name(cuflame_precision precision);

bool is_gpu(const cuflame_device_info *device);
