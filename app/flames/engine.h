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

bool is_gpu(const cuflame_device_info *device);

/* Whether another device might do what failed with this error. */
bool is_device_at_fault(const cuflame_error *error);

typedef struct {
    char name[32];
    cuflame_device *device; /* NULL until it is needed */
    bool has_given_way, has_failed;
} Candidate;

enum { MAX_CANDIDATES = 17 };

typedef struct {
    cuflame_device *device; /* the first choice; NULL if it could not be opened */
    cuflame_error failure;  /* then why; or why "auto" took the CPU, until that has been said */
    int threads;
    Candidate candidates[MAX_CANDIDATES]; /* in the order in which they are tried */
    int candidate_count;
} Engine;

/* Call it before reading files: a GPU gets ready meanwhile. A failure shows in `device`, and in
 * each `engine_run`. The devices heed `interrupted`. */
Engine engine_open(const EngineSettings *settings);
void engine_close(Engine *engine);

/* All that a picture needs of one device. If the device was at fault, it may be called again
 * with another. A render that it leaves open must be freed before the next engine_run. */
typedef bool DeviceWork(void *user, cuflame_device *device, cuflame_error *error);

/* Under "auto", work that a GPU fails at, or has no memory for, is begun again on the next GPU and
 * last on the CPU, and a message says so. */
bool engine_run(Engine *engine, DeviceWork *work, void *user, cuflame_error *error);
