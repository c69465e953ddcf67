/* Stands in for the CUDA device in a build without the toolkit. */
#include "base/error.h"
#include "device/device.h"

#ifndef CAUSE
#define CAUSE ""
#endif

static bool absent(cuflame_error *error)
{
    return fail(error, CUFLAME_DEVICE_FAILED, "no GPU: this cuflame was built without CUDA" CAUSE);
}

int cuda_device_count(cuflame_error *error)
{
    absent(error);
    return 0;
}

bool cuda_device_describe(MAYBE_UNUSED int ordinal, MAYBE_UNUSED cuflame_device_info *info,
                          cuflame_error *error)
{
    return absent(error);
}

Device *cuda_device_open(MAYBE_UNUSED int ordinal, cuflame_error *error)
{
    absent(error);
    return NULL;
}
