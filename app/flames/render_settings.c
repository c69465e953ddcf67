#include "render_settings.h"

#include "allocation.h"
#include "interrupt.h"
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

#define FIELD(parser, name) .parse = parser, .offset = offsetof(RenderSettings, name)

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
    {"sampler", "auto|plain|aimed", "aimed steers samples into a close view; auto, where that pays",
     FIELD(parse_choice, sampler)},
    {"shared-memory", "SIZE", "lay a GPU's kernels out as for a card with this much, such as 99K",
     FIELD(parse_bytes, shared_memory), .low = 48 << 10},
    {0}};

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

const char *sampler_name(cuflame_sampler sampler)
{
    static const char *const NAMES[] = {"auto", "plain", "aimed"};
    return NAMES[sampler];
}

bool is_gpu(const cuflame_device_info *device)
{
    return strcmp(device->name, "cpu") != 0;
}

static void print_notice(void *user, cuflame_notice kind, const char *text)
{
    (void)user;
    if (kind == CUFLAME_NOTICE_NO_GPU)
        notice("%s", text);
    else
        message("%s", text);
}

cuflame_device_choice *devices_open(const RenderSettings *settings)
{
    cuflame_device_choice *devices =
        allocated(cuflame_device_choice_new(settings->device, settings->threads));
    cuflame_device_choice_set_listener(devices, print_notice, NULL);
    return devices;
}

uint64_t render_seed(const RenderSettings *settings)
{
    return settings->seed.given ? settings->seed.value : CUFLAME_DEFAULT_SEED;
}

void render_settings_inherit(RenderSettings *settings, const cuflame_pack *pack)
{
    if (!settings->precision)
        settings->precision = cuflame_pack_precision(pack);
    if (!settings->sampler)
        settings->sampler = cuflame_pack_sampler(pack);
}

static bool is_stopped(void *user)
{
    (void)user;
    return interrupted();
}

cuflame_request *request_new(const RenderSettings *settings)
{
    cuflame_request *request = allocated(cuflame_request_new());
    cuflame_request_set_seed(request, render_seed(settings));
    cuflame_request_set_dispatch(request, settings->dispatch);
    cuflame_request_set_precision(request, settings->precision);
    cuflame_request_set_sampler(request, settings->sampler);
    cuflame_request_set_shared_memory(request, settings->shared_memory);
    cuflame_request_set_stop(request, is_stopped, NULL);
    return request;
}
