/* Plans a render and drives its device. */
#include "render/render.h"

#include "base/clock.h"
#include "base/error.h"
#include "flame/limits.h"
#include "kernel/random.h"
#include "render/warm_up.h"

#include <math.h>
#include <stdlib.h>

/* From this many samples on, `auto` compiles a kernel for the flame. A frame with motion blur
 * shares its kernel with the frames around it, so it needs fewer. */
static const double JIT_SAMPLES = 3e9, JIT_SAMPLES_IN_MOTION = 2e8;

/* Escaped samples are made up for, as in flam3, once they are this share of all. */
static const double ESCAPES_WORTH_RETRYING = 0.02;

/* A bin's index has 32 bits, of which the devices need one for themselves. */
static const uint64_t MAX_BINS = 1u << 31;

cuflame_render_options cuflame_render_defaults(void)
{
    return (cuflame_render_options){.seed = 1};
}

static bool check_options(const cuflame_render_options *options, cuflame_error *error)
{
    if ((unsigned)options->dispatch > CUFLAME_DISPATCH_JIT)
        return fail(error, CUFLAME_BAD_INPUT, "there is no dispatch mode %d", options->dispatch);
    if ((unsigned)options->precision > CUFLAME_PRECISION_DOUBLE)
        return fail(error, CUFLAME_BAD_INPUT, "there is no precision %d", options->precision);
    return true;
}

static bool check_memory(const Render *render, cuflame_error *error)
{
    Device *device = render->device;
    uint64_t bins = (uint64_t)render->room.grid.width * render->room.grid.height;
    uint64_t needed = device->ops->memory_needed(device, bins);
    if (bins <= MAX_BINS && needed <= device->info.memory)
        return true;
    return fail(error, CUFLAME_OUT_OF_MEMORY,
                "the size %ux%u at supersample %u needs %.1f GB in one piece, too much for %s",
                render->room.width, render->room.height, render->room.supersample,
                (double)needed / 1e9, device->info.name);
}

static bool prepare(Render *render, const Flame *look, const Moment *moments, int count, Rows rows,
                    cuflame_error *error)
{
    render->look = cuflame_flame_copy(look);
    if (!render->look || !darkroom_build(&render->room, look, rows))
        return fail_out_of_memory(error);
    render->samples_wanted = (uint64_t)fmax(round(flame_samples(look)), 1);

    cuflame_precision *precision = &render->options.precision;
    if (*precision == CUFLAME_PRECISION_AUTO)
        *precision = needs_double(look) ? CUFLAME_PRECISION_DOUBLE : CUFLAME_PRECISION_SINGLE;

    const Darkroom *room = &render->room;
    Canvas canvas = {
        .grid = room->grid,
        .whole_height = (uint32_t)look->camera.height * room->supersample + 2 * room->margin,
        .supersample = look->sampling.supersample,
    };
    if (!check_memory(render, error) || !compile(&render->compiled, moments, count, canvas,
                                                 *precision == CUFLAME_PRECISION_DOUBLE, error))
        return false;
    render->compiled.program.warm_up = warm_up_steps(look);

    bool long_run =
        (double)render->samples_wanted >= (count > 1 ? JIT_SAMPLES_IN_MOTION : JIT_SAMPLES);
    return render->device->ops->start(render->device, &render->compiled, render->samples_wanted,
                                      long_run, &render->options.dispatch, error);
}

Render *render_start_rows(Device *device, const Flame *look, const Moment *moments, int count,
                          const cuflame_render_options *options, Rows rows, cuflame_error *error)
{
    if (device->busy) {
        fail(error, CUFLAME_BAD_INPUT, "%s already has a render open", device->info.name);
        return NULL;
    }
    if (!cuflame_flame_validate(look, error) || (options && !check_options(options, error)))
        return NULL;
    Render *render = malloc(sizeof *render);
    if (!render) {
        fail_out_of_memory(error);
        return NULL;
    }
    *render = (Render){.device = device, .options = options ? *options : cuflame_render_defaults()};
    device->busy = true;
    if (prepare(render, look, moments, count, rows, error))
        return render;
    cuflame_render_free(render);
    return NULL;
}

Render *render_start(Device *device, const Flame *look, const Moment *moments, int count,
                     const cuflame_render_options *options, cuflame_error *error)
{
    return render_start_rows(device, look, moments, count, options, (Rows){0, look->camera.height},
                             error);
}

cuflame_render *cuflame_render_start(cuflame_device *device, const cuflame_flame *flame,
                                     const cuflame_render_options *options, cuflame_error *error)
{
    return render_start(device, flame, &(Moment){flame, 1}, 1, options, error);
}

void cuflame_render_free(cuflame_render *render)
{
    if (!render)
        return;
    render->device->busy = false;
    compiled_release(&render->compiled);
    darkroom_release(&render->room);
    cuflame_flame_free(render->look);
    free(render);
}

static uint64_t samples_done(const Render *render)
{
    uint64_t samples = render->tally.samples;
    return samples > render->retries ? samples - render->retries : 0;
}

static void open_job(Render *render, uint64_t samples)
{
    Device *device = render->device;
    device->ops->plan(device, seed_branch(render->options.seed, render->jobs++), samples);
    render->job_end = render->tally.samples + samples;
}

static bool finish_job(Render *render, cuflame_progress progress, void *user, cuflame_error *error)
{
    Device *device = render->device;
    while (render->tally.samples < render->job_end) {
        double start = clock_seconds();
        if (!device->ops->work(device, &render->tally, error))
            return false;
        render->iterate_seconds += clock_seconds() - start;
        double counted = (double)(render->tally.samples - render->tally.escapes);
        if (progress && !progress(user, fmin(counted / (double)render->samples_wanted, 1)))
            return fail(error, CUFLAME_CANCELLED, "cancelled");
    }
    return true;
}

/* How many more samples would bring those that count up to the quality. */
static uint64_t samples_to_retry(const Render *render)
{
    double all = (double)render->tally.samples, counted = all - (double)render->tally.escapes;
    double missing = (double)render->samples_wanted - counted;
    if (missing <= ESCAPES_WORTH_RETRYING * all || counted == 0)
        return 0;
    return (uint64_t)(missing * all / counted);
}

bool cuflame_render_run(cuflame_render *render, cuflame_progress progress, void *user,
                        cuflame_error *error)
{
    if (!finish_job(render, progress, user, error))
        return false;
    if (samples_done(render) < render->samples_wanted) {
        open_job(render, render->samples_wanted - samples_done(render));
        if (!finish_job(render, progress, user, error))
            return false;
    }
    uint64_t retries = samples_to_retry(render);
    if (retries == 0)
        return true;
    open_job(render, retries);
    bool finished = finish_job(render, progress, user, error);
    render->retries = render->tally.samples - render->samples_wanted;
    return finished;
}

bool cuflame_render_advance(cuflame_render *render, uint64_t samples, cuflame_error *error)
{
    if ((double)samples + (double)render->tally.samples > LIMIT_SAMPLES)
        return fail(error, CUFLAME_BAD_INPUT, "the number of samples is over the limit of %g",
                    LIMIT_SAMPLES);
    if (samples == 0)
        return true;
    open_job(render, samples);
    return finish_job(render, NULL, NULL, error);
}

bool cuflame_render_develop(cuflame_render *render, const cuflame_tone *tone, cuflame_image *image,
                            cuflame_error *error)
{
    Darkroom *room = &render->room;
    if (image->width != (int)room->width || image->height != (int)room->height)
        return fail(error, CUFLAME_BAD_INPUT, "the image is %dx%d, but the render is %ux%u",
                    image->width, image->height, room->width, room->height);
    if (cuflame_pixel_size(image->format) == 0)
        return fail(error, CUFLAME_BAD_INPUT, "there is no pixel format %d", image->format);
    if (tone && !tone_validate(tone, error))
        return false;
    double start = clock_seconds();
    darkroom_expose(room, &render->look->camera, tone ? tone : &render->look->tone,
                    (double)(render->tally.samples - render->tally.escapes), image->format);
    bool developed = render->device->ops->develop(render->device, room, image->pixels, error);
    render->develop_seconds = clock_seconds() - start;
    return developed;
}

cuflame_render_status cuflame_render_describe(const cuflame_render *render)
{
    return (cuflame_render_status){
        .dispatch = render->options.dispatch,
        .precision = render->options.precision,
        .samples = samples_done(render),
        .samples_wanted = render->samples_wanted,
        .iterate_seconds = render->iterate_seconds,
        .develop_seconds = render->develop_seconds,
    };
}

bool cuflame_render_density(cuflame_render *render, cuflame_density *density, cuflame_error *error)
{
    const Darkroom *room = &render->room;
    Summary hits;
    if (!render->device->ops->summarize_hits(render->device, room->margin, &hits, error))
        return false;
    double counted = (double)(render->tally.samples - render->tally.escapes);
    double bins = (double)room->width * room->height * room->supersample * room->supersample;
    *density = (cuflame_density){
        .hits = summary_total(hits),
        .peak = hits.high,
        .on_screen = counted > 0 ? fmin(summary_total(hits) / counted, 1) : 0,
        .covered = (double)hits.nonzero / bins,
    };
    return true;
}
