/* Moves a render, or a strip of one, into a state and out of it. */
#pragma once

#include "state/reader.h"
#include "state/writer.h"

/* Fails for a picture of so many moments if it has motion blur, which a flame cannot describe. */
bool state_check_moments(uint32_t moments, cuflame_error *error);

/* Begins a state with what the render knows beside its bins. */
StateWriter *state_begin(Render *render, const char *path, cuflame_error *error);
bool state_add_render(StateWriter *writer, Render *render, cuflame_error *error);

/* cuflame_state_resume for some rows. */
Render *state_resume_rows(Device *device, const State *state, const Flame *flame,
                          const cuflame_render_options *options, Rows rows, cuflame_error *error);
