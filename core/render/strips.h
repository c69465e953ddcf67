/* Makes a picture strip by strip. Every strip sees the same points and keeps a margin of its
 * neighbours' bins, so the filters find at its edge what they would find in the whole. */
#pragma once

#include "render/picture.h"

/* Rows that are not taken and a state that cannot be written are the result's losses, and no
 * failure. It ends early once both are lost. */
bool strips_make(Picture *picture, Device *device, cuflame_error *error);
