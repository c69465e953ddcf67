/* `cuflame bench`: the speed of each dispatch mode and of the CPU, in both precisions. */
#include "allocation.h"
#include "clock.h"
#include "examples.h"
#include "inputs.h"
#include "json.h"
#include "message.h"
#include "overrides.h"
#include "render_settings.h"
#include "string_list.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Without --quality each run has this many samples, whatever the flame asks for. */
static const double GPU_SAMPLES = 4e9, CPU_SAMPLES = 4e7;

enum { PREVIEW_QUALITY = 10, DRAG_STEPS = 21 };

typedef struct {
    Picking picking;
    Overrides overrides;
    RenderSettings settings;
    bool json, preview, drag;
    cuflame_device_choice *gpu, *cpu; /* NULL if left out */
    bool failed;
} Bench;

typedef struct {
    const char *device;
    cuflame_render_status status;
    cuflame_sampler_status sampler;
    double start_seconds;
} Timing;

static bool take_preview_step(cuflame_render *render, cuflame_image *image, cuflame_error *error)
{
    uint64_t pixels = (uint64_t)image->width * (uint64_t)image->height;
    return cuflame_render_advance(render, PREVIEW_QUALITY * pixels, error) &&
           cuflame_render_develop(render, NULL, image, error);
}

/* With `preview`, the first step counts as the start and the second is timed. */
static bool time_render(bool preview, cuflame_device *device, cuflame_flame *flame,
                        const RenderSettings *settings, Timing *timing, cuflame_error *error)
{
    const cuflame_camera *camera = cuflame_flame_camera(flame);
    cuflame_image *image = cuflame_image_new(camera->width, camera->height, CUFLAME_RGB8, error);
    cuflame_request *request = request_new(settings);
    cuflame_request_set_flame(request, flame);
    double started = seconds_now();
    cuflame_render *render = image ? cuflame_request_start(request, device, error) : NULL;
    bool done = render && (!preview || take_preview_step(render, image, error));
    if (done) {
        *timing = (Timing){.device = cuflame_device_describe(device)->name,
                           .start_seconds = seconds_now() - started};
        cuflame_render_status before = cuflame_render_describe(render);
        done = preview ? take_preview_step(render, image, error)
                       : cuflame_render_run(render, NULL, NULL, error) &&
                             cuflame_render_develop(render, NULL, image, error);
        timing->status = cuflame_render_describe(render);
        timing->sampler = cuflame_render_sampler(render);
        timing->status.samples -= before.samples;
        timing->status.iterate_seconds -= before.iterate_seconds;
    }
    cuflame_render_free(render);
    cuflame_request_free(request);
    cuflame_image_free(image);
    return done;
}

static double seconds_of(const Timing *timing)
{
    return timing->start_seconds + timing->status.iterate_seconds + timing->status.develop_seconds;
}

static int by_seconds(const void *a, const void *b)
{
    return (seconds_of(a) > seconds_of(b)) - (seconds_of(a) < seconds_of(b));
}

/* Its start is all that is neither iterating nor developing, the change itself included. */
static bool time_drag_step(cuflame_device *device, cuflame_flame *flame, cuflame_request *request,
                           cuflame_image *image, Timing *timing, cuflame_error *error)
{
    double started = seconds_now();
    if (!cuflame_flame_assign(flame, "xform.0.coefs.4+=0.001", error))
        return false;
    cuflame_render *render = cuflame_request_start(request, device, error);
    bool done = render && take_preview_step(render, image, error);
    if (done)
        *timing = (Timing){cuflame_device_describe(device)->name, cuflame_render_describe(render),
                           cuflame_render_sampler(render), 0};
    cuflame_render_free(render);
    timing->start_seconds = seconds_now() - started - seconds_of(timing);
    return done;
}

/* The median step of a drag, with the sampling of the window's drafts. */
static bool time_drag(cuflame_device *device, const cuflame_flame *original,
                      const RenderSettings *settings, Timing *timing, cuflame_error *error)
{
    cuflame_flame *flame = copy_flame(original);
    const cuflame_camera *camera = cuflame_flame_camera(flame);
    cuflame_flame_shrink(flame, camera->width, camera->height, CUFLAME_THUMBNAIL_DRAFT,
                         PREVIEW_QUALITY);
    cuflame_image *image = cuflame_image_new(camera->width, camera->height, CUFLAME_RGB8, error);
    cuflame_request *request = request_new(settings);
    cuflame_request_set_flame(request, flame);
    if (settings->sampler == CUFLAME_SAMPLER_AUTO)
        cuflame_request_set_sampler(request, CUFLAME_SAMPLER_PLAIN);
    Timing steps[DRAG_STEPS] = {0};
    bool done = image != NULL;
    for (int i = 0; done && i < DRAG_STEPS; i++)
        done = time_drag_step(device, flame, request, image, &steps[i], error);
    qsort(steps, DRAG_STEPS, sizeof *steps, by_seconds);
    *timing = steps[DRAG_STEPS / 2];
    cuflame_request_free(request);
    cuflame_image_free(image);
    cuflame_flame_free(flame);
    return done;
}

static void report(const Bench *bench, const Visit *subject, const Timing *timing)
{
    const cuflame_render_status *status = &timing->status;
    double rate = (double)status->samples / status->iterate_seconds;
    const char *dispatch = dispatch_name(status->dispatch);
    const char *precision = precision_name(status->precision);
    if (!bench->json) {
        printf("  %-8s %-9s %-9s %10.3f %9.1f %11.1f %11.1f%s\n", timing->device, dispatch,
               precision, rate / 1e9, 1e3 * timing->start_seconds, 1e3 * status->iterate_seconds,
               1e3 * status->develop_seconds,
               timing->sampler.sampler == CUFLAME_SAMPLER_AIMED ? "  aimed" : "");
        fflush(stdout);
        return;
    }
    Json json = {0};
    json_begin_object(&json, NULL);
    json_flame(&json, subject->file, subject->index, subject->entry.name);
    json_text(&json, "device", timing->device);
    json_text(&json, "dispatch", dispatch);
    json_text(&json, "precision", precision);
    json_text(&json, "sampler", sampler_name(timing->sampler.sampler));
    if (timing->sampler.reason)
        json_text(&json, "sampler_reason", timing->sampler.reason);
    json_count(&json, "samples", status->samples);
    json_number(&json, "samples_per_second", rate);
    json_number(&json, "start_seconds", timing->start_seconds);
    json_number(&json, "iterate_seconds", status->iterate_seconds);
    json_number(&json, "develop_seconds", status->develop_seconds);
    json_end_object(&json);
}

static void complain(Bench *bench, const Visit *subject, const char *cause)
{
    message_about_entry(subject->file, subject->index,
                        &(cuflame_entry){.name = subject->entry.name, .error = cause});
    bench->failed = true;
}

static bool is_cpu(const cuflame_device *device)
{
    return !is_gpu(cuflame_device_describe(device));
}

/* A flame's rows on one device. */
typedef struct {
    Bench *bench;
    const Visit *subject;
    int rows;
} Table;

/* Fails only if the device could not make the table's first row. Later rows complain. */
static bool run_mode(Table *table, cuflame_device *device, cuflame_dispatch dispatch,
                     cuflame_error *error)
{
    Bench *bench = table->bench;
    cuflame_flame *flame = table->subject->entry.flame;
    if (!bench->overrides.quality.given)
        cuflame_flame_sampling(flame)->quality =
            (is_cpu(device) ? CPU_SAMPLES : GPU_SAMPLES) / cuflame_flame_samples(flame, 1);
    RenderSettings settings = bench->settings;
    settings.dispatch = dispatch;
    for (settings.precision = CUFLAME_PRECISION_SINGLE;
         settings.precision <= CUFLAME_PRECISION_DOUBLE; settings.precision++) {
        if (bench->settings.precision && bench->settings.precision != settings.precision)
            continue;
        Timing timing;
        if (bench->drag ? time_drag(device, flame, &settings, &timing, error)
                        : time_render(bench->preview, device, flame, &settings, &timing, error))
            report(bench, table->subject, &timing);
        else if (table->rows > 0)
            complain(bench, table->subject, error->message);
        else
            return false;
        table->rows++;
    }
    return true;
}

/* Where the choice has fallen back to the CPU there is nothing to do: its rows come anyway. */
static bool run_gpu_modes(void *user, cuflame_device *device, cuflame_error *error)
{
    Table *table = user;
    cuflame_dispatch only = table->bench->settings.dispatch;
    for (cuflame_dispatch dispatch = CUFLAME_DISPATCH_SWITCH;
         !is_cpu(device) && dispatch <= CUFLAME_DISPATCH_JIT; dispatch++)
        if ((!only || only == dispatch) && !run_mode(table, device, dispatch, error))
            return false;
    return true;
}

static bool run_cpu_mode(void *table, cuflame_device *device, cuflame_error *error)
{
    return run_mode(table, device, CUFLAME_DISPATCH_AUTO, error);
}

static void run_flame(Bench *bench, const Visit *subject)
{
    if (!bench->json) {
        const cuflame_camera *camera = cuflame_flame_camera(subject->entry.flame);
        char *label = flame_label(basename(subject->file), subject->index, NULL);
        printf("\n%s, %dx%d\n  %-8s %-9s %-9s %10s %9s %11s %11s\n", label, camera->width,
               camera->height, "device", "dispatch", "precision", "G iter/s", "start ms",
               "iterate ms", "develop ms");
        free(label);
    }
    cuflame_error error;
    if (bench->gpu &&
        !cuflame_device_choice_use(bench->gpu, run_gpu_modes, &(Table){bench, subject, 0}, &error))
        complain(bench, subject, error.message);
    if (bench->cpu &&
        !cuflame_device_choice_use(bench->cpu, run_cpu_mode, &(Table){bench, subject, 0}, &error))
        complain(bench, subject, error.message);
}

static bool visit_flame(void *user, const Visit *subject)
{
    Bench *bench = user;
    cuflame_error error;
    if (!subject->entry.flame)
        complain(bench, subject, subject->entry.error);
    else if (overrides_apply(&bench->overrides, subject->entry.flame, &error))
        run_flame(bench, subject);
    else
        complain(bench, subject, error.message);
    return flush_results();
}

/* NULL after a message. */
static cuflame_device_choice *open_devices(Bench *bench, const char *name)
{
    RenderSettings settings = bench->settings;
    settings.device = name;
    cuflame_device_choice *devices = devices_open(&settings);
    cuflame_error error;
    const cuflame_device_info *first = cuflame_device_choice_describe(devices, &error);
    if (!first) {
        message("%s", error.message);
        bench->failed = true;
        cuflame_device_choice_free(devices);
        return NULL;
    }
    if (!bench->json && is_gpu(first) == (strcmp(name, "cpu") != 0))
        printf("%-8s %s\n", first->name, first->description);
    return devices;
}

static const Option PREVIEW_OPTIONS[] = {
    {"preview", NULL, "time one step of a live preview: 10 samples a pixel, and a picture",
     .parse = parse_flag, .offset = offsetof(Bench, preview)},
    {"drag", NULL, "time such a step from a changed coefficient on, as in the editor",
     .parse = parse_flag, .offset = offsetof(Bench, drag)},
    {0}};

static int run(const Command *command, int argc, char **argv)
{
    Bench bench = {0};
    const OptionGroup groups[] = {{"Flames", PICKING_OPTIONS, &bench.picking},
                                  {"Size", SIZE_OPTIONS, &bench.overrides},
                                  {"Camera", CAMERA_OPTIONS, &bench.overrides},
                                  {"Time only these", DEVICE_OPTIONS, &bench.settings},
                                  {NULL, KERNEL_OPTIONS, &bench.settings},
                                  {"Results", PREVIEW_OPTIONS, &bench},
                                  {NULL, JSON_OPTION, &bench.json},
                                  {0}};
    Operands operands = options_parse(command, groups, argc, argv);
    bench.picking.replaced = overrides_replaced(&bench.overrides) | CUFLAME_REPLACE_QUALITY;

    const char *device = bench.settings.device ? bench.settings.device : "auto";
    bool both = strcmp(device, "auto") == 0, only_cpu = strcmp(device, "cpu") == 0;
    if (!only_cpu)
        bench.gpu = open_devices(&bench, device);
    if (both || only_cpu)
        bench.cpu = open_devices(&bench, "cpu");

    Strings files = operands.count > 0 ? inputs_list(operands) : examples_list();
    if (bench.gpu || bench.cpu)
        inputs_visit(&files, &bench.picking, visit_flame, &bench);
    strings_free(&files);
    cuflame_device_choice_free(bench.gpu);
    cuflame_device_choice_free(bench.cpu);
    return bench.failed ? EXIT_FAILURE : EXIT_SUCCESS;
}

const Command command_bench = {
    .name = "bench",
    .usage = "[OPTION]... [FILE]...",
    .summary = "Time each dispatch mode and the CPU, in single and double",
    .details = "Without files it times the examples. Unless --quality is given, a run has 4e9\n"
               "samples on a GPU and 4e7 on the CPU. 'start' includes loading or compiling the\n"
               "kernel, and 'develop' is density estimation, filter and tone map. Here 'auto'\n"
               "times each choice: a GPU and the CPU, every dispatch mode, both precisions.\n",
    .run = run};
