#include "jit/compiler.h"

#include "base/dynamic.h"
#include "base/embedded.h"
#include "base/error.h"

#include <nvrtc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#define EACH_NVRTC_FUNCTION(X)   \
    X(nvrtcVersion)              \
    X(nvrtcGetErrorString)       \
    X(nvrtcGetNumSupportedArchs) \
    X(nvrtcGetSupportedArchs)    \
    X(nvrtcCreateProgram)        \
    X(nvrtcCompileProgram)       \
    X(nvrtcGetProgramLogSize)    \
    X(nvrtcGetProgramLog)        \
    X(nvrtcGetCUBINSize)         \
    X(nvrtcGetCUBIN)             \
    X(nvrtcGetPTXSize)           \
    X(nvrtcGetPTX)               \
    X(nvrtcDestroyProgram)

typedef struct {
    EACH_NVRTC_FUNCTION(FUNCTION_POINTER)
} Nvrtc;

#define STANDARD "--std=c++17"
#define FAST_MATHS "--use_fast_math"

/* The build defines NVRTC_NAME as the library of the toolkit's own release. */
static bool nvrtc_load(Nvrtc *nvrtc, cuflame_error *error)
{
    void *library = dlopen(NVRTC_NAME, RTLD_LAZY | RTLD_LOCAL);
    if (!library)
        library = dlopen("/usr/local/cuda/lib64/" NVRTC_NAME, RTLD_LAZY | RTLD_LOCAL);
#define AND_LOAD(name) &&LOAD_FUNCTION(library, nvrtc, name)
    if (library EACH_NVRTC_FUNCTION(AND_LOAD))
        return true;
    fail(error, CUFLAME_DEVICE_FAILED,
         "the jit dispatch mode needs NVRTC (" NVRTC_NAME "), which is not installed");
    return false;
}

bool jit_has_compiler(void)
{
    Nvrtc nvrtc;
    return nvrtc_load(&nvrtc, NULL);
}

static nvrtcResult create_program(const Nvrtc *nvrtc, const char *source, nvrtcProgram *program)
{
    size_t count = embedded_headers_count;
    const char **texts = malloc(2 * count * sizeof *texts);
    if (!texts)
        return NVRTC_ERROR_OUT_OF_MEMORY;
    const char **names = texts + count;
    for (size_t i = 0; i < count; i++) {
        texts[i] = embedded_headers[i].bytes;
        names[i] = embedded_headers[i].name;
    }
    nvrtcResult result =
        nvrtc->nvrtcCreateProgram(program, source, "flame.cu", (int)count, texts, names);
    free(texts);
    return result;
}

/* The first line of the compiler's log that tells of an error. */
static void report(const Nvrtc *nvrtc, nvrtcProgram program, nvrtcResult result,
                   cuflame_error *error)
{
    size_t size = 0;
    char *log = NULL;
    if (program && nvrtc->nvrtcGetProgramLogSize(program, &size) == NVRTC_SUCCESS)
        log = calloc(size + 1, 1);
    const char *line = "";
    if (log && nvrtc->nvrtcGetProgramLog(program, log) == NVRTC_SUCCESS && strstr(log, "error"))
        for (line = strstr(log, "error"); line > log && line[-1] != '\n';)
            line--;
    fail(error, CUFLAME_DEVICE_FAILED, "NVRTC failed: %s %.*s", nvrtc->nvrtcGetErrorString(result),
         (int)strcspn(line, "\n"), line);
    free(log);
}

/* The newest that NVRTC knows, up to `wanted`. */
static int known_architecture(const Nvrtc *nvrtc, int wanted)
{
    int count, *known = NULL, newest = 0;
    if (nvrtc->nvrtcGetNumSupportedArchs(&count) == NVRTC_SUCCESS)
        known = calloc((size_t)count, sizeof *known);
    if (known && nvrtc->nvrtcGetSupportedArchs(known) == NVRTC_SUCCESS)
        for (int i = 0; i < count && known[i] <= wanted; i++) /* they ascend */
            newest = known[i];
    free(known);
    return newest ? newest : wanted;
}

/* 1209 for 12.9, and 0 if it does not say. */
static int release_of(const Nvrtc *nvrtc)
{
    int major, minor;
    return nvrtc->nvrtcVersion(&major, &minor) == NVRTC_SUCCESS ? 100 * major + minor : 0;
}

static nvrtcResult take_code(const Nvrtc *nvrtc, nvrtcProgram program, bool as_ptx, Blob *code)
{
    nvrtcResult result =
        (as_ptx ? nvrtc->nvrtcGetPTXSize : nvrtc->nvrtcGetCUBINSize)(program, &code->size);
    if (result != NVRTC_SUCCESS)
        return result;
    code->bytes = malloc(code->size);
    if (!code->bytes)
        return NVRTC_ERROR_OUT_OF_MEMORY;
    return (as_ptx ? nvrtc->nvrtcGetPTX : nvrtc->nvrtcGetCUBIN)(program, code->bytes);
}

Blob jit_compile(const char *source, int architecture, cuflame_error *error)
{
    Nvrtc nvrtc;
    Blob code = {0};
    if (!nvrtc_load(&nvrtc, error))
        return code;
    char target[40];
    int known = known_architecture(&nvrtc, architecture);
    bool as_ptx = known != architecture;
    snprintf(target, sizeof target, "--gpu-architecture=%s_%d", as_ptx ? "compute" : "sm", known);
    const char *options[5] = {target, STANDARD, FAST_MATHS};
    int option_count = 3, release = release_of(&nvrtc);
    if (release >= 1204) /* spares it the declarations of textures and of the runtime */
        options[option_count++] = "--minimal";
    if (release >= 1209) /* or it would start the CUDA driver, for a cache of its own */
        options[option_count++] = "--no-cache";

    nvrtcProgram program = NULL;
    nvrtcResult result = create_program(&nvrtc, source, &program);
    if (result == NVRTC_SUCCESS)
        result = nvrtc.nvrtcCompileProgram(program, option_count, options);
    if (result == NVRTC_SUCCESS)
        result = take_code(&nvrtc, program, as_ptx, &code);
    if (result != NVRTC_SUCCESS) {
        report(&nvrtc, program, result, error);
        free(code.bytes);
        code = (Blob){0};
    }
    if (program)
        nvrtc.nvrtcDestroyProgram(&program);
    return code;
}

char *jit_key(const char *source, int architecture)
{
    uLong crc = 0, adler = 1;
    for (size_t i = 0; i < embedded_headers_count; i++) {
        const EmbeddedFile *header = &embedded_headers[i];
        crc = crc32_z(crc, (const Bytef *)header->bytes, (size_t)(header->end - header->bytes));
        adler =
            adler32_z(adler, (const Bytef *)header->bytes, (size_t)(header->end - header->bytes));
    }
    char *key;
    int length =
        asprintf(&key, "%s " NVRTC_NAME " " STANDARD " " FAST_MATHS " sm_%d %08lx%08lx\n%s",
                 cuflame_version(), architecture, crc, adler, source);
    return length < 0 ? NULL : key;
}
