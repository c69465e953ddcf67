/* An open GPU: its context, its memory and its kernels. */
#pragma once

#include "driver.h"
#include "program/compile.h"

#include <pthread.h>

typedef struct {
    int major, minor; /* compute capability */
    uint32_t multiprocessors;
    uint32_t shared_bytes; /* the most that one block may have */
} GpuTraits;

/* As in sm_90. */
static inline int architecture_of(const GpuTraits *card)
{
    return 10 * card->major + card->minor;
}

bool has_machine_code(const GpuTraits *card);

enum { MAX_MODULES = 24 };

typedef struct {
    Driver driver;
    CUdevice handle;
    GpuTraits traits;

    /* Making the context takes a good part of a short run, so a thread of its own does it. */
    pthread_t starter;
    bool starting;
    cuflame_error start_error;
    CUcontext context;
    CUstream stream; /* all work goes here, in order */

    CUmodule modules[MAX_MODULES]; /* by their index among the embedded ones; NULL until needed */
} Gpu;

typedef struct {
    CUdeviceptr address;
    size_t size;
} Buffer;

typedef struct {
    uint32_t blocks, threads, shared_bytes;
} LaunchShape;

/* Deals out a buffer piece by piece. Run it once from zero to learn the size. */
static inline void *carve(uint64_t *next, uint64_t size)
{
    void *piece = pointer_at(*next);
    *next += (size + 255) / 256 * 256;
    return piece;
}

static inline CUdeviceptr address_of(const void *pointer)
{
    return (CUdeviceptr)(uintptr_t)pointer;
}

#define GPU_CALL(gpu, error, ...) DRIVER_CALL(&(gpu)->driver, error, __VA_ARGS__)

/* Finds the card, with no context yet. Fails if the kernels could not run on it. */
bool gpu_find(Gpu *gpu, int ordinal, cuflame_device_info *info, cuflame_error *error);
void gpu_start(Gpu *gpu);
void gpu_close(Gpu *gpu);

/* Waits for the context and binds it to this thread. It comes before any of the calls below. */
bool gpu_enter(Gpu *gpu, cuflame_error *error);

/* Makes `buffer` at least this large. Its contents are lost if it has to grow. */
bool gpu_reserve(Gpu *gpu, Buffer *buffer, size_t size, cuflame_error *error);
void gpu_free(Gpu *gpu, Buffer *buffer);
bool gpu_clear(Gpu *gpu, CUdeviceptr address, size_t size, cuflame_error *error);
/* These three return once all earlier work is done, and the bytes are there. */
bool gpu_wait(Gpu *gpu, cuflame_error *error);
bool gpu_upload(Gpu *gpu, CUdeviceptr to, const void *from, size_t size, cuflame_error *error);
bool gpu_download(Gpu *gpu, void *to, CUdeviceptr from, size_t size, cuflame_error *error);

/* A kernel of an embedded module, which is loaded the first time. */
bool gpu_kernel(Gpu *gpu, const char *module, const char *name, CUfunction *kernel,
                cuflame_error *error);
/* `arguments` point at the kernel's arguments. */
bool gpu_launch(Gpu *gpu, CUfunction kernel, LaunchShape shape, void **arguments,
                cuflame_error *error);
/* Both of the above. */
bool gpu_run(Gpu *gpu, const char *module, const char *name, LaunchShape shape, void **arguments,
             cuflame_error *error);
