#include "batch.h"

#include "clock.h"
#include "interrupt.h"
#include "message.h"

#include <stdio.h>
#include <stdlib.h>

Batch batch_open(const BatchSettings *settings, const Command *command)
{
    Batch batch = {.settings = *settings, .started = seconds_now()};
    batch_settings_settle(&batch.settings, command);
    variants_open(&batch.settings.variants, &batch.settings.overrides.palette, command);
    if (!palette_choice_open(&batch.settings.overrides.palette))
        exit(EXIT_FAILURE);
    batch.devices = devices_open(&settings->render);
    return batch;
}

void batch_close(Batch *batch)
{
    cuflame_device_choice_free(batch->devices);
    contact_sheet_free(batch->sheet);
    free(batch->picture_pattern);
    free(batch->state_pattern);
    assignments_free(&batch->assignments);
    names_free(&batch->names);
    cuflame_palettes_free(batch->settings.overrides.palette.palettes);
    variants_free(&batch->settings.variants);
}

bool batch_load(const Batch *batch, Result *result)
{
    return batch->steps->load(batch->steps->user, result);
}

cuflame_request *batch_request(const Batch *batch, const Assignment *assignment,
                               const cuflame_flame *flame, const RenderSettings *settings)
{
    const LongSettings *lengthy = &batch->settings.lengthy;
    cuflame_request *request = request_new(settings);
    if (batch->steps->blurred)
        cuflame_request_set_animation(request, batch->steps->blurred, assignment->frame);
    else
        cuflame_request_set_flame(request, flame);
    cuflame_request_set_goal(request, lengthy->seconds.value, lengthy->noise.value,
                             lengthy->within_quality);
    return request;
}

bool batch_show_progress(const Batch *batch, const Assignment *assignment, double share)
{
    if (!batch->settings.quiet) {
        char label[256];
        if (batch->share_size > 1)
            snprintf(label, sizeof label, "%zu of %zu", batch->begun, batch->share_size);
        else
            snprintf(label, sizeof label, "%s", assignment->output);
        double done = (double)(batch->begun - 1 - batch->passed_over) + share;
        progress_show(label, done / (double)(batch->share_size - batch->passed_over),
                      batch->started);
    }
    return !interrupted();
}
