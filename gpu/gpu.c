#include "gpu.h"

#include "base/embedded.h"
#include "base/error.h"

#include <stdio.h>
#include <string.h>

/* Turing: the oldest cards that the kernels are built for. */
enum { OLDEST_CAPABILITY = 75, SHARED_BYTES_WITHOUT_ASKING = 32 << 10 };

static bool read_traits(Gpu *gpu, cuflame_error *error)
{
    const CUdevice_attribute attributes[] = {CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR,
                                             CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR,
                                             CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT,
                                             CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN};
    int values[4];
    for (int i = 0; i < 4; i++)
        if (!GPU_CALL(gpu, error, cuDeviceGetAttribute, &values[i], attributes[i], gpu->handle))
            return false;
    gpu->traits = (GpuTraits){values[0], values[1], (uint32_t)values[2], (uint32_t)values[3]};
    return true;
}

/* Machine code runs on later cards of its generation. The build defines ARCHITECTURES. */
bool has_machine_code(const GpuTraits *card)
{
    const int built[] = {ARCHITECTURES};
    for (size_t i = 0; i < sizeof built / sizeof *built; i++)
        if (built[i] / 10 == card->major && built[i] % 10 <= card->minor)
            return true;
    return false;
}

/* Any other card compiles the PTX, which a driver older than the toolkit cannot read. */
static bool check_kernels_load(const Gpu *gpu, const char *name, cuflame_error *error)
{
    const GpuTraits *card = &gpu->traits;
    if (architecture_of(card) < OLDEST_CAPABILITY)
        return fail(error, CUFLAME_DEVICE_FAILED,
                    "no usable GPU: the %s has compute capability %d.%d, and 7.5 is needed", name,
                    card->major, card->minor);
    return has_machine_code(card) || gpu->driver.version >= CUDA_VERSION ||
           fail(error, CUFLAME_DEVICE_FAILED,
                "no usable GPU: the %s needs a driver for CUDA %d.%d, and this one is for %d.%d; "
                "or build cuflame with -DCUFLAME_CUDA_ARCHITECTURES=%d%d",
                name, VERSION_PARTS(CUDA_VERSION), VERSION_PARTS(gpu->driver.version), card->major,
                card->minor);
}

bool gpu_find(Gpu *gpu, int ordinal, cuflame_device_info *info, cuflame_error *error)
{
    *gpu = (Gpu){0};
    int count;
    if (!driver_load(&gpu->driver, error) || !GPU_CALL(gpu, error, cuDeviceGetCount, &count))
        return false;
    if (ordinal >= count)
        return fail(error, CUFLAME_DEVICE_FAILED, "no GPU cuda:%d: this machine has %d", ordinal,
                    count);
    char name[100];
    size_t memory;
    if (!GPU_CALL(gpu, error, cuDeviceGet, &gpu->handle, ordinal) ||
        !GPU_CALL(gpu, error, cuDeviceGetName, name, sizeof name, gpu->handle) ||
        !GPU_CALL(gpu, error, cuDeviceTotalMem, &memory, gpu->handle) || !read_traits(gpu, error))
        return false;
    if (!check_kernels_load(gpu, name, error))
        return false;
    const GpuTraits *traits = &gpu->traits;
    *info = (cuflame_device_info){.memory = memory};
    snprintf(info->name, sizeof info->name, "cuda:%hd", (short)ordinal);
    snprintf(info->description, sizeof info->description, "%s, compute %d.%d", name, traits->major,
             traits->minor);
    return true;
}

static void *make_context(void *argument)
{
    Gpu *gpu = argument;
    cuflame_error *error = &gpu->start_error;
    if (GPU_CALL(gpu, error, cuDevicePrimaryCtxRetain, &gpu->context, gpu->handle) &&
        GPU_CALL(gpu, error, cuCtxSetCurrent, gpu->context))
        GPU_CALL(gpu, error, cuStreamCreate, &gpu->stream, CU_STREAM_NON_BLOCKING);
    return NULL;
}

void gpu_start(Gpu *gpu)
{
    gpu->starting = pthread_create(&gpu->starter, NULL, make_context, gpu) == 0;
    if (!gpu->starting)
        make_context(gpu);
}

bool gpu_enter(Gpu *gpu, cuflame_error *error)
{
    if (gpu->starting)
        pthread_join(gpu->starter, NULL);
    gpu->starting = false;
    if (gpu->start_error.status != CUFLAME_OK)
        return fail(error, gpu->start_error.status, "%s", gpu->start_error.message);
    return GPU_CALL(gpu, error, cuCtxSetCurrent, gpu->context);
}

/* Nothing can be done about a failure here, so none is reported. */
void gpu_close(Gpu *gpu)
{
    if (gpu_enter(gpu, NULL)) {
        for (int i = 0; i < MAX_MODULES; i++)
            if (gpu->modules[i])
                gpu->driver.cuModuleUnload(gpu->modules[i]);
        gpu->driver.cuStreamDestroy(gpu->stream);
    }
    if (gpu->context)
        gpu->driver.cuDevicePrimaryCtxRelease(gpu->handle);
}

void gpu_free(Gpu *gpu, Buffer *buffer)
{
    if (buffer->address) {
        gpu->driver.cuStreamSynchronize(gpu->stream);
        gpu->driver.cuMemFree(buffer->address);
    }
    *buffer = (Buffer){0};
}

bool gpu_reserve(Gpu *gpu, Buffer *buffer, size_t size, cuflame_error *error)
{
    if (size <= buffer->size)
        return true;
    gpu_free(gpu, buffer);
    CUdeviceptr address;
    if (!GPU_CALL(gpu, error, cuMemAlloc, &address, size))
        return false;
    *buffer = (Buffer){address, size};
    return true;
}

bool gpu_clear(Gpu *gpu, CUdeviceptr address, size_t size, cuflame_error *error)
{
    return size == 0 || GPU_CALL(gpu, error, cuMemsetD8Async, address, 0, size, gpu->stream);
}

bool gpu_wait(Gpu *gpu, cuflame_error *error)
{
    return GPU_CALL(gpu, error, cuStreamSynchronize, gpu->stream);
}

/* The driver does not promise to have read `from` when the copy's call returns. */
bool gpu_upload(Gpu *gpu, CUdeviceptr to, const void *from, size_t size, cuflame_error *error)
{
    return (size == 0 || GPU_CALL(gpu, error, cuMemcpyHtoDAsync, to, from, size, gpu->stream)) &&
           gpu_wait(gpu, error);
}

bool gpu_download(Gpu *gpu, void *to, CUdeviceptr from, size_t size, cuflame_error *error)
{
    return (size == 0 || GPU_CALL(gpu, error, cuMemcpyDtoHAsync, to, from, size, gpu->stream)) &&
           gpu_wait(gpu, error);
}

bool gpu_kernel(Gpu *gpu, const char *module, const char *name, CUfunction *kernel,
                cuflame_error *error)
{
    for (size_t i = 0; i < embedded_modules_count && i < MAX_MODULES; i++)
        if (strcmp(embedded_modules[i].name, module) == 0)
            return (gpu->modules[i] || GPU_CALL(gpu, error, cuModuleLoadData, &gpu->modules[i],
                                                embedded_modules[i].bytes)) &&
                   GPU_CALL(gpu, error, cuModuleGetFunction, kernel, gpu->modules[i], name);
    return fail(error, CUFLAME_DEVICE_FAILED, "this build has no GPU module '%s'", module);
}

bool gpu_launch(Gpu *gpu, CUfunction kernel, LaunchShape shape, void **arguments,
                cuflame_error *error)
{
    /* The allowance is the kernel's own, and each Gpu loads its own kernels. */
    if (shape.shared_bytes > SHARED_BYTES_WITHOUT_ASKING &&
        !GPU_CALL(gpu, error, cuFuncSetAttribute, kernel,
                  CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, (int)shape.shared_bytes))
        return false;
    return GPU_CALL(gpu, error, cuLaunchKernel, kernel, shape.blocks, 1, 1, shape.threads, 1, 1,
                    shape.shared_bytes, gpu->stream, arguments, NULL);
}

bool gpu_run(Gpu *gpu, const char *module, const char *name, LaunchShape shape, void **arguments,
             cuflame_error *error)
{
    CUfunction kernel = NULL;
    return gpu_kernel(gpu, module, name, &kernel, error) &&
           gpu_launch(gpu, kernel, shape, arguments, error);
}
