/* Any one of a solid's stages, with a thread for each place of `area` from number `first` on. */
#include "kernel/solid_stages.h"
#include "kernels/launch.h"

extern "C" __global__ void __launch_bounds__(SOLID_THREADS)
    develop_solid(const __grid_constant__ DevelopParams params,
                  const __grid_constant__ SolidParams solid, const __grid_constant__ SolidBand band,
                  const DevelopStage stage, const Area area, const uint64_t first)
{
    uint64_t place = first + (uint64_t)blockIdx.x * SOLID_THREADS + threadIdx.x;
    uint32_t width = (uint32_t)(area.right - area.left);
    int32_t x = area.left + (int32_t)(place % width), y = area.top + (int32_t)(place / width);
    if (y < area.bottom)
        develop_solid_place({&params, &solid, &band}, stage, x, y);
}
