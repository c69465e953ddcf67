/* A solid is developed in bands of whole rows, stage by stage, on every device. */
#pragma once

#include "kernel/develop.h"
#include "kernel/solid_params.h"

/* Places the arrays for these rows of the render's pixels from `address` on, and returns their
 * size. The bins and the pixels are left to the device. */
uint64_t solid_band_place(SolidBand *band, const DevelopParams *params, uint32_t first_row,
                          uint32_t rows, uint64_t address);

/* The height of a band that spends most of its work on its own rows. */
uint32_t solid_band_rows(uint32_t supersample, uint32_t margin);
/* The most that such a band of this grid takes, in bins' worth of memory. */
uint64_t solid_band_bins(BinGrid grid, uint32_t supersample, uint32_t margin);

/* The places for which a stage is run, and about how many values it may read for each. */
Area solid_stage_area(const SolidBand *band, DevelopStage stage);
uint64_t solid_stage_cost(const DevelopParams *params, DevelopStage stage);
