#include "image/png_band.h"

#include <stdlib.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

enum { FILTER_NONE, FILTER_SUB, FILTER_UP, FILTER_AVERAGE, FILTER_PAETH, FILTER_COUNT };

/* Zeros before a row, which stand for the pixel left of its first. */
enum { MARGIN = 8 };

enum { DEFLATE_LEVEL = 6 };

/* In 16 bits, so that the compiler takes eight at a time. */
static inline int16_t distance(int16_t a)
{
    int16_t negated = (int16_t)-a;
    return (int16_t)(a > negated ? a : negated);
}

static inline uint8_t paeth(uint8_t left, uint8_t up, uint8_t corner)
{
    int16_t down = (int16_t)(up - corner), across = (int16_t)(left - corner);
    int16_t to_left = distance(down), to_up = distance(across);
    int16_t to_corner = distance((int16_t)(down + across));
    uint8_t other = to_up <= to_corner ? up : corner;
    return (to_left <= to_up) & (to_left <= to_corner) ? left : other;
}

static void apply_filter(int filter, uint8_t *restrict out, const uint8_t *row, const uint8_t *up,
                         size_t size, size_t pixel_size)
{
    const uint8_t *left = row - pixel_size, *corner = up - pixel_size;
    switch (filter) {
    case FILTER_SUB:
        for (size_t i = 0; i < size; i++)
            out[i] = (uint8_t)(row[i] - left[i]);
        break;
    case FILTER_UP:
        for (size_t i = 0; i < size; i++)
            out[i] = (uint8_t)(row[i] - up[i]);
        break;
    case FILTER_AVERAGE:
        for (size_t i = 0; i < size; i++)
            out[i] = (uint8_t)(row[i] - (left[i] + up[i]) / 2);
        break;
    case FILTER_PAETH:
        for (size_t i = 0; i < size; i++)
            out[i] = (uint8_t)(row[i] - paeth(left[i], up[i], corner[i]));
        break;
    default:
        memcpy(out, row, size);
    }
}

/* The sum of the bytes' sizes as signed numbers, by which the PNG standard suggests choosing. */
static uint32_t roughness(const uint8_t *bytes, size_t size)
{
    uint32_t sum = 0;
    for (size_t i = 0; i < size; i++)
        sum += (uint32_t)abs((uint8_t)(bytes[i] ^ 128) - 128);
    return sum;
}

/* Writes the filter's number and then the row. `trial` is scratch. */
static void filter_row(uint8_t *out, uint8_t *trial, const uint8_t *row, const uint8_t *up,
                       size_t size, size_t pixel_size)
{
    uint32_t least = UINT32_MAX;
    for (int filter = FILTER_NONE; filter < FILTER_COUNT && least > 0; filter++) {
        apply_filter(filter, trial, row, up, size, pixel_size);
        uint32_t cost = roughness(trial, size);
        if (cost < least || filter == FILTER_NONE) {
            least = cost;
            out[0] = (uint8_t)filter;
            memcpy(out + 1, trial, size);
        }
    }
}

static bool filter_rows(const PngBand *band, const Header *header, uint8_t *filtered)
{
    size_t size = header_row_size(header), stride = MARGIN + size;
    uint8_t *scratch = calloc(3, stride);
    if (!scratch)
        return false;
    uint8_t *rows[2] = {scratch + MARGIN, scratch + stride + MARGIN}, *trial = scratch + 2 * stride;
    copy_big_endian(rows[1], band->row_above, size, header->format);
    for (size_t y = 0; y < (size_t)band->row_count; y++) {
        copy_big_endian(rows[y % 2], band->rows + y * size, size, header->format);
        filter_row(filtered + y * (size + 1), trial, rows[y % 2], rows[(y + 1) % 2], size,
                   cuflame_pixel_size(header->format));
    }
    free(scratch);
    return true;
}

/* Deflates into the band, unless that holds something smaller. False for want of memory. */
static bool try_deflating(PngBand *band, const uint8_t *filtered, size_t size, int strategy)
{
    size_t capacity = compressBound(size) + 64; /* and the flush's empty block */
    uint8_t *packed = malloc(capacity);
    z_stream stream = {.next_in = filtered,
                       .avail_in = (uInt)size,
                       .next_out = packed,
                       .avail_out = (uInt)capacity};
    bool whole =
        packed &&
        deflateInit2(&stream, DEFLATE_LEVEL, Z_DEFLATED, -MAX_WBITS, 8, strategy) == Z_OK &&
        deflate(&stream, Z_SYNC_FLUSH) == Z_OK && stream.avail_out > 0;
    if (whole && (!band->packed || stream.total_out < band->packed_size)) {
        free(band->packed);
        band->packed = packed;
        band->packed_size = stream.total_out;
    } else {
        free(packed);
    }
    deflateEnd(&stream);
    return whole;
}

/* The size of these bytes when repeats are looked for, as a share of their size with runs alone. */
static double share_with_repeats(const uint8_t *filtered, size_t size)
{
    PngBand trial = {0};
    try_deflating(&trial, filtered, size, Z_RLE);
    size_t with_runs = trial.packed_size;
    try_deflating(&trial, filtered, size, Z_FILTERED);
    free(trial.packed);
    return with_runs ? (double)trial.packed_size / (double)with_runs : 1;
}

/* A flame's grain seldom repeats, so looking only for runs loses a few percent and is several
 * times faster than looking for repeats. The exception is a band of lone dots, which look alike.
 * A trial on its first eighth tells, but costs nearly as much as the band. So a shorter one rules
 * out most bands before. */
static bool gains_from_repeats(const uint8_t *filtered, size_t size)
{
    return share_with_repeats(filtered, size / 48) < 0.98 &&
           share_with_repeats(filtered, size / 8) < 0.93;
}

void png_band_pack(PngBand *band, const Header *header)
{
    size_t size = (header_row_size(header) + 1) * (size_t)band->row_count;
    uint8_t *filtered = malloc(size);
    if (filtered && filter_rows(band, header, filtered)) {
        band->filtered_size = size;
        band->adler = (uint32_t)adler32_z(1, filtered, size);
        try_deflating(band, filtered, size,
                      gains_from_repeats(filtered, size) ? Z_FILTERED : Z_RLE);
    }
    free(filtered);
}
