/* What came of a request. */
#pragma once

#include "cuflame.h"

typedef struct cuflame_result {
    cuflame_image *image;
    cuflame_device_info device; /* without a name until a render has started */
    cuflame_render_status status;
    cuflame_outcome outcome;
    cuflame_sampler_status sampler;
    cuflame_density density; /* a picture in strips always has it, for cuflame_render_strips */
    double density_factor;   /* 0, or what auto-exposure chose */
    int strips;
    bool has_outcome, has_density, is_finished, has_saved_state;
    cuflame_error rows_loss, state_loss; /* CUFLAME_OK for none */
} Result;

/* Fails with the loss of the rows, or else with that of the state. */
bool result_check_losses(const Result *result, cuflame_error *error);
