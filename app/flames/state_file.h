/* Tells a saved state from other inputs. A state holds its flame as text, so one that was missed
 * would pass for a flame file, and its samples would be ignored without a word. */
#pragma once

#include "cuflame.h"

/* Also one with a damaged start, and one on standard input, of which it takes nothing. */
bool state_file_recognise(const char *path);

/* cuflame_state_open, with "-" for a file on standard input. */
cuflame_state *state_file_open(const char *path, cuflame_error *error);
