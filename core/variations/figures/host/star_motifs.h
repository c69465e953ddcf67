/* The motifs of regular tiles. Their lines begin at the middles of the sides. */
#pragma once

#include "variations/figures/host/star_settings.h"
#include "variations/figures/host/star_tilings.h"

/* Adds a star or a rosette. */
void motif_radial(Network *lines, Tile tile, const StarPattern *pattern, int group);
