#include "foresight.h"

#include <unistd.h>

/* A compilation takes as long as about ten pictures in HD on the fastest cards. */
enum { PICTURES_AHEAD = 24 };

/* The compiler's memory cannot be counted under --memory. */
Foresight foresight_open(const Batch *batch, size_t first, size_t stride)
{
    bool is_wanted = batch->share_size > 1 && batch->settings.lengthy.memory == 0;
    return (Foresight){batch, is_wanted ? cuflame_look_ahead_new(batch->devices) : NULL, stride,
                       first + stride};
}

static bool is_likely_to_be_made(const Batch *batch, const Assignment *assignment)
{
    return !assignment->error && (!batch->settings.skip_existing || batch->has_one_output ||
                                  access(assignment->output, F_OK) != 0);
}

static void name_picture(const Foresight *foresight, const Assignment *assignment)
{
    const Batch *batch = foresight->batch;
    const BatchSteps *steps = batch->steps;
    RenderSettings settings = batch->settings.render;
    cuflame_flame *flame = steps->blurred ? NULL : steps->peek(steps->user, assignment, &settings);
    if (!flame && !steps->blurred)
        return;
    cuflame_request *request = batch_request(batch, assignment, flame, &settings);
    cuflame_look_ahead_add(foresight->ahead, request);
    cuflame_request_free(request);
    cuflame_flame_free(flame);
}

void foresight_advance(Foresight *foresight, size_t current)
{
    const Assignments *all = &foresight->batch->assignments;
    size_t last = current + PICTURES_AHEAD * foresight->stride;
    for (; foresight->ahead && foresight->next <= last && foresight->next < all->count;
         foresight->next += foresight->stride)
        if (is_likely_to_be_made(foresight->batch, &all->items[foresight->next]))
            name_picture(foresight, &all->items[foresight->next]);
}

void foresight_close(Foresight *foresight)
{
    cuflame_look_ahead_free(foresight->ahead);
}
