/* Counts a JPEG's pixels through libjpeg. */
#include "base/error.h"
#include "palette/picture/decoders.h"

#include <setjmp.h>
#include <stdio.h>

#include <jpeglib.h>

#include <jerror.h>

/* A progressive picture has about ten scans, and each takes a few bytes to cover it all. */
enum { MOST_SCANS = 100, ENOUGH_PIXELS = 1 << 20, MOST_REDUCTION = 8 };

typedef struct {
    struct jpeg_decompress_struct reader;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf escape;
    cuflame_error *error;
} Decoder;

static _Noreturn void give_up(j_common_ptr common)
{
    Decoder *decoder = common->client_data;
    char cause[JMSG_LENGTH_MAX];
    common->err->format_message(common, cause);
    fail(decoder->error, CUFLAME_BAD_INPUT, "this JPEG cannot be read: %s", cause);
    longjmp(decoder->escape, 1);
}

/* After these warnings libjpeg makes up the pixels. Cameras' files draw harmless ones too. */
static void hear_message(j_common_ptr common, int level)
{
    (void)level;
    int code = common->err->msg_code;
    if (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE ||
        code == JWRN_MUST_RESYNC)
        give_up(common);
}

static void check_scans(j_common_ptr common)
{
    Decoder *decoder = common->client_data;
    if (decoder->reader.input_scan_number <= MOST_SCANS)
        return;
    fail(decoder->error, CUFLAME_BAD_INPUT, "this JPEG is over the limit of %d scans", MOST_SCANS);
    longjmp(decoder->escape, 1);
}

/* Adobe's programs store the light that each ink lets through, and others the ink. */
static void count_inks(Census *census, const JSAMPLE cmyk[4], bool is_light)
{
    int flip = is_light ? 0 : UINT8_MAX;
    uint8_t rgb[3];
    for (int c = 0; c < 3; c++)
        rgb[c] = (uint8_t)((cmyk[c] ^ flip) * (cmyk[3] ^ flip) / UINT8_MAX);
    census_count(census, rgb, UINT8_MAX);
}

static void count_rows(j_decompress_ptr reader, Census *census)
{
    JDIMENSION step = (JDIMENSION)reader->output_components, size = step * reader->output_width;
    JSAMPARRAY row = reader->mem->alloc_sarray((j_common_ptr)reader, JPOOL_IMAGE, size, 1);
    while (reader->output_scanline < reader->output_height) {
        jpeg_read_scanlines(reader, row, 1);
        for (const JSAMPLE *pixel = *row; pixel < *row + size; pixel += step)
            if (reader->out_color_space == JCS_CMYK)
                count_inks(census, pixel, reader->saw_Adobe_marker);
            else
                census_count(census, pixel, UINT8_MAX);
    }
}

static bool decode(Decoder *decoder, Census *census, const void *bytes, size_t size)
{
    j_decompress_ptr reader = &decoder->reader;
    if (setjmp(decoder->escape))
        return false;
    jpeg_create_decompress(reader);
    reader->progress = &decoder->progress;
    jpeg_mem_src(reader, bytes, size);
    jpeg_read_header(reader, TRUE);
    if (!census_check_size(reader->image_width, reader->image_height, decoder->error))
        return false;
    if (reader->out_color_space != JCS_CMYK)
        reader->out_color_space = JCS_RGB;
    /* Decoding at a smaller size is faster, and averages the sensor's noise away. */
    for (size_t pixels = (size_t)reader->image_width * reader->image_height;
         pixels / 4 >= ENOUGH_PIXELS && reader->scale_denom < MOST_REDUCTION; pixels /= 4)
        reader->scale_denom *= 2;
    jpeg_start_decompress(reader);
    count_rows(reader, census);
    return true;
}

bool count_jpeg(Census *census, const void *bytes, size_t size, cuflame_error *error)
{
    Decoder decoder = {.progress.progress_monitor = check_scans, .error = error};
    decoder.reader.client_data = &decoder;
    decoder.reader.err = jpeg_std_error(&decoder.errors);
    decoder.errors.error_exit = give_up;
    decoder.errors.emit_message = hear_message;
    bool counted = decode(&decoder, census, bytes, size);
    jpeg_destroy_decompress(&decoder.reader);
    return counted;
}
