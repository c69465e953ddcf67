#include "card_test.h"

#include "allocation.h"
#include "examples.h"
#include "inputs.h"
#include "message.h"
#include "render_settings.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 192, HEIGHT = 108, QUALITY = 200, CHANNELS = 3 };

/* Single pixels show a shift or a wrong filter, and blocks show tone and colour under the noise. */
static const int BLOCK_SIDES[] = {1, 12};
enum { BLOCK_KINDS = sizeof BLOCK_SIDES / sizeof *BLOCK_SIDES };

/* A picture may be this much further from the CPU's than one with another seed is. */
static const double NOISE_FACTOR = 1.35, SLACK_LEVELS = 0.8;

typedef struct {
    char *name;
    cuflame_flame *flame;
    cuflame_result *reference;
    double allowed[BLOCK_KINDS];
} Example;

struct CardTest {
    Example *examples;
    size_t count;
    cuflame_device_choice *cpu;
    bool is_whole;
};

static double block_difference(const uint8_t *a, const uint8_t *b, int side)
{
    int sum = 0;
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++) {
            int at = (y * WIDTH + x) * CHANNELS;
            sum += a[at] - b[at];
        }
    return (double)sum / (side * side);
}

/* The root mean square over all blocks and channels, in 8-bit levels. */
static double distance(const cuflame_result *one, const cuflame_result *other, int side)
{
    const uint8_t *a = cuflame_result_image(one)->pixels, *b = cuflame_result_image(other)->pixels;
    double squares = 0;
    for (int y = 0; y < HEIGHT; y += side)
        for (int x = 0; x < WIDTH; x += side)
            for (int channel = 0; channel < CHANNELS; channel++) {
                int at = (y * WIDTH + x) * CHANNELS + channel;
                squares += pow(block_difference(a + at, b + at, side), 2);
            }
    return sqrt(squares * side * side / (WIDTH * HEIGHT * CHANNELS));
}

static cuflame_request *request_for(const Example *example, RenderSettings settings)
{
    cuflame_request *request = request_new(&settings);
    cuflame_request_set_sampler(request, CUFLAME_SAMPLER_PLAIN);
    cuflame_request_set_flame(request, example->flame);
    return request;
}

/* NULL on failure. */
static cuflame_result *render(const Example *example, cuflame_device_choice *device,
                              RenderSettings settings, cuflame_error *error)
{
    cuflame_request *request = request_for(example, settings);
    cuflame_result *result;
    bool made = cuflame_request_run(request, device, &result, error);
    cuflame_request_free(request);
    if (made)
        return result;
    cuflame_result_free(result);
    return NULL;
}

static bool measure_noise(Example *example, cuflame_device_choice *cpu, cuflame_error *error)
{
    example->reference = render(example, cpu, (RenderSettings){.seed = {true, 2}}, error);
    cuflame_result *again = example->reference
                                ? render(example, cpu, (RenderSettings){.seed = {true, 3}}, error)
                                : NULL;
    if (!again)
        return false;
    for (int i = 0; i < BLOCK_KINDS; i++)
        example->allowed[i] =
            NOISE_FACTOR * distance(example->reference, again, BLOCK_SIDES[i]) + SLACK_LEVELS;
    cuflame_result_free(again);
    return true;
}

static bool add_example(void *user, const Visit *visited)
{
    CardTest *test = user;
    if (!visited->entry.flame) {
        message_about_entry(visited->file, visited->index, &visited->entry);
        return test->is_whole = false;
    }
    test->examples = grown(test->examples, test->count, sizeof *test->examples);
    Example *example = &test->examples[test->count++];
    *example = (Example){.name = copy_text(basename(visited->file)),
                         .flame = copy_flame(visited->entry.flame)};
    cuflame_camera_resize(cuflame_flame_camera(example->flame), WIDTH, HEIGHT, CUFLAME_FIT_CONTAIN);
    cuflame_flame_sampling(example->flame)->quality = QUALITY;
    cuflame_error error;
    test->is_whole = measure_noise(example, test->cpu, &error);
    if (!test->is_whole)
        message("%s: %s", visited->file, error.message);
    return test->is_whole;
}

CardTest *card_test_new(void)
{
    CardTest *test = allocated(calloc(1, sizeof *test));
    test->cpu = devices_open(&(RenderSettings){.device = "cpu"});
    Strings paths = examples_list();
    inputs_visit(&paths, &(Picking){.replaced = CUFLAME_REPLACE_QUALITY}, add_example, test);
    strings_free(&paths);
    if (test->is_whole)
        return test;
    card_test_free(test);
    return NULL;
}

void card_test_free(CardTest *test)
{
    if (!test)
        return;
    for (size_t i = 0; i < test->count; i++) {
        free(test->examples[i].name);
        cuflame_flame_free(test->examples[i].flame);
        cuflame_result_free(test->examples[i].reference);
    }
    cuflame_device_choice_free(test->cpu);
    free(test->examples);
    free(test);
}

size_t card_test_example_count(const CardTest *test)
{
    return test->count;
}

/* NULL if it is the same picture. */
static char *describe_difference(const Example *example, const cuflame_result *result)
{
    for (int i = 0; i < BLOCK_KINDS; i++) {
        double found = distance(result, example->reference, BLOCK_SIDES[i]);
        if (found > example->allowed[i])
            return format_text("%s: %.1f levels from the CPU's picture, where noise allows %.1f",
                               example->name, found, example->allowed[i]);
    }
    return NULL;
}

Strings card_test_run(const CardTest *test, cuflame_device_choice *card, cuflame_dispatch dispatch,
                      cuflame_precision precision)
{
    RenderSettings settings = {.dispatch = dispatch, .precision = precision};
    const Example *end = test->examples + test->count;
    cuflame_look_ahead *ahead = cuflame_look_ahead_new(card);
    for (const Example *example = test->examples; example < end; example++) {
        cuflame_request *request = request_for(example, settings);
        cuflame_look_ahead_add(ahead, request);
        cuflame_request_free(request);
    }
    Strings faults = {0};
    for (const Example *example = test->examples; example < end; example++) {
        cuflame_error error;
        cuflame_result *result = render(example, card, settings, &error);
        char *fault = result ? describe_difference(example, result)
                             : format_text("%s: %s", example->name, error.message);
        if (fault)
            strings_add(&faults, fault);
        cuflame_result_free(result);
    }
    cuflame_look_ahead_free(ahead);
    return faults;
}
