/* The device that a command works on, chosen by --device, and how it is to render. */
#pragma once

#include "options.h"

typedef struct {
    const char *device; /* NULL means "auto" */
    int threads;
    Seed seed;
    cuflame_dispatch dispatch;
    cuflame_precision precision;
} EngineSettings;

/* Both fill in an EngineSettings. */
extern const Option DEVICE_OPTIONS[]; /* --device, --threads */
extern const Option KERNEL_OPTIONS[]; /* --seed, --dispatch, --precision */

cuflame_render_options engine_render_options(const EngineSettings *settings);

const char *dispatch_name(cuflame_dispatch dispatch);
const char *precision_name(cuflame_precision precision);

typedef struct {
    cuflame_device *device; /* NULL if it could not be opened */
    cuflame_error failure;  /* then why; or why "auto" took the CPU, until that has been said */
    int threads;
    bool may_fall_back; /* "auto" chose a GPU that has not started a render yet */
} Engine;

/* Call it before reading files: a GPU gets ready meanwhile. A failure shows in `device`, and in
 * each `engine_start`. */
Engine engine_open(const EngineSettings *settings);
void engine_close(Engine *engine);

/* All that a picture needs of one device. It leaves no render open, and may be called again, with
 * another device, after it failed with CUFLAME_DEVICE_FAILED or CUFLAME_OUT_OF_MEMORY. */
typedef bool DeviceWork(void *user, cuflame_device *device, cuflame_error *error);

/* Under "auto", work that a GPU fails at, or has no memory for, is begun again on the next GPU and
 * last on the CPU, and a message says so. */
bool engine_run(Engine *engine, DeviceWork *work, void *user, cuflame_error *error);

/* Like cuflame_render_start. */
typedef cuflame_render *RenderStarter(void *user, cuflame_device *device, cuflame_error *error);

/* Starts a render through `start`. Under "auto", a GPU that turns out not to work gives way to the
 * CPU, and a message says so. */
cuflame_render *engine_start(Engine *engine, RenderStarter *start, void *user,
                             cuflame_error *error);
cuflame_render *engine_start_flame(Engine *engine, const cuflame_flame *flame,
                                   const cuflame_render_options *options, cuflame_error *error);
