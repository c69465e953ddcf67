/* `cuflame devices`: the hardware that can render. */
#include "cuflame.h"
#include "json.h"
#include "options.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DEVICES = 65 };

static void print_json(const cuflame_device_info *device)
{
    Json json = {0};
    json_begin_object(&json, NULL);
    json_text(&json, "device", device->name);
    json_text(&json, "description", device->description);
    json_count(&json, "memory", device->memory);
    json_end_object(&json);
}

static const char *bare_cause(const char *text)
{
    static const char START[] = "no GPU: ";
    return strncmp(text, START, strlen(START)) == 0 ? text + strlen(START) : text;
}

static int run(const Command *command, int argc, char **argv)
{
    bool json = false;
    const OptionGroup groups[] = {{"Options", JSON_OPTION, &json}, {0}};
    Operands operands = options_parse(command, groups, argc, argv);
    if (operands.count > 0)
        usage_error(command, "unexpected argument '%s'", operands.words[0]);

    cuflame_device_info devices[MAX_DEVICES];
    cuflame_error why_no_gpu = {0};
    int count = cuflame_device_list(devices, MAX_DEVICES, &why_no_gpu);
    for (int i = 0; i < count && i < MAX_DEVICES; i++) {
        if (json)
            print_json(&devices[i]);
        else
            printf("%-8s %6.1f GiB  %s\n", devices[i].name, (double)devices[i].memory / (1 << 30),
                   devices[i].description);
    }
    if (count < 2)
        fprintf(json ? stderr : stdout, "No GPU: %s\n", bare_cause(why_no_gpu.message));
    return EXIT_SUCCESS;
}

const Command command_devices = {.name = "devices",
                                 .usage = "[--json]",
                                 .summary = "List the CPU and the GPUs that can render",
                                 .details = "The first column is what --device takes.\n",
                                 .run = run};
