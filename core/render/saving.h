/* Writes a render, or one strip after another, into a state. */
#pragma once

#include "render/render.h"
#include "state/writer.h"

/* Fails for a picture of so many moments if it has motion blur, which a flame cannot describe. */
bool state_check_moments(uint32_t moments, cuflame_error *error);

typedef struct {
    const char *path;
    cuflame_state_guard guard; /* may be NULL */
    void *user;
    StateWriter *writer; /* NULL until the first rows */
} Saving;

/* With the picture's last rows the file gets its name. */
bool saving_add(Saving *saving, Render *render, cuflame_error *error);

/* Removes a file that is not whole. */
void saving_release(Saving *saving);
