/* Plans a render and drives its device. */
#include "render/render.h"

#include "base/clock.h"
#include "base/error.h"
#include "base/integers.h"
#include "flame/limits.h"
#include "kernel/random.h"
#include "kernel/solid_params.h"
#include "render/memory.h"
#include "render/sampler.h"
#include "state/reader.h"
#include "state/row_batch.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Escaped samples are made up for, as in flam3, once they are this share of all. */
static const double ESCAPES_WORTH_RETRYING = 0.02;

/* A GPU that expects this many samples is filled, and starts its orbits at all ages, so that the
 * picture is fair wherever the run ends. */
static const uint64_t OPEN_ENDED_SAMPLES = 1000000000;

static bool start_device(Render *render, Workload workload, cuflame_error *error)
{
    workload.compiled = &render->compiled;
    workload.aim = render->aim;
    return render->device->ops->start(render->device, &workload, &render->dispatch, error);
}

bool render_leave_open_ended(Render *render, double kernel_samples, cuflame_error *error)
{
    Workload workload = render->workload;
    workload.samples = OPEN_ENDED_SAMPLES;
    workload.kernel_samples = kernel_samples;
    return start_device(render, workload, error);
}

static Patience patience_of(const Render *render)
{
    return render->stop.stopped ? render->stop : render->device->patience;
}

static bool take_aim(Render *render, Subject *subject, uint32_t whole_height, cuflame_error *error)
{
    if (!sampler_settle(subject, render->device, &render->compiled, whole_height,
                        patience_of(render), error))
        return false;
    render->why_plain = subject->why_plain;
    if (!subject->aim)
        return true;
    render->aim = malloc(sizeof(Aim));
    if (!render->aim)
        return fail_out_of_memory(error);
    *render->aim = *subject->aim;
    return true;
}

static bool compile_subject(Render *render, Subject *subject, cuflame_error *error)
{
    const DevelopParams *params = &render->params;
    HistogramShape shape = subject_shape(subject);
    shape.grid = params->grid;
    render->precision = subject->precision;
    render->shadows = subject->shadows;
    bool compiled = subject_compile(subject, shape, &render->compiled, error);
    if (params->solid)
        params->solid->shadows = render->compiled.shadows;
    return compiled && take_aim(render, subject, shape.whole_height, error);
}

static bool prepare(Render *render, Subject *subject, Rows rows, cuflame_error *error)
{
    const Flame *flame = subject->flame;
    render->flame = cuflame_flame_copy(flame);
    if (!render->flame || !develop_params_build(&render->params, flame, rows))
        return fail_out_of_memory(error);
    render->is_blurred_frame = subject->is_blurred_frame;
    render->workload = subject_workload(subject);
    render->samples_wanted = render->workload.samples;
    return memory_check(render->device, flame, rows.count, 0, error) &&
           subject_settle(subject, patience_of(render), error) &&
           compile_subject(render, subject, error) && start_device(render, render->workload, error);
}

/* Loads the rows of `grid`, which begin at bin `first` of the device's. */
static bool load_rows(Render *render, const State *state, StateRows *add_rows, BinGrid grid,
                      size_t first, cuflame_error *error)
{
    Device *device = render->device;
    RowBatch batch;
    bool loaded = row_batch_allocate(&batch, grid.width, error);
    for (uint32_t top = grid.top, end = top + grid.height; loaded && top < end; top += batch.rows) {
        BinGrid rows = row_batch_next(&batch, top, end);
        size_t count = (size_t)rows.height * rows.width;
        memset(batch.bins, 0, count * sizeof(Bin));
        loaded = add_rows(state, rows, batch.bins, error) &&
                 device->ops->write_bins(device, first, count, batch.bins, error);
        first += count;
    }
    row_batch_release(&batch);
    return loaded;
}

static bool load_bins(Render *render, const State *state, cuflame_error *error)
{
    BinGrid maps = shadow_grid(render->shadows.count, render->shadows.side);
    return load_rows(render, state, state_add_rows, render->params.grid, 0, error) &&
           (maps.height == 0 || load_rows(render, state, state_add_shadow_rows, maps,
                                          render_first_shadow_bin(render, maps), error));
}

static bool resume(Render *render, const State *state, cuflame_error *error)
{
    const SeedUse *use = used_seeds_find(&state->used_seeds, render->seed);
    render->jobs = use ? use->jobs : 0;
    render->counts = state->counts;
    render_count_retries(render);
    return (used_seeds_note_all(&render->used_seeds, &state->used_seeds) ||
            fail_out_of_memory(error)) &&
           render_leave_open_ended(render, render->workload.kernel_samples, error) &&
           load_bins(render, state, error);
}

Render *render_open(Device *device, Subject *subject, Rows rows, cuflame_error *error)
{
    if (device->busy) {
        fail(error, CUFLAME_BAD_INPUT, "%s already has a render open", device->info.name);
        return NULL;
    }
    Render *render = malloc(sizeof *render);
    if (!render) {
        fail_out_of_memory(error);
        return NULL;
    }
    *render = (Render){.device = device, .seed = subject->seed, .stop = subject->stop};
    device->busy = true;
    if (prepare(render, subject, rows, error) &&
        (!subject->state || resume(render, subject->state, error)))
        return render;
    cuflame_render_free(render);
    return NULL;
}

cuflame_render *cuflame_request_start(const cuflame_request *request, cuflame_device *device,
                                      cuflame_error *error)
{
    if (!device) {
        fail(error, CUFLAME_BAD_INPUT, "there is no device");
        return NULL;
    }
    Subject subject;
    Render *render = subject_open(&subject, request, error)
                         ? render_open(device, &subject, all_rows(subject.flame), error)
                         : NULL;
    subject_release(&subject);
    return render;
}

void cuflame_render_free(cuflame_render *render)
{
    if (!render)
        return;
    render->device->busy = false;
    compiled_release(&render->compiled);
    free(render->aim);
    develop_params_release(&render->params);
    used_seeds_release(&render->used_seeds);
    cuflame_flame_free(render->flame);
    free(render);
}

static uint64_t samples_done(const Render *render)
{
    uint64_t samples = render->counts.samples;
    return samples > render->retries ? samples - render->retries : 0;
}

void render_open_job(Render *render, uint64_t samples)
{
    Device *device = render->device;
    device->ops->plan(device, seed_branch(render->seed, render->jobs++), samples);
    render->job_end = render->counts.samples + samples;
}

bool render_work(Render *render, cuflame_error *error)
{
    double start = clock_seconds();
    bool worked = render->device->ops->work(render->device, &render->counts, error);
    render->iterate_seconds += clock_seconds() - start;
    return worked;
}

static bool finish_job(Render *render, cuflame_progress progress, void *user, cuflame_error *error)
{
    while (render->counts.samples < render->job_end) {
        if (!render_work(render, error))
            return false;
        double counted = (double)samples_counted(render->counts);
        if (progress && !progress(user, fmin(counted / (double)render->samples_wanted, 1)))
            return fail(error, CUFLAME_CANCELLED, "cancelled");
    }
    return true;
}

/* How many more samples would bring those that count up to the quality. */
static uint64_t samples_to_retry(const Render *render)
{
    double all = (double)render->counts.samples, counted = all - (double)render->counts.escapes;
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
    SampleCounts counts = render->counts;
    render->retries =
        least(counts.escapes, counts.samples - least(counts.samples, render->samples_wanted));
}

void render_settle(Render *render)
{
    render->job_end = render->counts.samples;
    if (samples_counted(render->counts) == 0)
        return;
    render->samples_wanted = samples_counted(render->counts);
    render->flame->sampling.quality = samples_quality(render->counts, render->flame);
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
    render->retries = render->counts.samples - render->samples_wanted;
    return finished;
}

bool cuflame_render_advance(cuflame_render *render, uint64_t samples, cuflame_error *error)
{
    if ((double)samples + (double)render->counts.samples > LIMIT_SAMPLES)
        return fail(error, CUFLAME_BAD_INPUT, "the number of samples is over the limit of %g",
                    LIMIT_SAMPLES);
    if (samples == 0)
        return true;
    render_open_job(render, samples);
    return finish_job(render, NULL, NULL, error);
}

static bool develop(Render *render, DevelopParams *params, Patience patience,
                    const cuflame_tone *tone, cuflame_image *image, cuflame_error *error)
{
    if (image->width != (int)params->width || image->height != (int)params->height)
        return fail(error, CUFLAME_BAD_INPUT, "the image is %dx%d, but the render is %ux%u",
                    image->width, image->height, params->width, params->height);
    if (cuflame_pixel_size(image->format) == 0)
        return fail(error, CUFLAME_BAD_INPUT, "there is no pixel format %d", image->format);
    if (tone && !tone_validate(tone, error))
        return false;
    double start = clock_seconds();
    const Flame *flame = render->flame;
    double samples = samples_worth(render->counts) / flame->density_factor;
    develop_params_set_tone(params, flame, tone ? tone : &flame->tone, samples, image->format);
    bool developed =
        render->device->ops->develop(render->device, params, &patience, image->pixels, error);
    render->develop_seconds = clock_seconds() - start;
    return developed;
}

bool cuflame_render_develop(cuflame_render *render, const cuflame_tone *tone, cuflame_image *image,
                            cuflame_error *error)
{
    return develop(render, &render->params, patience_renewed(patience_of(render)), tone, image,
                   error);
}

bool cuflame_render_draft(cuflame_render *render, const cuflame_tone *tone, cuflame_image *image,
                          cuflame_error *error)
{
    DevelopParams plain = develop_params_draft(&render->params);
    return develop(render, &plain, (Patience){0}, tone, image, error);
}

cuflame_render_status cuflame_render_describe(const cuflame_render *render)
{
    return (cuflame_render_status){
        .dispatch = render->dispatch,
        .precision = render->precision,
        .samples = samples_done(render),
        .samples_wanted = render->samples_wanted,
        .escaped = (double)render->counts.escapes / fmax((double)render->counts.samples, 1),
        .iterate_seconds = render->iterate_seconds,
        .develop_seconds = render->develop_seconds,
    };
}

bool cuflame_render_density(cuflame_render *render, cuflame_density *density, cuflame_error *error)
{
    const DevelopParams *params = &render->params;
    Summary hits;
    if (!render->device->ops->summarize_hits(render->device, params->margin, &hits, error))
        return false;
    double counted = samples_worth(render->counts);
    double bins =
        (double)params->width * params->height * params->supersample * params->supersample;
    *density = (cuflame_density){
        .hits = summary_total(hits),
        .peak = hits.high,
        .on_screen = counted > 0 ? fmin(summary_total(hits) / counted, 1) : 0,
        .covered = (double)hits.nonzero / bins,
    };
    return true;
}

cuflame_sampler_status cuflame_render_sampler(const cuflame_render *render)
{
    return (cuflame_sampler_status){render->aim ? CUFLAME_SAMPLER_AIMED : CUFLAME_SAMPLER_PLAIN,
                                    render->why_plain, samples_worth(render->counts)};
}
