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
    cuflame_sampler sampler;
    uint64_t shared_memory; /* 0 is all that a card has */
} RenderSettings;

/* Both fill in a RenderSettings. */
extern const Option DEVICE_OPTIONS[]; /* --device, --threads */
extern const Option KERNEL_OPTIONS[]; /* --seed, --dispatch, --precision, --sampler and so on */

/* A choice whose notices are printed. Call it before reading files: a GPU gets ready meanwhile. */
cuflame_device_choice *devices_open(const RenderSettings *settings);

uint64_t render_seed(const RenderSettings *settings);

/* Takes what a PNG's render was asked for, where the options leave it to `auto`. */
void render_settings_inherit(RenderSettings *settings, const cuflame_pack *pack);

/* With the values of KERNEL_OPTIONS. It stops once the program is `interrupted`. */
cuflame_request *request_new(const RenderSettings *settings);

const char *dispatch_name(cuflame_dispatch dispatch);
const char *precision_name(cuflame_precision precision);
const char *sampler_name(cuflame_sampler sampler);

bool is_gpu(const cuflame_device_info *device);
