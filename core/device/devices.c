/* Finds and opens devices. */
#include "device/device.h"

#include "base/error.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

int cuflame_device_list(cuflame_device_info *devices, int capacity, cuflame_error *why_no_gpu)
{
    if (capacity > 0)
        cpu_device_describe(0, &devices[0]);
    int count = 1, gpus = cuda_device_count(why_no_gpu);
    for (int ordinal = 0; ordinal < gpus; ordinal++) {
        cuflame_device_info info;
        if (!cuda_device_describe(ordinal, &info, why_no_gpu))
            continue;
        if (count < capacity)
            devices[count] = info;
        count++;
    }
    return count;
}

cuflame_device *cuflame_device_open(const char *name, int threads, cuflame_error *error)
{
    if (strcmp(name, "cpu") == 0)
        return cpu_device_open(threads, error);
    if (strcmp(name, "cuda") == 0)
        return cuda_device_open(0, error);
    if (strncmp(name, "cuda:", 5) == 0 && isdigit((unsigned char)name[5])) {
        char *end;
        long ordinal = strtol(name + 5, &end, 10);
        if (*end == '\0' && ordinal <= INT16_MAX)
            return cuda_device_open((int)ordinal, error);
    }
    fail(error, CUFLAME_BAD_INPUT, "there is no device '%s': use cpu, cuda or cuda:N", name);
    return NULL;
}

void cuflame_device_free(cuflame_device *device)
{
    if (device)
        device->ops->close(device);
}

void cuflame_device_heed(cuflame_device *device, cuflame_stopped stopped, void *user)
{
    device->patience = (Patience){.stopped = stopped, .user = user};
}

const cuflame_device_info *cuflame_device_describe(const cuflame_device *device)
{
    return &device->info;
}
