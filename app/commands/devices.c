/* `cuflame devices`: the hardware that can render, and whether it works. */
#include "card_test.h"
#include "json.h"
#include "render_settings.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DEVICES = 65 };

static void report_mode(Json *json, cuflame_dispatch dispatch, cuflame_precision precision,
                        size_t examples, const Strings *faults)
{
    size_t matching = examples - faults->count;
    if (!json) {
        printf("  %-8s %-7s %zu of %zu pictures are the CPU's\n", dispatch_name(dispatch),
               precision_name(precision), matching, examples);
        for (size_t i = 0; i < faults->count; i++)
            printf("    %s\n", faults->items[i]);
        fflush(stdout);
        return;
    }
    json_begin_object(json, NULL);
    json_text(json, "dispatch", dispatch_name(dispatch));
    json_text(json, "precision", precision_name(precision));
    json_count(json, "matching", matching);
    json_texts(json, "faults", (const char *const *)faults->items, faults->count);
    json_end_object(json);
}

/* Returns in how many modes the card failed. */
static int test_modes(Json *json, const CardTest *test, const char *name)
{
    cuflame_device_choice *card = devices_open(&(RenderSettings){.device = name});
    int failed = 0;
    for (cuflame_dispatch dispatch = CUFLAME_DISPATCH_SWITCH; dispatch <= CUFLAME_DISPATCH_JIT;
         dispatch++)
        for (cuflame_precision precision = CUFLAME_PRECISION_SINGLE;
             precision <= CUFLAME_PRECISION_DOUBLE; precision++) {
            Strings faults = card_test_run(test, card, dispatch, precision);
            report_mode(json, dispatch, precision, card_test_example_count(test), &faults);
            failed += faults.count > 0;
            strings_free(&faults);
        }
    cuflame_device_choice_free(card);
    return failed;
}

/* These two test the device unless `test` is NULL, and return false if it fails. */
static bool print_json(const cuflame_device_info *device, const CardTest *test)
{
    Json json = {0};
    json_begin_object(&json, NULL);
    json_text(&json, "device", device->name);
    json_text(&json, "description", device->description);
    json_count(&json, "memory", device->memory);
    bool works = true;
    if (test) {
        json_begin_array(&json, "modes");
        works = test_modes(&json, test, device->name) == 0;
        json_end_array(&json);
        json_flag(&json, "works", works);
    }
    json_end_object(&json);
    return works;
}

static bool print_text(const cuflame_device_info *device, const CardTest *test)
{
    printf("%-8s %6.1f GiB  %s\n", device->name, (double)device->memory / (1 << 30),
           device->description);
    if (!test)
        return true;
    int failed = test_modes(NULL, test, device->name);
    if (failed)
        printf("%s fails in %d mode%s\n", device->name, failed, failed == 1 ? "" : "s");
    else
        printf("%s works\n", device->name);
    return !failed;
}

static const char *bare_cause(const char *text)
{
    static const char START[] = "no GPU: ";
    return strncmp(text, START, strlen(START)) == 0 ? text + strlen(START) : text;
}

static const Option TEST_OPTION[] = {
    {"test", NULL, "render the examples on each GPU in each mode, and compare with the CPU",
     .parse = parse_flag},
    {0}};

static int run(const Command *command, int argc, char **argv)
{
    bool json = false, tests = false;
    const OptionGroup groups[] = {
        {"Options", TEST_OPTION, &tests}, {NULL, JSON_OPTION, &json}, {0}};
    Operands operands = options_parse(command, groups, argc, argv);
    if (operands.count > 0)
        usage_error(command, "unexpected argument '%s'", operands.words[0]);

    cuflame_device_info devices[MAX_DEVICES];
    cuflame_error why_no_gpu = {0};
    int count = cuflame_device_list(devices, MAX_DEVICES, &why_no_gpu);
    CardTest *test = tests && count > 1 ? card_test_new() : NULL;
    bool passed = !tests || test;
    for (int i = 0; i < count && i < MAX_DEVICES; i++)
        passed &= (json ? print_json : print_text)(&devices[i], is_gpu(&devices[i]) ? test : NULL);
    card_test_free(test);
    if (count < 2)
        fprintf(json ? stderr : stdout, "No GPU: %s\n", bare_cause(why_no_gpu.message));
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}

const Command command_devices = {
    .name = "devices",
    .usage = "[--test] [--json]",
    .summary = "List the CPU and the GPUs that can render, or test the GPUs",
    .details = "The first column is what --device takes. With --test, the exit status is 1 if\n"
               "there is no GPU, or one of them fails.\n",
    .run = run};
