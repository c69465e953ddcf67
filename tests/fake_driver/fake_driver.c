/* NVIDIA's driver for machines that we do not have. It runs no kernel, so each of its cards fails.
 * The variable CARDS has a letter for each:
 *
 *   f   is too full for a context
 *   n   is nearly full: it has a context, and no memory to give
 *   t   times out at its first launch
 *   p   is a Pascal, and too old
 *   x   is newer than any machine code that was built
 *
 * DRIVER_AGE says by how much the driver's CUDA version is below the toolkit's. */
#include <cuda.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static _Thread_local const char *current;

static const char *cards(void)
{
    const char *letters = getenv("CARDS");
    return letters ? letters : "";
}

CUresult cuDriverGetVersion(int *driverVersion)
{
    const char *age = getenv("DRIVER_AGE");
    *driverVersion = CUDA_VERSION - (age ? (int)strtol(age, NULL, 10) : 0);
    return CUDA_SUCCESS;
}

CUresult cuGetErrorString(CUresult error, const char **pStr)
{
    *pStr = error == CUDA_ERROR_OUT_OF_MEMORY ? "out of memory" : "the launch timed out";
    return CUDA_SUCCESS;
}

CUresult cuDeviceGetCount(int *count)
{
    *count = (int)strlen(cards());
    return CUDA_SUCCESS;
}

CUresult cuDeviceGet(CUdevice *device, int ordinal)
{
    *device = ordinal;
    return CUDA_SUCCESS;
}

CUresult cuDeviceGetName(char *name, int len, CUdevice dev)
{
    snprintf(name, (size_t)len, "Card %c", cards()[dev]);
    return CUDA_SUCCESS;
}

CUresult cuDeviceGetAttribute(int *pi, CUdevice_attribute attrib, CUdevice dev)
{
    if (attrib == CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR)
        *pi = cards()[dev] == 'p' ? 6 : cards()[dev] == 'x' ? 99 : 9;
    else if (attrib == CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT)
        *pi = 20;
    else
        *pi = attrib == CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN ? 99 << 10 : 0;
    return CUDA_SUCCESS;
}

CUresult cuDeviceTotalMem(size_t *bytes, CUdevice dev)
{
    *bytes = (size_t)8 << 30;
    return CUDA_SUCCESS;
}

CUresult cuDevicePrimaryCtxRetain(CUcontext *pctx, CUdevice dev)
{
    if (cards()[dev] == 'f')
        return CUDA_ERROR_OUT_OF_MEMORY;
    *pctx = (CUcontext)&cards()[dev];
    return CUDA_SUCCESS;
}

CUresult cuCtxSetCurrent(CUcontext ctx)
{
    current = (const char *)ctx;
    return CUDA_SUCCESS;
}

CUresult cuMemGetInfo(size_t *free, size_t *total)
{
    *total = (size_t)8 << 30;
    *free = *current == 'n' ? 100 << 20 : *total;
    return CUDA_SUCCESS;
}

CUresult cuMemAlloc(CUdeviceptr *dptr, size_t bytesize)
{
    *dptr = 1 << 20;
    return *current == 'n' ? CUDA_ERROR_OUT_OF_MEMORY : CUDA_SUCCESS;
}

CUresult cuFuncGetAttribute(int *pi, CUfunction_attribute attrib, CUfunction hfunc)
{
    *pi = 1024;
    return CUDA_SUCCESS;
}

CUresult cuLaunchKernel(CUfunction f, unsigned int gridDimX, unsigned int gridDimY,
                        unsigned int gridDimZ, unsigned int blockDimX, unsigned int blockDimY,
                        unsigned int blockDimZ, unsigned int sharedMemBytes, CUstream hStream,
                        void **kernelParams, void **extra)
{
    return CUDA_ERROR_LAUNCH_TIMEOUT;
}

#define SUCCEEDS(name, ...)    \
    CUresult name(__VA_ARGS__) \
    {                          \
        return CUDA_SUCCESS;   \
    }

SUCCEEDS(cuInit, unsigned int Flags)
SUCCEEDS(cuDevicePrimaryCtxRelease, CUdevice dev)
SUCCEEDS(cuStreamCreate, CUstream *phStream, unsigned int Flags)
SUCCEEDS(cuStreamDestroy, CUstream hStream)
SUCCEEDS(cuStreamSynchronize, CUstream hStream)
SUCCEEDS(cuMemFree, CUdeviceptr dptr)
SUCCEEDS(cuMemsetD8Async, CUdeviceptr dstDevice, unsigned char uc, size_t N, CUstream hStream)
SUCCEEDS(cuMemcpyHtoDAsync, CUdeviceptr dstDevice, const void *srcHost, size_t ByteCount,
         CUstream hStream)
SUCCEEDS(cuMemcpyDtoHAsync, void *dstHost, CUdeviceptr srcDevice, size_t ByteCount,
         CUstream hStream)
SUCCEEDS(cuModuleLoadData, CUmodule *module, const void *image)
SUCCEEDS(cuModuleUnload, CUmodule hmod)
SUCCEEDS(cuModuleGetFunction, CUfunction *hfunc, CUmodule hmod, const char *name)
SUCCEEDS(cuModuleGetGlobal, CUdeviceptr *dptr, size_t *bytes, CUmodule hmod, const char *name)
SUCCEEDS(cuFuncSetAttribute, CUfunction hfunc, CUfunction_attribute attrib, int value)
