/* Renders a picture strip by strip. Every strip sees the same points and keeps a margin of its
 * neighbours' bins, so the filters find at its edge what they would find in the whole. */
#include "animation/exposure.h"
#include "base/error.h"
#include "base/integers.h"
#include "render/memory.h"
#include "state/transfer.h"

#include <math.h>

typedef struct {
    Device *device;
    const cuflame_print *print;
    const cuflame_render_options *options;
    const Flame *look;
    Exposure exposure; /* empty without an animation */
    cuflame_image *image;
    StateWriter *writer;
    int strips_done;
    cuflame_print_result result;
    cuflame_print_losses losses;
    bool outlasts_rows; /* the state is finished without them */
} Printing;

static bool check_print(const cuflame_print *print, cuflame_error *error)
{
    if ((print->animation != NULL) == (print->flame || print->state))
        return fail(error, CUFLAME_BAD_INPUT, "a print needs a flame, a state or an animation");
    if (!print->take_rows)
        return fail(error, CUFLAME_BAD_INPUT, "a print needs a function that takes its rows");
    return !print->save_state ||
           cuflame_file_check_for(print->save_state, CUFLAME_CONTENT_STATE, error);
}

static bool find_look(Printing *printing, cuflame_error *error)
{
    const cuflame_print *print = printing->print;
    if (!print->animation) {
        printing->look = print->flame ? print->flame : print->state->flame;
        return true;
    }
    if (!exposure_make(&printing->exposure, print->animation, print->time, error))
        return false;
    printing->look = printing->exposure.look;
    return !print->save_state || state_check_moments((uint32_t)printing->exposure.count, error);
}

static bool plan_strips(Printing *printing, cuflame_error *error)
{
    const Flame *look = printing->look;
    cuflame_pixel_format format = printing->print->format;
    int most_rows = memory_rows_that_fit(printing->device, look, cuflame_pixel_size(format), error);
    if (most_rows == 0)
        return false;
    uint64_t height = (uint64_t)look->camera.height;
    uint64_t strips = divide_up(height, (uint64_t)most_rows);
    printing->result.strips = (int)strips;
    printing->image =
        cuflame_image_new(look->camera.width, (int)divide_up(height, strips), format, error);
    return printing->image != NULL;
}

static Rows next_rows(const Printing *printing)
{
    int64_t height = printing->look->camera.height;
    int first = (int)(height * printing->strips_done / printing->result.strips);
    int end = (int)(height * (printing->strips_done + 1) / printing->result.strips);
    return (Rows){first, end - first};
}

static Render *start_strip(const Printing *printing, Rows rows, cuflame_error *error)
{
    const Flame *look = printing->look;
    const Exposure *exposure = &printing->exposure;
    if (printing->print->state)
        return state_resume_rows(printing->device, printing->print->state, look, printing->options,
                                 rows, error);
    bool moves = exposure->count > 0;
    return render_start_rows(printing->device, look, moves ? exposure->moments : &(Moment){look, 1},
                             moves ? exposure->count : 1, printing->options, rows, error);
}

static bool report(void *user, double share)
{
    const Printing *printing = user;
    const cuflame_print *print = printing->print;
    return !print->progress ||
           print->progress(print->user, (printing->strips_done + share) / printing->result.strips);
}

static bool wants_state(const Printing *printing)
{
    return printing->print->save_state && printing->losses.state.status == CUFLAME_OK;
}

static bool wants_rows(const Printing *printing)
{
    return printing->losses.rows.status == CUFLAME_OK;
}

/* Fails only if the device does. A lost state is removed at once, as the picture may need the room
 * on the disk. */
static bool save_strip(Printing *printing, Render *render, cuflame_error *error)
{
    if (!wants_state(printing))
        return true;
    cuflame_error cause;
    if (!printing->writer)
        printing->writer = state_begin(render, printing->print->save_state, &cause);
    if (printing->writer && state_add_render(printing->writer, render, &cause))
        return true;
    if (cause.status == CUFLAME_DEVICE_FAILED)
        return fail(error, cause.status, "%s", cause.message);
    printing->losses.state = cause;
    state_writer_free(printing->writer);
    printing->writer = NULL;
    return true;
}

static bool hand_over_strip(Printing *printing, Render *render, cuflame_error *error)
{
    if (!wants_rows(printing))
        return true;
    cuflame_image rows = *printing->image;
    rows.height = (int)render->room.height;
    if (!cuflame_render_develop(render, NULL, &rows, error))
        return false;
    /* The caller's function may count on an error to fill in. */
    cuflame_error cause = {CUFLAME_CANCELLED, "cancelled"};
    if (printing->print->take_rows(printing->print->user, &rows, &cause))
        return true;
    fail(&printing->losses.rows, cause.status ? cause.status : CUFLAME_CANCELLED, "%s",
         cause.message);
    return printing->outlasts_rows || fail(error, cause.status, "%s", cause.message);
}

static bool count_strip(Printing *printing, Render *render, cuflame_error *error)
{
    cuflame_render_status status = cuflame_render_describe(render);
    status.iterate_seconds += printing->result.status.iterate_seconds;
    status.develop_seconds += printing->result.status.develop_seconds;
    printing->result.status = status;

    cuflame_density strip, *whole = &printing->result.density;
    if (!cuflame_render_density(render, &strip, error))
        return false;
    whole->hits += strip.hits;
    whole->peak = fmax(whole->peak, strip.peak);
    whole->on_screen = fmin(whole->on_screen + strip.on_screen, 1);
    whole->covered += strip.covered * render->room.height / printing->look->camera.height;
    return true;
}

static bool print_strip(Printing *printing, cuflame_error *error)
{
    /* A finished state iterates nothing, and must still show progress and heed a cancel. */
    if (!report(printing, 0))
        return fail(error, CUFLAME_CANCELLED, "cancelled");
    Render *render = start_strip(printing, next_rows(printing), error);
    bool printed = render && cuflame_render_run(render, report, printing, error) &&
                   save_strip(printing, render, error) &&
                   hand_over_strip(printing, render, error) && count_strip(printing, render, error);
    cuflame_render_free(render);
    return printed;
}

static bool has_work_left(const Printing *printing)
{
    return printing->strips_done < printing->result.strips &&
           (wants_rows(printing) || wants_state(printing));
}

static bool print_strips(Printing *printing, cuflame_print_result *result, cuflame_error *error)
{
    bool printed = check_print(printing->print, error) && find_look(printing, error) &&
                   cuflame_flame_validate(printing->look, error) && plan_strips(printing, error);
    for (; printed && has_work_left(printing); printing->strips_done++)
        printed = print_strip(printing, error);
    if (result)
        *result = printing->result;
    state_writer_free(printing->writer);
    cuflame_image_free(printing->image);
    exposure_release(&printing->exposure);
    return printed;
}

bool cuflame_render_strips(cuflame_device *device, const cuflame_print *print,
                           const cuflame_render_options *options, cuflame_print_result *result,
                           cuflame_error *error)
{
    Printing printing = {.device = device, .print = print, .options = options};
    const cuflame_error *lost = &printing.losses.state;
    return print_strips(&printing, result, error) &&
           (lost->status == CUFLAME_OK || fail(error, lost->status, "%s", lost->message));
}

bool cuflame_render_strips_salvaging(cuflame_device *device, const cuflame_print *print,
                                     const cuflame_render_options *options,
                                     cuflame_print_result *result, cuflame_print_losses *losses,
                                     cuflame_error *error)
{
    Printing printing = {
        .device = device, .print = print, .options = options, .outlasts_rows = true};
    bool printed = print_strips(&printing, result, error);
    *losses = printing.losses;
    return printed;
}
