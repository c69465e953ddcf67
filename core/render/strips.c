#include "render/strips.h"

#include "base/hardware.h"
#include "base/integers.h"
#include "render/exposure.h"
#include "render/memory.h"

#include <math.h>
#include <string.h>

typedef struct {
    Picture *picture;
    Result *result; /* the picture's */
    const cuflame_camera *camera;
    Device *device;
    int done;
    cuflame_image *image; /* with room for the highest */
    Saving saving;
} Strips;

static size_t bytes_of_rows(const cuflame_image *image, int rows)
{
    return (size_t)rows * (size_t)image->width * cuflame_pixel_size(image->format);
}

/* The system would grant an image of any size, and end the program as it is filled. */
static bool make_room_to_gather(const Strips *strips, cuflame_error *error)
{
    cuflame_image whole = {strips->camera->width, strips->camera->height,
                           strips->picture->request->format, NULL};
    if (bytes_of_rows(&whole, whole.height) > hardware_memory_available() / 2)
        return fail(error, CUFLAME_OUT_OF_MEMORY,
                    "the pixels of %dx%d would fill the host's memory", whole.width, whole.height);
    strips->result->image = cuflame_image_new(whole.width, whole.height, whole.format, error);
    return strips->result->image != NULL;
}

static bool plan(Strips *strips, cuflame_error *error)
{
    const Request *request = strips->picture->request;
    int most_rows = memory_rows_that_fit(strips->device, strips->picture->subject.flame,
                                         cuflame_pixel_size(request->format), error);
    if (most_rows == 0)
        return false;
    uint64_t height = (uint64_t)strips->camera->height;
    uint64_t count = most(divide_up(height, (uint64_t)most_rows),
                          least((uint64_t)request->least_strips, height));
    strips->result->strips = (int)count;
    strips->image = cuflame_image_new(strips->camera->width, (int)divide_up(height, count),
                                      request->format, error);
    return strips->image && (request->take_rows || make_room_to_gather(strips, error));
}

/* Rows that an earlier device has given fix the exposure of the rest. */
static bool expose(const Strips *strips, cuflame_error *error)
{
    Picture *picture = strips->picture;
    if (picture->rows_given == 0 &&
        !exposure_foresee(strips->device, &picture->subject, picture->request,
                          &picture->density_factor, error))
        return false;
    strips->result->density_factor = picture->density_factor;
    return true;
}

static Rows next_rows(const Strips *strips)
{
    int64_t height = strips->camera->height;
    int first = (int)(height * strips->done / strips->result->strips);
    int end = (int)(height * (strips->done + 1) / strips->result->strips);
    return (Rows){first, end - first};
}

static bool report(void *user, double share)
{
    const Strips *strips = user;
    return request_goes_on(strips->picture->request,
                           (strips->done + share) / strips->result->strips);
}

static bool wants_state(const Strips *strips)
{
    return strips->saving.path && !cuflame_result_state_loss(strips->result);
}

static bool wants_rows(const Strips *strips)
{
    return !cuflame_result_rows_loss(strips->result);
}

/* Fails only if the device does. A lost state is removed at once, as the picture may need the room
 * on the disk. */
static bool save_strip(Strips *strips, Render *render, cuflame_error *error)
{
    if (!wants_state(strips))
        return true;
    cuflame_error cause;
    bool added = saving_add(&strips->saving, render, &cause);
    strips->picture->checkpoints.is_saved = added && strips->done + 1 == strips->result->strips;
    if (added)
        return true;
    if (cause.status == CUFLAME_DEVICE_FAILED)
        return fail(error, cause.status, "%s", cause.message);
    strips->result->state_loss = cause;
    saving_release(&strips->saving);
    return true;
}

static void give_rows(const Strips *strips, const cuflame_image *rows)
{
    Picture *picture = strips->picture;
    const Request *request = picture->request;
    /* The caller's function may count on an error to fill in. */
    cuflame_error cause = {CUFLAME_CANCELLED, "cancelled"};
    if (!request->take_rows)
        memcpy((char *)strips->result->image->pixels + bytes_of_rows(rows, picture->rows_given),
               rows->pixels, bytes_of_rows(rows, rows->height));
    else if (!request->take_rows(request->rows_user, rows, &cause))
        fail(&strips->result->rows_loss, cause.status ? cause.status : CUFLAME_CANCELLED, "%s",
             cause.message);
    picture->rows_given += rows->height;
}

/* Leaves out the rows that an earlier device has given. */
static bool hand_over_strip(Strips *strips, Render *render, Rows rows, cuflame_error *error)
{
    int repeated = strips->picture->rows_given - rows.first;
    if (!wants_rows(strips) || repeated >= rows.count)
        return true;
    cuflame_image strip = *strips->image;
    strip.height = rows.count;
    if (!cuflame_render_develop(render, NULL, &strip, error))
        return false;
    strip.height -= repeated;
    strip.pixels = (char *)strip.pixels + bytes_of_rows(&strip, repeated);
    give_rows(strips, &strip);
    return true;
}

static bool count_strip(Strips *strips, Render *render, cuflame_error *error)
{
    Result *result = strips->result;
    cuflame_render_status status = cuflame_render_describe(render);
    status.iterate_seconds += result->status.iterate_seconds;
    status.develop_seconds += result->status.develop_seconds;
    result->status = status;
    result->sampler = cuflame_render_sampler(render);
    result->outcome =
        (cuflame_outcome){CUFLAME_STOP_QUALITY, samples_quality(render->counts, render->flame), -1};

    cuflame_density strip, *whole = &result->density;
    if (!cuflame_render_density(render, &strip, error))
        return false;
    whole->hits += strip.hits;
    whole->peak = fmax(whole->peak, strip.peak);
    whole->on_screen = fmin(whole->on_screen + strip.on_screen, 1);
    whole->covered += strip.covered * render->params.height / strips->camera->height;
    return true;
}

static bool make_strip(Strips *strips, cuflame_error *error)
{
    /* A finished state iterates nothing, and must still show progress and heed a cancel. */
    if (!report(strips, 0))
        return fail(error, CUFLAME_CANCELLED, "cancelled");
    Rows rows = next_rows(strips);
    Render *render = render_open(strips->device, &strips->picture->subject, rows, error);
    if (render)
        render_expose(render, strips->result->density_factor);
    bool made = render && cuflame_render_run(render, report, strips, error) &&
                save_strip(strips, render, error) && hand_over_strip(strips, render, rows, error) &&
                count_strip(strips, render, error);
    cuflame_render_free(render);
    return made;
}

static bool has_work_left(const Strips *strips)
{
    return strips->done < strips->result->strips && (wants_rows(strips) || wants_state(strips));
}

static void warn_of_checkpoints(const Request *request)
{
    if (request->state_path && request->checkpoint_seconds > 0)
        tell(request->listener, CUFLAME_NOTICE_WARNING,
             "a picture in strips has no checkpoints: its state is saved only at the end");
}

bool strips_make(Picture *picture, Device *device, cuflame_error *error)
{
    Result *result = picture->result;
    Strips strips = {picture, result, &picture->subject.flame->camera, device,
                     .saving = checkpoints_saving(&picture->checkpoints)};
    bool made = plan(&strips, error) && expose(&strips, error);
    if (made)
        warn_of_checkpoints(picture->request);
    for (; made && has_work_left(&strips); strips.done++)
        made = make_strip(&strips, error);
    if (made)
        result->device = device->info;
    result->has_outcome = made;
    saving_release(&strips.saving);
    cuflame_image_free(strips.image);
    return made;
}
