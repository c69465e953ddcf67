/* Filters and compresses some rows of a PNG, apart from all the others. */
#pragma once

#include "image/encoder.h"

typedef struct {
    const uint8_t *rows;
    const uint8_t *row_above; /* zeros at the top of the picture */
    int row_count;

    /* Deflate blocks that end on a byte and refer to nothing before them, so that the bands can
     * be joined into one stream. NULL for want of memory; release it with free(). */
    uint8_t *packed;
    size_t packed_size;
    size_t filtered_size;
    uint32_t adler; /* of the filtered rows */
} PngBand;

void png_band_pack(PngBand *band, const Header *header);
