/* The older ways to start a render, each of which fills in a request. */
#include "render/run.h"
#include "state/reader.h"

cuflame_render_options cuflame_render_defaults(void)
{
    return (cuflame_render_options){.seed = CUFLAME_DEFAULT_SEED};
}

/* Their callers count on `samples` being those of the chaos game, unless a state has aimed ones. */
static Request request_with(const cuflame_state *state, const cuflame_render_options *options)
{
    bool was_aimed = state && state->counts.aimed > 0;
    Request request = {.state = state,
                       .sampler = was_aimed ? CUFLAME_SAMPLER_AIMED : CUFLAME_SAMPLER_PLAIN};
    if (options) {
        cuflame_request_set_seed(&request, options->seed);
        request.dispatch = options->dispatch;
        request.precision = options->precision;
    }
    return request;
}

cuflame_render *cuflame_render_start(cuflame_device *device, const cuflame_flame *flame,
                                     const cuflame_render_options *options, cuflame_error *error)
{
    Request request = request_with(NULL, options);
    request.flame = flame;
    return cuflame_request_start(&request, device, error);
}

cuflame_render *cuflame_animation_render_start(cuflame_device *device,
                                               const cuflame_animation *animation, double time,
                                               const cuflame_render_options *options,
                                               cuflame_error *error)
{
    Request request = request_with(NULL, options);
    cuflame_request_set_animation(&request, animation, time);
    return cuflame_request_start(&request, device, error);
}

cuflame_render *cuflame_state_resume(cuflame_device *device, const cuflame_state *state,
                                     const cuflame_flame *flame,
                                     const cuflame_render_options *options, cuflame_error *error)
{
    Request request = request_with(state, options);
    request.flame = flame;
    return cuflame_request_start(&request, device, error);
}

typedef struct {
    const cuflame_print *print;
    Result result;
} Printing;

static bool report(void *user, double share)
{
    const Printing *printing = user;
    const cuflame_print *print = printing->print;
    return !cuflame_result_rows_loss(&printing->result) &&
           (!print->progress || print->progress(print->user, share));
}

bool cuflame_render_strips(cuflame_device *device, const cuflame_print *print,
                           const cuflame_render_options *options, cuflame_print_result *summary,
                           cuflame_error *error)
{
    Printing printing = {.print = print};
    Request request = request_with(print->state, options);
    request.flame = print->flame;
    request.format = print->format;
    request.least_strips = 1;
    request.state_path = print->save_state;
    cuflame_request_set_animation(&request, print->animation, print->time);
    cuflame_request_set_rows(&request, print->take_rows, NULL, print->user);
    cuflame_request_set_progress(&request, report, &printing);

    Result *result = &printing.result;
    bool printed = print->take_rows ? run_on_device(&request, device, result, error)
                                    : fail(error, CUFLAME_BAD_INPUT,
                                           "a print needs a function that takes its rows");
    if (summary)
        *summary = (cuflame_print_result){result->strips, result->status, result->density};
    /* Lost rows end the print through a cancel, and are the true cause. */
    return (printed || cuflame_result_rows_loss(result)) && result_check_losses(result, error);
}
