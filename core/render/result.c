#include "render/result.h"

#include "base/error.h"

#include <stdlib.h>

void cuflame_result_free(cuflame_result *result)
{
    if (result)
        cuflame_image_free(result->image);
    free(result);
}

const cuflame_image *cuflame_result_image(const cuflame_result *result)
{
    return result->image;
}

const cuflame_device_info *cuflame_result_device(const cuflame_result *result)
{
    return *result->device.name ? &result->device : NULL;
}

cuflame_render_status cuflame_result_status(const cuflame_result *result)
{
    return result->status;
}

cuflame_sampler_status cuflame_result_sampler(const cuflame_result *result)
{
    return result->sampler;
}

const cuflame_density *cuflame_result_density(const cuflame_result *result)
{
    return result->has_density ? &result->density : NULL;
}

double cuflame_result_density_factor(const cuflame_result *result)
{
    return result->density_factor;
}

const cuflame_outcome *cuflame_result_outcome(const cuflame_result *result)
{
    return result->has_outcome ? &result->outcome : NULL;
}

int cuflame_result_strips(const cuflame_result *result)
{
    return result->strips;
}

bool cuflame_result_is_finished(const cuflame_result *result)
{
    return result->is_finished;
}

const cuflame_error *cuflame_result_rows_loss(const cuflame_result *result)
{
    return result->rows_loss.status != CUFLAME_OK ? &result->rows_loss : NULL;
}

const cuflame_error *cuflame_result_state_loss(const cuflame_result *result)
{
    return result->state_loss.status != CUFLAME_OK ? &result->state_loss : NULL;
}

bool cuflame_result_has_saved_state(const cuflame_result *result)
{
    return result->has_saved_state;
}

bool result_check_losses(const Result *result, cuflame_error *error)
{
    const cuflame_error *loss = cuflame_result_rows_loss(result);
    loss = loss ? loss : cuflame_result_state_loss(result);
    return !loss || fail(error, loss->status, "%s", loss->message);
}
