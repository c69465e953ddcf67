/* Makes a picture in one piece. */
#pragma once

#include "render/picture.h"

/* A state that cannot be written is the result's loss, and no failure. `error` is not NULL. */
bool whole_make(Picture *picture, Device *device, cuflame_error *error);
