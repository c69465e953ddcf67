#include "jit_kernel.h"

#include "base/error.h"
#include "jit/cache.h"
#include "jit/compiler.h"
#include "jit/source.h"

#include <stdlib.h>
#include <string.h>

/* Compiling this many calls takes several seconds. */
enum { MAX_QUICK_CALLS = 400 };

bool jit_is_quick(const Compiled *compiled)
{
    return jit_distinct_calls(compiled) <= MAX_QUICK_CALLS;
}

/* From the cache, unless that lacks it or `afresh` is set. */
static Blob machine_code(const GpuTraits *card, const char *source, bool afresh,
                         cuflame_error *error)
{
    char *key = jit_key(source, architecture_of(card));
    if (!key) {
        fail_out_of_memory(error);
        return (Blob){0};
    }
    CacheClaim claim;
    cache_claim(&claim, key);
    Blob code = afresh ? (Blob){0} : cache_fetch(key);
    if (!code.bytes) {
        code = jit_compile(source, architecture_of(card), error);
        if (code.bytes)
            cache_store(key, code, CACHE_SIZE);
    }
    cache_release(&claim);
    free(key);
    return code;
}

/* The cache may hold what another machine's NVRTC made, and this driver cannot read. */
static bool make_module(Gpu *gpu, const char *source, CUmodule *module, cuflame_error *error)
{
    for (int attempt = 0; attempt < 2; attempt++) {
        Blob code = machine_code(&gpu->traits, source, attempt > 0, error);
        if (!code.bytes)
            return false;
        bool entered = gpu_enter(gpu, error);
        bool loaded = entered && GPU_CALL(gpu, error, cuModuleLoadData, module, code.bytes);
        free(code.bytes);
        if (loaded || !entered)
            return loaded;
    }
    return false;
}

void jit_foresee(const GpuTraits *card, const Compiled *compiled)
{
    char *source = jit_source(compiled, false);
    if (source)
        free(machine_code(card, source, false, NULL).bytes);
    free(source);
}

static bool fix_constants(Gpu *gpu, CUmodule module, const Compiled *compiled, cuflame_error *error)
{
    CUdeviceptr address;
    size_t size;
    return jit_fixed_constants(compiled) == 0 ||
           (GPU_CALL(gpu, error, cuModuleGetGlobal, &address, &size, module, "fixed_constants") &&
            gpu_upload(gpu, address, compiled->program.constants, size, error));
}

bool jit_kernel(Jit *jit, Gpu *gpu, const Compiled *compiled, bool is_aimed, CUfunction *kernel,
                cuflame_error *error)
{
    char *source = jit_source(compiled, is_aimed);
    if (!source)
        return fail_out_of_memory(error);
    if (jit->source && strcmp(jit->source, source) == 0) {
        free(source);
    } else {
        jit_release(jit, gpu);
        if (!make_module(gpu, source, &jit->module, error)) {
            free(source);
            return false;
        }
        jit->source = source;
    }
    return gpu_enter(gpu, error) && fix_constants(gpu, jit->module, compiled, error) &&
           GPU_CALL(gpu, error, cuModuleGetFunction, kernel, jit->module, "iterate_jit");
}

void jit_release(Jit *jit, Gpu *gpu)
{
    if (jit->source && gpu_enter(gpu, NULL))
        gpu->driver.cuModuleUnload(jit->module);
    free(jit->source);
    *jit = (Jit){0};
}
