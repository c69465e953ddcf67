#include "render/whole.h"

#include "render/exposure.h"

#include <float.h>
#include <math.h>

typedef struct {
    Picture *picture;
    Render *render;
} Whole;

/* A stop that comes during a checkpoint need wait for neither another pass nor another save. */
static bool between_passes(void *user, double share)
{
    const Whole *whole = user;
    Picture *picture = whole->picture;
    if (!request_goes_on(picture->request, share))
        return false;
    if (share >= 1 || !checkpoint_is_due(&picture->checkpoints))
        return true;
    checkpoint_take(&picture->checkpoints, whole->render);
    return request_goes_on(picture->request, share);
}

static bool iterate(Picture *picture, Render *render, cuflame_error *error)
{
    Result *result = picture->result;
    cuflame_goal goal = picture->request->goal;
    /* A budget of 0 would be none. */
    if (goal.seconds > 0)
        goal.seconds = fmax(goal.seconds - picture->checkpoints.seconds_saved, DBL_MIN);
    checkpoints_start_clock(&picture->checkpoints);
    result->has_outcome = cuflame_render_run_until(
        render, &goal, between_passes, &(Whole){picture, render}, &result->outcome, error);
    return result->has_outcome;
}

/* Before the state is saved, which keeps the factor too. */
static bool expose(const Picture *picture, Render *render, cuflame_error *error)
{
    double *factor = &picture->result->density_factor;
    if (!exposure_meter(render, &picture->subject, factor, error))
        return false;
    render_expose(render, *factor);
    return true;
}

/* cuflame_render_develop or cuflame_render_draft. */
typedef bool Developer(cuflame_render *render, const cuflame_tone *tone, cuflame_image *image,
                       cuflame_error *error);

static bool develop(const Picture *picture, Developer *developer, Render *render,
                    cuflame_error *error)
{
    const cuflame_camera *camera = &render->flame->camera;
    cuflame_image *image =
        cuflame_image_new(camera->width, camera->height, picture->request->format, error);
    if (!image || !developer(render, NULL, image, error)) {
        cuflame_image_free(image);
        return false;
    }
    picture->result->image = image;
    return true;
}

static const char *lack_of_draft(const Render *render)
{
    if (render->params.solid)
        return "its depth of field, fine occlusion or wide filter";
    return render->flame->is_jwildfires ? "its wide filter" : "density estimation";
}

/* After a stop, the device gives up on density estimation that takes long. */
static void develop_so_far(const Picture *picture, Render *render, bool has_given_up)
{
    Listener listener = picture->request->listener;
    cuflame_error cause = {.status = CUFLAME_CANCELLED};
    if (!picture->request->keeps_partial ||
        (!has_given_up && develop(picture, cuflame_render_develop, render, &cause)))
        return;
    if (cause.status == CUFLAME_CANCELLED && develop(picture, cuflame_render_draft, render, &cause))
        tell(listener, CUFLAME_NOTICE_WARNING, "the picture so far lacks %s, which takes long",
             lack_of_draft(render));
    else
        tell(listener, CUFLAME_NOTICE_WARNING, "the picture so far was lost: %s", cause.message);
}

static void keep_work_so_far(Picture *picture, Render *render)
{
    uint64_t samples = cuflame_render_describe(render).samples;
    if (samples == 0)
        return;
    expose(picture, render, NULL); /* if that fails, the picture is still worth having */
    if (samples != picture->checkpoints.samples_saved)
        checkpoints_save(&picture->checkpoints, render, &picture->result->state_loss);
    develop_so_far(picture, render, false);
}

/* The state comes first, since the picture can be made again from it. */
static bool finish(Picture *picture, Render *render, cuflame_error *error)
{
    cuflame_error *loss = &picture->result->state_loss;
    if (!checkpoints_save(&picture->checkpoints, render, loss) &&
        loss->status == CUFLAME_DEVICE_FAILED) {
        *error = *loss;
        return false;
    }
    if (picture->request->wants_density &&
        !cuflame_render_density(render, &picture->result->density, error))
        return false;
    if (develop(picture, cuflame_render_develop, render, error))
        return true;
    if (error->status == CUFLAME_CANCELLED)
        develop_so_far(picture, render, true);
    return false;
}

bool whole_make(Picture *picture, Device *device, cuflame_error *error)
{
    Result *result = picture->result;
    Subject *subject = &picture->subject;
    /* Noise is measured in the picture's own levels, so it cannot wait for the exposure. */
    const Request *request = picture->request;
    double foreseen = 0;
    if (request->goal.noise > 0 && !exposure_foresee(device, subject, request, &foreseen, error))
        return false;
    Render *render = render_open(device, subject, all_rows(subject->flame), error);
    if (!render)
        return false;
    render_expose(render, foreseen);
    result->device = device->info;
    bool made = iterate(picture, render, error);
    if (made)
        made = expose(picture, render, error) && finish(picture, render, error);
    else if (error->status == CUFLAME_CANCELLED)
        keep_work_so_far(picture, render);
    result->status = cuflame_render_describe(render);
    result->sampler = cuflame_render_sampler(render);
    cuflame_render_free(render);
    return made;
}
