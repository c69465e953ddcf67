/* NVIDIA's driver, loaded when it is asked for, so that the program starts without one. */
#pragma once

#include "base/dynamic.h"
#include "cuflame.h"

#include <cuda.h>

/* cuda.h turns many of these names into versioned ones, here and in the calls alike. */
#define EACH_DRIVER_FUNCTION(X)  \
    X(cuDriverGetVersion)        \
    X(cuInit)                    \
    X(cuGetErrorString)          \
    X(cuDeviceGetCount)          \
    X(cuDeviceGet)               \
    X(cuDeviceGetName)           \
    X(cuDeviceGetAttribute)      \
    X(cuDeviceTotalMem)          \
    X(cuDevicePrimaryCtxRetain)  \
    X(cuDevicePrimaryCtxRelease) \
    X(cuCtxSetCurrent)           \
    X(cuStreamCreate)            \
    X(cuStreamDestroy)           \
    X(cuStreamSynchronize)       \
    X(cuMemGetInfo)              \
    X(cuMemAlloc)                \
    X(cuMemFree)                 \
    X(cuMemsetD8Async)           \
    X(cuMemcpyHtoDAsync)         \
    X(cuMemcpyDtoHAsync)         \
    X(cuModuleLoadData)          \
    X(cuModuleUnload)            \
    X(cuModuleGetFunction)       \
    X(cuModuleGetGlobal)         \
    X(cuFuncGetAttribute)        \
    X(cuFuncSetAttribute)        \
    X(cuLaunchKernel)

typedef struct {
    EACH_DRIVER_FUNCTION(FUNCTION_POINTER)
    int version; /* the newest CUDA that it serves, in the form of CUDA_VERSION */
} Driver;

/* The arguments for "%d.%d". */
#define VERSION_PARTS(version) (version) / 1000, (version) % 1000 / 10

/* Loads and starts a driver that is new enough. It stays loaded, as it cannot be unloaded safely.
 */
bool driver_load(Driver *driver, cuflame_error *error);

/* Makes a call of the driver. On failure `error` names the call, its place and the cause. */
#define DRIVER_CALL(driver, error, function, ...) \
    driver_check(driver, (driver)->function(__VA_ARGS__), #function, __FILE__, __LINE__, error)

bool driver_check(const Driver *driver, CUresult result, const char *call, const char *file,
                  int line, cuflame_error *error);
