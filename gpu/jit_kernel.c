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

static bool load(Gpu *gpu, Blob code, CUmodule *module, cuflame_error *error)
{
    return gpu_enter(gpu, error) && GPU_CALL(gpu, error, cuModuleLoadData, module, code.bytes);
}

static bool make_module(Gpu *gpu, const char *source, CUmodule *module, cuflame_error *error)
{
    int architecture = 10 * gpu->traits.major + gpu->traits.minor;
    char *key = jit_key(source, architecture);
    if (!key)
        return fail_out_of_memory(error);
    Blob code = cache_fetch(key);
    bool loaded = code.bytes && load(gpu, code, module, NULL);
    if (!loaded) {
        free(code.bytes);
        code = jit_compile(source, architecture, error);
        loaded = code.bytes && load(gpu, code, module, error);
        if (loaded)
            cache_store(key, code, CACHE_SIZE);
    }
    free(code.bytes);
    free(key);
    return loaded;
}

static bool fix_constants(Gpu *gpu, CUmodule module, const Compiled *compiled, cuflame_error *error)
{
    CUdeviceptr address;
    size_t size;
    return jit_fixed_constants(compiled) == 0 ||
           (GPU_CALL(gpu, error, cuModuleGetGlobal, &address, &size, module, "fixed_constants") &&
            gpu_upload(gpu, address, compiled->program.constants, size, error));
}

bool jit_kernel(Jit *jit, Gpu *gpu, const Compiled *compiled, CUfunction *kernel,
                cuflame_error *error)
{
    char *source = jit_source(compiled);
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
