/* Writes a render, or one strip after another, into a state. */
#pragma once

#include "render/render.h"
#include "state/writer.h"

/* A state holds one flame, which cannot describe an animation's motion blur. */
bool state_check_blur(bool is_blurred_frame, cuflame_error *error);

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
