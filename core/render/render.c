/* Plans a render and drives its device. */
#include "render/render.h"

#include "base/clock.h"
#include "base/error.h"
#include "base/integers.h"
#include "flame/limits.h"
#include "kernel/random.h"
#include "render/memory.h"
#include "render/precision.h"
#include "render/warm_up.h"

#include <math.h>
#include <stdlib.h>

/* From this many samples on, `auto` compiles a kernel for the flame. A frame with motion blur
 * shares its kernel with the frames around it, so it needs fewer. */
static const double JIT_SAMPLES = 3e9, JIT_SAMPLES_IN_MOTION = 2e8;

/* Escaped samples are made up for, as in flam3, once they are this share of all. */
static const double ESCAPES_WORTH_RETRYING = 0.02;

/* A GPU that expects this many samples is filled, and starts its orbits at all ages, so that the
 * picture is fair wherever the run ends. */
static const uint64_t OPEN_ENDED_SAMPLES = 1000000000;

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

bool render_is_long(const Render *render)
{
    bool in_motion = render->compiled.program.moment_count > 1;
    return (double)render->samples_wanted >= (in_motion ? JIT_SAMPLES_IN_MOTION : JIT_SAMPLES);
}

static bool start_device(Render *render, uint64_t samples, bool long_run, cuflame_error *error)
{
    render->options.dispatch = render->dispatch_asked;
    return render->device->ops->start(render->device, &render->compiled, samples, long_run,
                                      &render->options.dispatch, error);
}

bool render_leave_open_ended(Render *render, bool long_run, cuflame_error *error)
{
    return start_device(render, OPEN_ENDED_SAMPLES, long_run, error);
}

static bool prepare(Render *render, const Flame *look, const Moment *moments, int count, Rows rows,
                    cuflame_error *error)
{
    render->look = cuflame_flame_copy(look);
    if (!render->look || !darkroom_build(&render->room, look, rows))
        return fail_out_of_memory(error);
    render->samples_wanted = (uint64_t)fmax(round(flame_samples(look)), 1);

    cuflame_precision *precision = &render->options.precision;
    const Darkroom *room = &render->room;
    Canvas canvas = {
        .grid = room->grid,
        .whole_height = (uint32_t)look->camera.height * room->supersample + 2 * room->margin,
        .supersample = look->sampling.supersample,
    };
    if (!memory_check(render->device, look, rows.count, 0, error) ||
        !precision_settle(precision, look, render->device->patience, error) ||
        !compile(&render->compiled, moments, count, canvas, *precision == CUFLAME_PRECISION_DOUBLE,
                 error))
        return false;
    render->compiled.program.warm_up = warm_up_steps(look);
    render->dispatch_asked = render->options.dispatch;
    return start_device(render, render->samples_wanted, render_is_long(render), error);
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
    lineage_release(&render->lineage);
    cuflame_flame_free(render->look);
    free(render);
}

static uint64_t samples_done(const Render *render)
{
    uint64_t samples = render->tally.samples;
    return samples > render->retries ? samples - render->retries : 0;
}

void render_open_job(Render *render, uint64_t samples)
{
    Device *device = render->device;
    device->ops->plan(device, seed_branch(render->options.seed, render->jobs++), samples);
    render->job_end = render->tally.samples + samples;
}

bool render_work(Render *render, cuflame_error *error)
{
    double start = clock_seconds();
    bool worked = render->device->ops->work(render->device, &render->tally, error);
    render->iterate_seconds += clock_seconds() - start;
    return worked;
}

static bool finish_job(Render *render, cuflame_progress progress, void *user, cuflame_error *error)
{
    while (render->tally.samples < render->job_end) {
        if (!render_work(render, error))
            return false;
        double counted = (double)tally_counted(render->tally);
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

uint64_t render_samples_missing(const Render *render)
{
    uint64_t wanted = render->samples_wanted;
    return most(wanted - least(samples_done(render), wanted), samples_to_retry(render));
}

void render_count_retries(Render *render)
{
    Tally tally = render->tally;
    render->retries =
        least(tally.escapes, tally.samples - least(tally.samples, render->samples_wanted));
}

double tally_quality(Tally tally, const Flame *flame)
{
    Flame unit = *flame;
    unit.sampling.quality = 1;
    return (double)tally_counted(tally) / flame_samples(&unit);
}

void render_settle(Render *render)
{
    render->job_end = render->tally.samples;
    if (tally_counted(render->tally) == 0)
        return;
    render->samples_wanted = tally_counted(render->tally);
    render->look->sampling.quality = tally_quality(render->tally, render->look);
    render_count_retries(render);
}

bool cuflame_render_run(cuflame_render *render, cuflame_progress progress, void *user,
                        cuflame_error *error)
{
    if (!finish_job(render, progress, user, error))
        return false;
    if (samples_done(render) < render->samples_wanted) {
        render_open_job(render, render->samples_wanted - samples_done(render));
        if (!finish_job(render, progress, user, error))
            return false;
    }
    uint64_t retries = samples_to_retry(render);
    if (retries == 0)
        return true;
    render_open_job(render, retries);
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
    render_open_job(render, samples);
    return finish_job(render, NULL, NULL, error);
}

static bool develop(Render *render, Darkroom *room, Patience patience, const cuflame_tone *tone,
                    cuflame_image *image, cuflame_error *error)
{
    if (image->width != (int)room->width || image->height != (int)room->height)
        return fail(error, CUFLAME_BAD_INPUT, "the image is %dx%d, but the render is %ux%u",
                    image->width, image->height, room->width, room->height);
    if (cuflame_pixel_size(image->format) == 0)
        return fail(error, CUFLAME_BAD_INPUT, "there is no pixel format %d", image->format);
    if (tone && !tone_validate(tone, error))
        return false;
    double start = clock_seconds();
    const Flame *look = render->look;
    double samples = (double)tally_counted(render->tally) / look->density_factor;
    darkroom_expose(room, &look->camera, tone ? tone : &look->tone, samples, image->format);
    bool developed =
        render->device->ops->develop(render->device, room, &patience, image->pixels, error);
    render->develop_seconds = clock_seconds() - start;
    return developed;
}

bool cuflame_render_develop(cuflame_render *render, const cuflame_tone *tone, cuflame_image *image,
                            cuflame_error *error)
{
    return develop(render, &render->room, patience_renewed(render->device->patience), tone, image,
                   error);
}

bool cuflame_render_draft(cuflame_render *render, const cuflame_tone *tone, cuflame_image *image,
                          cuflame_error *error)
{
    Darkroom plain = render->room;
    plain.spread_count = 0;
    plain.reach = 0;
    return develop(render, &plain, (Patience){0}, tone, image, error);
}

cuflame_render_status cuflame_render_describe(const cuflame_render *render)
{
    return (cuflame_render_status){
        .dispatch = render->options.dispatch,
        .precision = render->options.precision,
        .samples = samples_done(render),
        .samples_wanted = render->samples_wanted,
        .escaped = (double)render->tally.escapes / fmax((double)render->tally.samples, 1),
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
    double counted = (double)tally_counted(render->tally);
    double bins = (double)room->width * room->height * room->supersample * room->supersample;
    *density = (cuflame_density){
        .hits = summary_total(hits),
        .peak = hits.high,
        .on_screen = counted > 0 ? fmin(summary_total(hits) / counted, 1) : 0,
        .covered = (double)hits.nonzero / bins,
    };
    return true;
}
