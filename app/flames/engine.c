#include "engine.h"

#include "interrupt.h"
#include "message.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* CUDA sets up eight work queues unless told otherwise, and a device here uses one. Sparing the
 * rest takes 90 ms off the process. It is set before main, while there is only one thread. */
__attribute__((constructor)) static void ask_for_one_work_queue(void)
{
    setenv("CUDA_DEVICE_MAX_CONNECTIONS", "1", 0);
}

static char *parse_device(const Option *option, const char *text, void *field)
{
    bool numbered = strncmp(text, "cuda:", 5) == 0 && text[5] != '\0' &&
                    text[5 + strspn(text + 5, "0123456789")] == '\0';
    if (!numbered && strcmp(text, "auto") != 0 && strcmp(text, "cpu") != 0 &&
        strcmp(text, "cuda") != 0)
        return copy_text(option->value);
    return parse_text(option, text, field);
}

#define FIELD(parser, name) .parse = parser, .offset = offsetof(EngineSettings, name)

const Option DEVICE_OPTIONS[] = {{"device", "auto|cpu|cuda[:N]",
                                  "where to compute; auto takes a GPU if there is one",
                                  FIELD(parse_device, device)},
                                 {"threads", "N", "CPU threads to use (default: all cores)",
                                  FIELD(parse_int, threads), .high = 1024},
                                 {0}};

/* The choices are in the order of the library's enums. */
const Option KERNEL_OPTIONS[] = {
    {"seed", "N", "the same seed gives the same pixels (default: a fixed one)",
     FIELD(parse_seed, seed)},
    {"dispatch", "auto|switch|pointer|jit", "how a GPU reaches a variation",
     FIELD(parse_choice, dispatch)},
    {"precision", "auto|single|double", "auto takes double where the flame needs it",
     FIELD(parse_choice, precision)},
    {0}};

cuflame_render_options engine_render_options(const EngineSettings *settings)
{
    cuflame_render_options options = cuflame_render_defaults();
    if (settings->seed.given)
        options.seed = settings->seed.value;
    options.dispatch = settings->dispatch;
    options.precision = settings->precision;
    return options;
}

const char *dispatch_name(cuflame_dispatch dispatch)
{
    static const char *const NAMES[] = {"auto", "switch", "pointer", "jit"};
    return NAMES[dispatch];
}

const char *precision_name(cuflame_precision precision)
{
    static const char *const NAMES[] = {"auto", "single", "double"};
    return NAMES[precision];
}

bool is_gpu(const cuflame_device_info *device)
{
    return strcmp(device->name, "cpu") != 0;
}

bool is_device_at_fault(const cuflame_error *error)
{
    return error->status == CUFLAME_DEVICE_FAILED || error->status == CUFLAME_OUT_OF_MEMORY;
}

static bool is_stopped(void *user)
{
    (void)user;
    return interrupted();
}

static bool candidate_open(Candidate *candidate, int threads, cuflame_error *error)
{
    if (candidate->device)
        return true;
    candidate->device = cuflame_device_open(candidate->name, threads, error);
    if (candidate->device)
        cuflame_device_heed(candidate->device, is_stopped, NULL);
    return candidate->device != NULL;
}

static void add_candidate(Engine *engine, const char *name)
{
    Candidate *candidate = &engine->candidates[engine->candidate_count++];
    snprintf(candidate->name, sizeof candidate->name, "%s", name);
}

/* Someone without NVIDIA's driver need not hear of that on every run, unless they expect a GPU. */
static bool is_news(const cuflame_error *why_no_gpu)
{
    return strstr(why_no_gpu->message, "no GPU: ") != why_no_gpu->message ||
           access("/dev/nvidiactl", F_OK) == 0 || getenv("CUDA_VISIBLE_DEVICES");
}

/* The GPUs in their order, and then the CPU. */
static void find_candidates(Engine *engine)
{
    cuflame_device_info devices[MAX_CANDIDATES];
    cuflame_error why_no_gpu = {0};
    int count = cuflame_device_list(devices, MAX_CANDIDATES, &why_no_gpu);
    for (int i = 1; i < count && i < MAX_CANDIDATES; i++)
        add_candidate(engine, devices[i].name);
    add_candidate(engine, "cpu");
    if (count == 1 && is_news(&why_no_gpu))
        engine->failure = why_no_gpu;
}

Engine engine_open(const EngineSettings *settings)
{
    Engine engine = {.threads = settings->threads};
    if (!settings->device || strcmp(settings->device, "auto") == 0)
        find_candidates(&engine);
    else
        add_candidate(&engine, settings->device);
    for (int i = 0; i < engine.candidate_count && !engine.device; i++)
        if (candidate_open(&engine.candidates[i], engine.threads, &engine.failure))
            engine.device = engine.candidates[i].device;
    return engine;
}

void engine_close(Engine *engine)
{
    for (int i = 0; i < engine->candidate_count; i++)
        cuflame_device_free(engine->candidates[i].device);
    engine->candidate_count = 0;
    engine->device = NULL;
}

/* A GPU that is short of memory may have enough for the next picture. One that has failed is of no
 * more use, since the driver repeats the error for as long as the process lives. */
static void give_way(Candidate *candidate, const Candidate *next, const cuflame_error *cause)
{
    candidate->has_failed = cause->status == CUFLAME_DEVICE_FAILED;
    if (candidate->has_failed || !candidate->has_given_way)
        message("using %s in place of %s: %s", strcmp(next->name, "cpu") ? next->name : "the CPU",
                candidate->name, cause->message);
    candidate->has_given_way = true;
}

static Candidate *unfailed_from(Candidate *candidate)
{
    while (candidate->has_failed)
        candidate++;
    return candidate;
}

bool engine_run(Engine *engine, DeviceWork *work, void *user, cuflame_error *error)
{
    if (!engine->device) {
        *error = engine->failure;
        return false;
    }
    if (engine->failure.status != CUFLAME_OK)
        notice("using the CPU: %s", engine->failure.message);
    engine->failure.status = CUFLAME_OK;

    const Candidate *last = &engine->candidates[engine->candidate_count - 1];
    for (Candidate *candidate = unfailed_from(engine->candidates);;) {
        if (candidate_open(candidate, engine->threads, error) &&
            work(user, candidate->device, error))
            return true;
        if (candidate == last || !is_device_at_fault(error))
            return false;
        Candidate *next = unfailed_from(candidate + 1);
        give_way(candidate, next, error);
        candidate = next;
    }
}
