#include "picture_file.h"

#include "failure.h"
#include "provenance.h"

#include <stdlib.h>
#include <string.h>

static bool check_picture(const Batch *batch, Result *result)
{
    const Destination *destination = &batch->settings.destination;
    const cuflame_camera *camera = cuflame_flame_camera(result->flame);
    cuflame_write_options options = destination_write_options(destination, 0);
    const char *path = result->assignment->output;
    /* Only once its folders exist is it certain where a path with ".." leads. */
    return cuflame_file_check(path, &result->error) &&
           names_check_output(&batch->names, path, &result->error) &&
           (batch->steps->take_rows ||
            cuflame_writer_check(path, camera->width, camera->height,
                                 destination_pixels(destination), &options, &result->error));
}

static bool check_paths_differ(const Assignment *assignment, cuflame_error *error)
{
    char *picture = cuflame_file_target(assignment->output, error);
    char *state = picture ? cuflame_file_target(assignment->state_output, error) : NULL;
    bool differ =
        state && (strcmp(picture, state) != 0 ||
                  set_error(error, CUFLAME_BAD_INPUT, "the picture and the state cannot both be %s",
                            assignment->output));
    free(picture);
    free(state);
    return differ;
}

static bool resume_saved_state(Result *result)
{
    const char *path = result->assignment->state_output;
    cuflame_error cause;
    cuflame_state_free(result->state);
    result->state = cuflame_state_open(path, &cause);
    return (result->state &&
            cuflame_flames_share_histogram(cuflame_state_describe(result->state).flame,
                                           result->flame, &cause)) ||
           set_error(&result->error, cause.status, "%s: %s", path, cause.message);
}

static bool prepare_state(const Batch *batch, Result *result)
{
    const char *path = result->assignment->state_output;
    if (!check_paths_differ(result->assignment, &result->error))
        return false;
    if (result->state && is_same_file(path, result->assignment->file))
        return true;
    if (!names_check_output(&batch->names, path, &result->error) ||
        !cuflame_file_check_for(path, CUFLAME_CONTENT_STATE, &result->error))
        return false;
    return !batch->settings.skip_existing || !cuflame_file_is_state(path) ||
           resume_saved_state(result);
}

void picture_warn_of_overwriting(const Batch *batch, Result *result)
{
    if (batch->has_one_output || result->has_warned_of_overwriting)
        return;
    char *warning = provenance_warning(result->assignment->output, result);
    result->has_warned_of_overwriting = warning != NULL;
    if (warning)
        result_warn_now(result, warning);
}

bool picture_prepare(const Batch *batch, Result *result)
{
    if (!check_picture(batch, result) ||
        (result->assignment->state_output && !prepare_state(batch, result)))
        return false;
    picture_warn_of_overwriting(batch, result); /* now, while a stop can still save that picture */
    return true;
}

cuflame_writer *picture_open_writer(const Batch *batch, const Result *result, const char *path,
                                    cuflame_error *error)
{
    const Destination *destination = &batch->settings.destination;
    const cuflame_camera *camera = cuflame_flame_camera(result->flame);
    const RenderSettings *asked = &result->settings;
    char *source = provenance_record(result);
    cuflame_text texts[3] = {{SOURCE_KEY, source}};
    int count = 1;
    if (asked->precision != CUFLAME_PRECISION_AUTO)
        texts[count++] = (cuflame_text){"cuflame_precision", precision_name(asked->precision)};
    if (asked->sampler != CUFLAME_SAMPLER_AUTO)
        texts[count++] = (cuflame_text){"cuflame_sampler", sampler_name(asked->sampler)};
    cuflame_write_options options =
        destination_write_options(destination, batch->settings.render.threads);
    options.flame = result->flame;
    options.seed = render_seed(&result->settings);
    options.texts = texts;
    options.text_count = count;
    cuflame_writer *writer = cuflame_writer_open(path, camera->width, camera->height,
                                                 destination_pixels(destination), &options, error);
    free(source);
    return writer;
}

bool picture_wants_partial(const Batch *batch, const Result *result)
{
    return !batch->has_one_output && !result->assignment->is_frame;
}

void picture_name_partial(Batch *batch, Result *result, const char *whole)
{
    char *wanted = path_with_addition(whole, ".partial");
    result->partial_output = names_claim(&batch->names, wanted);
    free(wanted);
}
