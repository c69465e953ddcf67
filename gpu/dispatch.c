#include "dispatch.h"

#include "kernels/launch.h"

/* A kernel that is compiled ahead of time. */
typedef struct {
    const char *module;
    /* How much longer than a compiled kernel one multiprocessor takes over a sample: a rough
     * figure for the average public flame on an H100. */
    double extra_seconds;
    /* For a card without machine code, if `module` has no PTX. A driver takes minutes over it. */
    const char *ptx_module;
} TableKernel;

static const TableKernel PLAIN = {"iterate_plain", 0.8e-9, NULL},
                         COMMON = {"iterate_common", 1e-9, NULL},
                         SINGLE = {"iterate_single", 4.5e-9, NULL},
                         POINTER = {"iterate_pointer", 6e-9, NULL},
                         DOUBLE = {"iterate_double", 13e-9, NULL};
/* Only these two have JWildfire's step and variations. */
static const TableKernel ALL = {"iterate_all", 6e-9, "iterate_all_ptx"},
                         ALL_DOUBLE = {"iterate_all_double", 13e-9, "iterate_all_double_ptx"};

/* `auto` compiles where that saves this much. A compilation holds a lone picture up for about
 * three times as long, and one in a batch, or one that is rendered again, not at all. */
static const double LEAST_SECONDS_SAVED = 0.12;

static bool has_only_common_variations(const Program *program)
{
    for (uint32_t i = 0; i < program_call_count(program); i++)
        if (!(variation_at((int)program->calls[i].variation)->traits & TRAIT_COMMON))
            return false;
    return true;
}

static TableKernel table_kernel(const Workload *workload)
{
    const Program *program = &workload->compiled->program;
    bool needs_all = program->needs & ~(uint32_t)FLAM3_NEEDS;
    if (workload->compiled->is_double)
        return needs_all ? ALL_DOUBLE : DOUBLE;
    if (needs_all)
        return ALL;
    if (workload->dispatch == CUFLAME_DISPATCH_POINTER)
        return POINTER;
    if (program->needs & ~(uint32_t)COMMON_NEEDS || !has_only_common_variations(program))
        return SINGLE;
    return program->needs & ~(uint32_t)PLAIN_NEEDS ? COMMON : PLAIN;
}

static const char *module_for(const GpuTraits *card, TableKernel kernel)
{
    return kernel.ptx_module && !has_machine_code(card) ? kernel.ptx_module : kernel.module;
}

static double samples_worth_compiling(const GpuTraits *card, TableKernel otherwise)
{
    if (module_for(card, otherwise) != otherwise.module)
        return 0;
    return LEAST_SECONDS_SAVED * card->multiprocessors / otherwise.extra_seconds;
}

double dispatch_least_kernel_samples(const GpuTraits *card)
{
    return samples_worth_compiling(card, DOUBLE);
}

static bool takes_jit(const GpuTraits *card, const Workload *workload)
{
    if (workload->aim)
        return true;
    if (workload->dispatch != CUFLAME_DISPATCH_AUTO)
        return workload->dispatch == CUFLAME_DISPATCH_JIT;
    return workload->kernel_samples >= samples_worth_compiling(card, table_kernel(workload)) &&
           jit_is_quick(workload->compiled);
}

bool dispatch_kernel(Jit *jit, Gpu *gpu, const Workload *workload, CUfunction *kernel,
                     cuflame_dispatch *dispatch, cuflame_error *error)
{
    bool automatic = workload->dispatch == CUFLAME_DISPATCH_AUTO;
    if (takes_jit(&gpu->traits, workload)) {
        *dispatch = CUFLAME_DISPATCH_JIT;
        if (jit_kernel(jit, gpu, workload->compiled, workload->aim != NULL, kernel, error))
            return true;
        if (!automatic || workload->aim)
            return false;
    }
    *dispatch = automatic ? CUFLAME_DISPATCH_SWITCH : workload->dispatch;
    const char *module = module_for(&gpu->traits, table_kernel(workload));
    return gpu_enter(gpu, error) && gpu_kernel(gpu, module, "iterate_table", kernel, error);
}

/* A slow compilation is left to its turn, since a run that ends early would have to wait for it. */
void dispatch_foresee(const GpuTraits *card, const Workload *workload)
{
    if (takes_jit(card, workload) && jit_is_quick(workload->compiled))
        jit_foresee(card, workload->compiled);
}
