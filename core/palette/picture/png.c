/* Counts a PNG's pixels through libpng. */
#include "base/error.h"
#include "palette/picture/decoders.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const uint8_t *unread, *end;
    png_structp png;
    png_infop info;
    uint8_t *row;
    cuflame_error *error;
} Decoder;

static void on_error(png_structp png, const char *message)
{
    const Decoder *decoder = png_get_error_ptr(png);
    fail(decoder->error, CUFLAME_BAD_INPUT, "this PNG cannot be read: %s", message);
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, const char *message)
{
    (void)png;
    (void)message;
}

static void take_bytes(png_structp png, png_bytep bytes, size_t size)
{
    Decoder *decoder = png_get_io_ptr(png);
    if (size > (size_t)(decoder->end - decoder->unread))
        png_error(png, "it is cut short");
    memcpy(bytes, decoder->unread, size);
    decoder->unread += size;
}

static void ask_for_rgba8(const Decoder *decoder)
{
    png_set_expand(decoder->png);
    png_set_scale_16(decoder->png);
    png_set_gray_to_rgb(decoder->png);
    png_set_add_alpha(decoder->png, UINT8_MAX, PNG_FILLER_AFTER);
    png_set_alpha_mode(decoder->png, PNG_ALPHA_PNG, PNG_DEFAULT_sRGB); /* heeds a stated gamma */
    png_read_update_info(decoder->png, decoder->info);
}

static void count_rows(const Decoder *decoder, Census *census, int width, int height)
{
    for (int y = 0; width > 0 && y < height; y++) {
        png_read_row(decoder->png, decoder->row, NULL);
        for (const uint8_t *pixel = decoder->row; pixel < decoder->row + 4L * width; pixel += 4)
            census_count(census, pixel, pixel[3]);
    }
}

static bool decode(Decoder *decoder, Census *census)
{
    png_set_read_fn(decoder->png, decoder, take_bytes);
    png_set_keep_unknown_chunks(decoder->png, PNG_HANDLE_CHUNK_NEVER,
                                (png_const_bytep) "zTXt\0iTXt", 2);
    png_read_info(decoder->png, decoder->info);
    uint32_t width = png_get_image_width(decoder->png, decoder->info);
    uint32_t height = png_get_image_height(decoder->png, decoder->info);
    if (!census_check_size(width, height, decoder->error))
        return false;
    ask_for_rgba8(decoder);
    if (!(decoder->row = malloc(png_get_rowbytes(decoder->png, decoder->info))))
        return fail_out_of_memory(decoder->error);
    /* Left to itself, libpng gives each pass of an interlaced picture as a smaller one. */
    if (png_get_interlace_type(decoder->png, decoder->info) == PNG_INTERLACE_NONE)
        count_rows(decoder, census, (int)width, (int)height);
    else
        for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; pass++)
            count_rows(decoder, census, PNG_PASS_COLS((int)width, pass),
                       PNG_PASS_ROWS((int)height, pass));
    return true;
}

static bool try_to_decode(Decoder *decoder, Census *census)
{
    if (setjmp(png_jmpbuf(decoder->png)))
        return false;
    return decode(decoder, census);
}

bool count_png(Census *census, const void *bytes, size_t size, cuflame_error *error)
{
    Decoder decoder = {bytes, (const uint8_t *)bytes + size, .error = error};
    decoder.png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &decoder, on_error, ignore_warning);
    decoder.info = png_create_info_struct(decoder.png);
    bool counted = decoder.info ? try_to_decode(&decoder, census) : fail_out_of_memory(error);
    png_destroy_read_struct(&decoder.png, &decoder.info, NULL);
    free(decoder.row);
    return counted;
}
