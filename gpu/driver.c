#include "driver.h"

#include "base/error.h"

#include <string.h>

static const char *describe(const Driver *driver, CUresult result)
{
    const char *text = NULL;
    driver->cuGetErrorString(result, &text);
    return text ? text : "an unknown error";
}

bool driver_load(Driver *driver, cuflame_error *error)
{
    void *library = dlopen("libcuda.so.1", RTLD_LAZY | RTLD_LOCAL);
    if (!library)
        return fail(error, CUFLAME_DEVICE_FAILED,
                    "no GPU: NVIDIA's CUDA driver (libcuda.so.1) is not installed");
#define LOAD(name)                                \
    if (!LOAD_FUNCTION(library, driver, name))    \
        return fail(error, CUFLAME_DEVICE_FAILED, \
                    "no usable GPU: the CUDA driver is too old to have " #name);
    EACH_DRIVER_FUNCTION(LOAD)
    CUresult result = driver->cuInit(0);
    return result == CUDA_SUCCESS ||
           fail(error, CUFLAME_DEVICE_FAILED, "no usable GPU: %s", describe(driver, result));
}

bool driver_check(const Driver *driver, CUresult result, const char *call, const char *file,
                  int line, cuflame_error *error)
{
    if (result == CUDA_SUCCESS)
        return true;
    const char *slash = strrchr(file, '/');
    return fail(error,
                result == CUDA_ERROR_OUT_OF_MEMORY ? CUFLAME_OUT_OF_MEMORY : CUFLAME_DEVICE_FAILED,
                "the GPU failed: %s (%s, %s:%d)", describe(driver, result), call,
                slash ? slash + 1 : file, line);
}
