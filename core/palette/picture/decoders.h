/* Both count the pixels of a picture file a row at a time, and take them for sRGB. */
#pragma once

#include "palette/picture/census.h"

bool count_png(Census *census, const void *bytes, size_t size, cuflame_error *error);
bool count_jpeg(Census *census, const void *bytes, size_t size, cuflame_error *error);
