#include "picture.h"

#include "interrupt.h"
#include "message.h"
#include "thumbnail.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PREVIEW_QUALITY = 200 };

typedef struct {
    Batch *batch;
    Result *result;
} Work;

static cuflame_write_options write_options(const Batch *batch, const Result *result)
{
    cuflame_write_options options =
        destination_write_options(&batch->settings.destination, batch->settings.engine.threads);
    options.flame = result->flame;
    options.seed = result->options.seed;
    return options;
}

static bool check_output(const Batch *batch, Result *result)
{
    const cuflame_camera *camera = cuflame_flame_camera(result->flame);
    cuflame_write_options options = write_options(batch, result);
    const char *path = result->job->output;
    if (!batch->steps->deliver &&
        !cuflame_writer_check(path, camera->width, camera->height,
                              destination_pixels(&batch->settings.destination), &options,
                              &result->error))
        return false;
    /* Only now that its folders exist is it certain where a path with ".." leads. */
    return names_check_output(&batch->names, path, &result->error);
}

static cuflame_render *start_render(void *user, cuflame_device *device, cuflame_error *error)
{
    const Work *work = user;
    const BatchSteps *steps = work->batch->steps;
    Result *result = work->result;
    return steps->start ? steps->start(steps->user, result, device)
                        : cuflame_render_start(device, result->flame, &result->options, error);
}

static bool show_progress(void *user, double share)
{
    const Work *work = user;
    const Batch *batch = work->batch;
    if (!batch->settings.quiet) {
        char label[256];
        if (batch->share_size > 1)
            snprintf(label, sizeof label, "%zu of %zu", batch->begun, batch->share_size);
        else
            snprintf(label, sizeof label, "%s", work->result->job->output);
        double done = (double)(batch->begun - 1 - batch->passed_over) + share;
        progress_show(label, done / (double)(batch->share_size - batch->passed_over),
                      batch->started);
    }
    return !interrupted();
}

static bool has_one_color(const cuflame_image *image)
{
    size_t pixel = cuflame_pixel_size(image->format);
    size_t others = ((size_t)image->width * (size_t)image->height - 1) * pixel;
    return others > 0 && memcmp(image->pixels, (const char *)image->pixels + pixel, others) == 0;
}

static bool warn_if_blank(cuflame_render *render, Result *result)
{
    cuflame_density density;
    if (!cuflame_render_density(render, &density, &result->error))
        return false;
    const char *reason = density.hits <= 0 ? "no point falls in view"
                         : has_one_color(result->image)
                             ? "its points do not show with this palette, brightness and background"
                             : NULL;
    if (reason)
        strings_add(&result->warnings, format_text("the picture is blank: %s", reason));
    return true;
}

static bool develop(const Batch *batch, cuflame_render *render, Result *result)
{
    const cuflame_camera *camera = cuflame_flame_camera(result->flame);
    result->image =
        cuflame_image_new(camera->width, camera->height,
                          destination_pixels(&batch->settings.destination), &result->error);
    if (result->image && cuflame_render_develop(render, NULL, result->image, &result->error))
        return true;
    cuflame_image_free(result->image);
    result->image = NULL;
    return false;
}

static void keep_picture_so_far(Batch *batch, cuflame_render *render, Result *result)
{
    set_error(&result->error, CUFLAME_CANCELLED, "interrupted");
    if (batch->has_one_output || result->job->is_frame ||
        cuflame_render_describe(render).samples == 0 || !develop(batch, render, result))
        return;
    char *wanted = path_with_addition(result->job->output, ".partial");
    result->partial_output = names_claim(&batch->names, wanted);
    free(wanted);
    set_error(&result->error, CUFLAME_CANCELLED, "interrupted; the picture so far is %s",
              result->partial_output);
}

bool picture_make(Batch *batch, Result *result)
{
    if (!batch->steps->load(batch->steps->user, result) || !check_output(batch, result))
        return false;
    Work work = {batch, result};
    cuflame_render *render = engine_start(&batch->engine, start_render, &work, &result->error);
    if (!render)
        return false;
    if (!*batch->device_name)
        snprintf(batch->device_name, sizeof batch->device_name, "%s",
                 cuflame_device_describe(batch->engine.device)->name);
    result->device = batch->device_name;
    bool made = cuflame_render_run(render, show_progress, &work, &result->error);
    if (made)
        made = develop(batch, render, result) && warn_if_blank(render, result);
    else if (result->error.status == CUFLAME_CANCELLED)
        keep_picture_so_far(batch, render, result);
    result->status = cuflame_render_describe(render);
    cuflame_render_free(render);
    return made;
}

static bool go_on(void *user, double share)
{
    (void)user;
    (void)share;
    return !interrupted();
}

static cuflame_image *render_small(Engine *engine, Result *result, int longest)
{
    cuflame_flame *flame = allocated(cuflame_flame_copy(result->flame));
    cuflame_camera *camera = cuflame_flame_camera(flame);
    cuflame_sampling *sampling = cuflame_flame_sampling(flame);
    int width = camera->width, height = camera->height;
    thumbnail_size(&width, &height, longest);
    sampling->estimator_radius *= (double)width / camera->width;
    sampling->estimator_minimum *= (double)width / camera->width;
    sampling->quality = fmin(sampling->quality, PREVIEW_QUALITY);
    cuflame_camera_resize(camera, width, height, CUFLAME_FIT_CONTAIN);

    cuflame_error *error = &result->error;
    cuflame_image *image = allocated(cuflame_image_new(width, height, CUFLAME_RGB8, NULL));
    cuflame_render *render = engine_start_flame(engine, flame, &result->options, error);
    bool made = render && cuflame_render_run(render, go_on, NULL, error) &&
                cuflame_render_develop(render, NULL, image, error);
    cuflame_render_free(render);
    cuflame_flame_free(flame);
    if (!made)
        cuflame_image_free(image);
    return made ? image : NULL;
}

void picture_preview(Batch *batch, Result *result, int longest)
{
    if (result->flame || batch->steps->load(batch->steps->user, result))
        result->preview = render_small(&batch->engine, result, longest);
    if (!result->preview)
        strings_add(&result->warnings,
                    format_text("not on the contact sheet: %s", result->error.message));
}

bool picture_deliver(const Batch *batch, Result *result)
{
    if (batch->steps->deliver)
        return batch->steps->deliver(batch->steps->user, result);
    cuflame_write_options options = write_options(batch, result);
    const char *path = result->partial_output ? result->partial_output : result->job->output;
    return cuflame_image_save(result->image, path, &options, &result->error);
}
