/* Runs a request: in one piece or in strips, and on one device after another. */
#pragma once

#include "device/device.h"
#include "render/request.h"
#include "render/result.h"

/* cuflame_request_run on one device, into a result of zeros. A loss does not fail it. */
bool run_on_device(const Request *request, Device *device, Result *result, cuflame_error *error);
