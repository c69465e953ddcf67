#include "batch.h"

#include "message.h"

#include <stdlib.h>

Batch batch_open(const BatchSettings *settings, const Command *command)
{
    Batch batch = {.settings = *settings, .started = seconds_now()};
    notices_silence(settings->quiet);
    batch_settings_settle(&batch.settings, command);
    if (!palette_choice_open(&batch.settings.overrides.palette))
        exit(EXIT_FAILURE);
    batch.engine = engine_open(&settings->engine);
    return batch;
}

void batch_close(Batch *batch)
{
    contact_sheet_free(batch->sheet);
    jobs_free(&batch->jobs);
    names_free(&batch->names);
    cuflame_palettes_free(batch->settings.overrides.palette.palettes);
}
