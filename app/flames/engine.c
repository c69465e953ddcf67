#include "engine.h"

#include "message.h"

#include <stdlib.h>
#include <string.h>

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

static void fall_back(Engine *engine)
{
    cuflame_device_free(engine->device);
    engine->device = cuflame_device_open("cpu", engine->threads, &engine->failure);
    engine->may_fall_back = false;
}

Engine engine_open(const EngineSettings *settings)
{
    bool automatic = !settings->device || strcmp(settings->device, "auto") == 0;
    Engine engine = {.threads = settings->threads, .may_fall_back = automatic};
    engine.device =
        cuflame_device_open(automatic ? "cuda" : settings->device, engine.threads, &engine.failure);
    if (!engine.device && automatic)
        fall_back(&engine);
    return engine;
}

void engine_close(Engine *engine)
{
    cuflame_device_free(engine->device);
    engine->device = NULL;
}

static cuflame_render *try_start(Engine *engine, RenderStarter *start, void *user,
                                 cuflame_error *error)
{
    if (!engine->device) {
        *error = engine->failure;
        return NULL;
    }
    if (engine->failure.status != CUFLAME_OK)
        message("using the CPU: %s", engine->failure.message);
    engine->failure.status = CUFLAME_OK;
    return start(user, engine->device, error);
}

cuflame_render *engine_start(Engine *engine, RenderStarter *start, void *user, cuflame_error *error)
{
    cuflame_render *render = try_start(engine, start, user, error);
    if (!render && engine->may_fall_back && error->status == CUFLAME_DEVICE_FAILED) {
        engine->failure = *error;
        fall_back(engine);
        render = try_start(engine, start, user, error);
    }
    if (render)
        engine->may_fall_back = false;
    return render;
}

bool engine_run(Engine *engine, DeviceWork *work, void *user, cuflame_error *error)
{
    if (!engine->device) {
        *error = engine->failure;
        return false;
    }
    if (work(user, engine->device, error))
        return true;
    if (!engine->may_fall_back ||
        (error->status != CUFLAME_DEVICE_FAILED && error->status != CUFLAME_OUT_OF_MEMORY))
        return false;
    message("using the CPU: %s", error->message);
    fall_back(engine);
    return engine_run(engine, work, user, error);
}

typedef struct {
    const cuflame_flame *flame;
    const cuflame_render_options *options;
} Still;

static cuflame_render *start_still(void *user, cuflame_device *device, cuflame_error *error)
{
    const Still *still = user;
    return cuflame_render_start(device, still->flame, still->options, error);
}

cuflame_render *engine_start_flame(Engine *engine, const cuflame_flame *flame,
                                   const cuflame_render_options *options, cuflame_error *error)
{
    return engine_start(engine, start_still, &(Still){flame, options}, error);
}
