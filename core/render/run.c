#include "render/run.h"

#include "render/memory.h"
#include "render/strips.h"
#include "render/whole.h"

#include <stdlib.h>

/* Forgets an earlier device's work, but for a checkpoint and rows that cannot be taken back. */
static bool rewind_picture(Picture *picture, cuflame_error *error)
{
    const Request *request = picture->request;
    Result *result = picture->result;
    cuflame_error rows_loss = result->rows_loss;
    cuflame_image_free(result->image);
    *result = (Result){0};
    if (request->rewind_rows && picture->rows_given > 0)
        request->rewind_rows(request->rows_user);
    if (request->rewind_rows || !request->take_rows)
        picture->rows_given = 0;
    else
        result->rows_loss = rows_loss;
    return checkpoints_rewind(&picture->checkpoints, &picture->subject, error);
}

static bool fall_back_on_strips(Picture *picture, Device *device, const cuflame_error *why,
                                cuflame_error *error)
{
    if (goal_is_set(&picture->request->goal))
        return fail(error, why->status, "a stop on time or noise cannot work in strips: %.900s",
                    why->message);
    return strips_make(picture, device, error);
}

static bool make_whole_or_in_strips(Picture *picture, Device *device, cuflame_error *error)
{
    const Request *request = picture->request;
    if (request->least_strips > 0 || picture->rows_given > 0)
        return strips_make(picture, device, error);
    const Flame *flame = picture->subject.flame;
    cuflame_error why_not;
    if (!memory_is_modest(device, flame, cuflame_pixel_size(request->format)))
        return cuflame_render_fits(device, flame, request->format, &why_not)
                   ? whole_make(picture, device, error)
                   : fall_back_on_strips(picture, device, &why_not, error);

    /* To ask a GPU what is free waits for its context, so a modest picture is just tried. */
    if (whole_make(picture, device, error))
        return true;
    return error->status == CUFLAME_OUT_OF_MEMORY &&
           !cuflame_render_fits(device, flame, request->format, &why_not) &&
           rewind_picture(picture, error) && fall_back_on_strips(picture, device, &why_not, error);
}

static bool make_on(void *user, Device *device, cuflame_error *error)
{
    Picture *picture = user;
    const Request *request = picture->request;
    uint64_t own_limit = device->memory_limit;
    if (request->memory_limit > 0)
        device->memory_limit = request->memory_limit;
    bool made = rewind_picture(picture, error) && request_check_stop(request, error) &&
                make_whole_or_in_strips(picture, device, error);
    device->memory_limit = own_limit;

    Result *result = picture->result;
    bool is_partial = !made && request->keeps_partial && error->status == CUFLAME_CANCELLED &&
                      (result->strips == 0 || picture->rows_given > 0);
    if (!made && !is_partial) {
        cuflame_image_free(result->image);
        result->image = NULL;
    }
    result->is_finished = made;
    result->has_density = made && request->wants_density;
    result->has_saved_state = picture->checkpoints.is_saved;
    return made;
}

/* It must be released even if this fails. */
static bool picture_open(Picture *picture, const Request *request, Result *result,
                         cuflame_error *error)
{
    *picture = (Picture){request, result, .checkpoints.request = request};
    return subject_open(&picture->subject, request, error) && request_check_run(request, error) &&
           (!request->state_path || state_check_blur(picture->subject.is_blurred_frame, error));
}

static void picture_release(Picture *picture)
{
    checkpoints_release(&picture->checkpoints);
    subject_release(&picture->subject);
}

bool run_on_device(const Request *request, Device *device, Result *result, cuflame_error *error)
{
    Picture picture;
    cuflame_error cause;
    bool made =
        picture_open(&picture, request, result, &cause) && make_on(&picture, device, &cause);
    picture_release(&picture);
    return made || fail(error, cause.status, "%s", cause.message);
}

bool cuflame_request_run(const cuflame_request *request, cuflame_device_choice *choice,
                         cuflame_result **result, cuflame_error *error)
{
    Result *own = calloc(1, sizeof *own);
    if (result)
        *result = own;
    if (!own)
        return fail_out_of_memory(error);
    Picture picture;
    bool made = picture_open(&picture, request, own, error) &&
                cuflame_device_choice_use(choice, make_on, &picture, error) &&
                result_check_losses(own, error);
    picture_release(&picture);
    if (!result)
        cuflame_result_free(own);
    return made;
}
