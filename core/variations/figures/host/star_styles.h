/* Draws the lines of a star pattern as bands, faces or strokes. */
#pragma once

#include "variations/figures/host/network.h"
#include "variations/figures/host/star_settings.h"

/* Into the table of `lines`, which must be joined. */
void star_style_draw(const Network *lines, const StarPattern *pattern);
