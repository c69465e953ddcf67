/* Writes PNG. libpng compresses on one core, so the chunks are put together here, from bands of
 * rows that are compressed side by side. */
#include "base/error.h"
#include "base/parallel.h"
#include "image/png_band.h"

#include <endian.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum {
    BAND_SIZE = 192 << 10, /* bytes: two bands a core for 1080p on 16 cores */
    BANDS_AT_ONCE = 192,   /* bounds the memory that compressed bands take */
    SMALL_CHUNK = 8 << 10, /* bands share a chunk until it has this many bytes */
    LONG_TEXT = 1024,      /* compressed from this many bytes on */
    MAX_SIDE = 1 << 24     /* keeps a row's size within 32 bits */
};

typedef struct {
    const Header *header;
    Output *output;
    uint8_t *last_row;
    uint32_t adler;
    PngBand bands[BANDS_AT_ONCE];
} Png;

typedef struct {
    const void *bytes;
    size_t size;
} Piece;

static bool write_pieces(const Png *png, const char *type, const Piece *pieces, size_t count,
                         cuflame_error *error)
{
    size_t size = 0;
    uLong sum = crc32_z(0, (const Bytef *)type, 4);
    for (const Piece *piece = pieces; piece < pieces + count; piece++) {
        size += piece->size;
        sum = piece->size ? crc32_z(sum, piece->bytes, piece->size) : sum;
    }
    uint32_t start[2] = {htobe32((uint32_t)size)}, checksum = htobe32((uint32_t)sum);
    memcpy(&start[1], type, 4);
    bool written = output_write(png->output, start, sizeof start, error);
    for (size_t i = 0; written && i < count; i++)
        written = output_write(png->output, pieces[i].bytes, pieces[i].size, error);
    return written && output_write(png->output, &checksum, sizeof checksum, error);
}

/* The chunk's data is `first` and then `second`. */
static bool write_chunk(const Png *png, const char *type, Piece first, Piece second,
                        cuflame_error *error)
{
    return write_pieces(png, type, (Piece[]){first, second}, 2, error);
}

static const Piece NOTHING = {NULL, 0};

static bool write_description(const Png *png, cuflame_error *error)
{
    const Header *header = png->header;
    uint32_t size[] = {htobe32((uint32_t)header->width), htobe32((uint32_t)header->height)};
    uint8_t layout[5] = {format_has_16_bits(header->format) ? 16 : 8,
                         format_has_alpha(header->format) ? 6 : 2};
    uint8_t perceptual = 0;
    return write_chunk(png, "IHDR", (Piece){size, sizeof size}, (Piece){layout, sizeof layout},
                       error) &&
           write_chunk(png, "sRGB", (Piece){&perceptual, 1}, NOTHING, error);
}

static bool write_resolution(const Png *png, cuflame_error *error)
{
    uint32_t per_metre = htobe32((uint32_t)lround(png->header->dpi / 0.0254));
    uint32_t both[] = {per_metre, per_metre};
    uint8_t metres = 1;
    return png->header->dpi == 0 ||
           write_chunk(png, "pHYs", (Piece){both, sizeof both}, (Piece){&metres, 1}, error);
}

static bool write_text(const Png *png, const cuflame_text *text, cuflame_error *error)
{
    /* After the key comes a zero, and in zTXt another, for the method. */
    char key[96] = {0};
    size_t key_length = strlen(text->key), length = strlen(text->value);
    memcpy(key, text->key, key_length);
    if (length < LONG_TEXT && strcmp(key, TEXT_KEY_FLAME) != 0)
        return write_chunk(png, "tEXt", (Piece){key, key_length + 1}, (Piece){text->value, length},
                           error);
    uLongf size = compressBound(length);
    Bytef *packed = malloc(size);
    bool written =
        packed && compress(packed, &size, (const Bytef *)text->value, length) == Z_OK
            ? write_chunk(png, "zTXt", (Piece){key, key_length + 2}, (Piece){packed, size}, error)
            : fail_out_of_memory(error);
    free(packed);
    return written;
}

static bool begin(void *state, const Header *header, Output *output, cuflame_error *error)
{
    Png *png = state;
    png->header = header;
    png->output = output;
    png->adler = 1;
    png->last_row = calloc(1, header_row_size(header));
    if (!png->last_row)
        return fail_out_of_memory(error);
    bool written = output_write(output, "\x89PNG\r\n\x1a\n", 8, error) &&
                   write_description(png, error) && write_resolution(png, error);
    for (int i = 0; written && i < header->text_count; i++)
        written = write_text(png, &header->texts[i], error);
    static const uint8_t ZLIB_HEADER[] = {0x78, 0x01};
    return written &&
           write_chunk(png, "IDAT", (Piece){ZLIB_HEADER, sizeof ZLIB_HEADER}, NOTHING, error);
}

static void pack_band(void *state, size_t band, int worker)
{
    (void)worker;
    Png *png = state;
    png_band_pack(&png->bands[band], png->header);
}

static bool write_packed(const Png *png, size_t count, cuflame_error *error)
{
    Piece pieces[BANDS_AT_ONCE];
    for (size_t next = 0; next < count;) {
        size_t taken = 0;
        for (size_t size = 0; next < count && size < SMALL_CHUNK; next++) {
            const PngBand *band = &png->bands[next];
            if (!band->packed)
                return fail_out_of_memory(error);
            pieces[taken++] = (Piece){band->packed, band->packed_size};
            size += band->packed_size;
        }
        if (!write_pieces(png, "IDAT", pieces, taken, error))
            return false;
    }
    return true;
}

static void add_to_checksum(Png *png, const PngBand *band)
{
    png->adler = (uint32_t)adler32_combine(png->adler, band->adler, (z_off_t)band->filtered_size);
}

static bool write_bands(Png *png, size_t count, cuflame_error *error)
{
    parallel_for(png->header->threads, count, pack_band, png);
    bool written = write_packed(png, count, error);
    for (PngBand *band = png->bands; band < png->bands + count; band++) {
        add_to_checksum(png, band);
        free(band->packed);
    }
    return written;
}

static bool add(void *state, const uint8_t *rows, int count, cuflame_error *error)
{
    Png *png = state;
    size_t row_size = header_row_size(png->header);
    int band_rows = (int)(BAND_SIZE / row_size) + 1;
    for (int y = 0; y < count;) {
        size_t bands = 0;
        for (; y < count && bands < BANDS_AT_ONCE; y += band_rows) {
            const uint8_t *first = rows + (size_t)y * row_size;
            png->bands[bands++] =
                (PngBand){.rows = first,
                          .row_above = y > 0 ? first - row_size : png->last_row,
                          .row_count = count - y < band_rows ? count - y : band_rows};
        }
        if (!write_bands(png, bands, error))
            return false;
    }
    memcpy(png->last_row, rows + (size_t)(count - 1) * row_size, row_size);
    return true;
}

static bool repeat(void *state, const uint8_t *empty, int times, cuflame_error *error)
{
    Png *png = state;
    PngBand band = {.rows = empty, .row_above = empty, .row_count = EMPTY_ROWS};
    png_band_pack(&band, png->header);
    bool written = band.packed || fail_out_of_memory(error);
    for (int i = 0; written && i < times; i++) {
        written = write_chunk(png, "IDAT", (Piece){band.packed, band.packed_size}, NOTHING, error);
        add_to_checksum(png, &band);
    }
    free(band.packed);
    return written;
}

static bool end(void *state, cuflame_error *error)
{
    const Png *png = state;
    static const uint8_t EMPTY_LAST_BLOCK[] = {0x03, 0x00};
    uint32_t adler = htobe32(png->adler);
    return write_chunk(png, "IDAT", (Piece){EMPTY_LAST_BLOCK, sizeof EMPTY_LAST_BLOCK},
                       (Piece){&adler, sizeof adler}, error) &&
           write_chunk(png, "IEND", NOTHING, NOTHING, error);
}

static void release(void *state)
{
    free(((Png *)state)->last_row);
}

const Encoder PNG_ENCODER = {.name = "PNG",
                             .pixel_formats = 1 << CUFLAME_RGB8 | 1 << CUFLAME_RGBA8 |
                                              1 << CUFLAME_RGB16 | 1 << CUFLAME_RGBA16,
                             .max_side = MAX_SIDE,
                             .holds_flame = true,
                             .state_size = sizeof(Png),
                             .begin = begin,
                             .add = add,
                             .repeat = repeat,
                             .end = end,
                             .release = release};
