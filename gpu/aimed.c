/* Launches the aimed sampler's banks on the GPU. */
#include "base/clock.h"
#include "base/integers.h"
#include "cuda_device.h"
#include "device/aimed_job.h"
#include "jit/compiler.h"
#include "kernels/aim_launch.h"

/* Of points, that a bank keeps. */
enum { BANK_ROWS = 1024 };

/* How long a call of `work` should take, as far as whole banks allow. */
static const double WORK_SECONDS = 0.1;

const char *cuda_why_not_aimed(const Compiled *compiled)
{
    if (!jit_has_compiler())
        return "a GPU needs NVRTC to aim";
    return jit_is_quick(compiled) ? NULL : "the flame is too large to compile for the GPU";
}

static uint32_t resident_blocks(const CudaDevice *cuda)
{
    return cuda->gpu.traits.multiprocessors * (cuda->aimed.is_double ? 1 : AIM_BLOCKS_EACH);
}

void cuda_plan_aimed(CudaDevice *cuda, uint64_t seed, uint64_t samples)
{
    Aimed *aimed = &cuda->aimed;
    BankWishes wishes = {BANK_ROWS, resident_blocks(cuda)};
    aimed->job = aimed_job_make(aimed->aim, &cuda->launch.program, wishes, seed, samples);
    aimed->banks_done = 0;
}

static uint64_t block_bytes(const CudaDevice *cuda)
{
    uint32_t real_size = cuda->aimed.is_double ? sizeof(double) : sizeof(float);
    return AIM_WARPS * sizeof(DiveRoom) +
           bank_size(bank_shape(&cuda->launch.program, BANK_ROWS), real_size);
}

bool cuda_work_aimed(CudaDevice *cuda, SampleCounts *counts, cuflame_error *error)
{
    Gpu *gpu = &cuda->gpu;
    Aimed *aimed = &cuda->aimed;
    uint64_t banks =
        least(aimed->job.banks - aimed->banks_done, cuda->pace * resident_blocks(cuda));
    uint64_t bytes = block_bytes(cuda), blocks = least(banks, resident_blocks(cuda));
    if (!gpu_enter(gpu, error) || !cuda_reserve_workspace(cuda, bytes, blocks * bytes, error))
        return false;
    AimLaunch launch = {.program = cuda->launch.program,
                        .aim = aimed->on_device,
                        .job = aimed->job,
                        .first_bank = aimed->banks_done,
                        .bank_count = (uint32_t)banks,
                        .banks_taken = aimed->banks_taken,
                        .bins = cuda->launch.bins,
                        .memory = pointer_at(cuda->workspace.address),
                        .block_bytes = bytes};
    LaunchShape shape = {(uint32_t)least(blocks, cuda->workspace.size / bytes), AIM_THREADS, 0};
    double start = clock_seconds();
    if (!gpu_clear(gpu, address_of(launch.banks_taken), sizeof(uint32_t), error) ||
        !gpu_launch(gpu, cuda->iterate_kernel, shape, (void *[]){&launch}, error) ||
        !gpu_wait(gpu, error))
        return false;
    /* Where the launches are cut does not change a pixel, so it may follow the clock. */
    double rounds = (double)divide_up(banks, resident_blocks(cuda));
    double in_time = rounds * WORK_SECONDS / (clock_seconds() - start + 1e-6);
    cuda->pace = most(least((uint64_t)in_time, 2 * cuda->pace), 1);
    aimed_job_count(&aimed->job, aimed->aim, aimed->banks_done, aimed->banks_done + banks, counts);
    aimed->banks_done += banks;
    return true;
}
