#include "driver.h"

#include "base/error.h"

#include <string.h>

static const char *describe(const Driver *driver, CUresult result)
{
    const char *text = NULL;
    driver->cuGetErrorString(result, &text);
    return text ? text : "an unknown error";
}

/* A toolkit's machine code runs on every driver of the same major release, from this one on. */
static const char *first_driver(void)
{
    switch (CUDA_VERSION / 1000) {
    case 11:
        return "450";
    case 12:
        return "525";
    case 13:
        return "580";
    default:
        return "made for it";
    }
}

static bool check_version(Driver *driver, cuflame_error *error)
{
    return DRIVER_CALL(driver, error, cuDriverGetVersion, &driver->version) &&
           (driver->version / 1000 >= CUDA_VERSION / 1000 ||
            fail(error, CUFLAME_DEVICE_FAILED,
                 "no usable GPU: NVIDIA's driver is for CUDA %d.%d, but this cuflame was built "
                 "with CUDA %d.%d, which needs driver %s or later",
                 VERSION_PARTS(driver->version), VERSION_PARTS(CUDA_VERSION), first_driver()));
}

bool driver_load(Driver *driver, cuflame_error *error)
{
    void *library = dlopen("libcuda.so.1", RTLD_LAZY | RTLD_LOCAL);
    if (!library)
        return fail(error, CUFLAME_DEVICE_FAILED,
                    "no GPU: NVIDIA's CUDA driver (libcuda.so.1) is not installed");
#define LOAD(name)                                                \
    if (!LOAD_FUNCTION(library, driver, name))                    \
        return fail(error, CUFLAME_DEVICE_FAILED,                 \
                    "no usable GPU: NVIDIA's driver lacks " #name \
                    "; driver %s or later is needed",             \
                    first_driver());
    EACH_DRIVER_FUNCTION(LOAD)
    if (!check_version(driver, error))
        return false;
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
