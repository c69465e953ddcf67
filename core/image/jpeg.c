/* Writes JPEG through libjpeg. */
#include "base/error.h"
#include "image/encoder.h"

#include <math.h>
#include <setjmp.h>
#include <stdio.h>
#include <string.h>

#include <jpeglib.h>

typedef struct {
    struct jpeg_compress_struct compressor;
    struct jpeg_error_mgr errors;
    struct jpeg_destination_mgr destination;
    jmp_buf escape;       /* libjpeg's error handler must not return */
    cuflame_error *error; /* of the call under way */
    Output *output;
    JOCTET buffer[1 << 16];
} Jpeg;

static void on_error(j_common_ptr common)
{
    Jpeg *jpeg = common->client_data;
    char message[JMSG_LENGTH_MAX];
    common->err->format_message(common, message);
    fail(jpeg->error, CUFLAME_IO_FAILED, "libjpeg failed: %s", message);
    longjmp(jpeg->escape, 1);
}

static void stay_silent(j_common_ptr common)
{
    (void)common;
}

static void rewind_buffer(j_compress_ptr compressor)
{
    Jpeg *jpeg = compressor->client_data;
    jpeg->destination.next_output_byte = jpeg->buffer;
    jpeg->destination.free_in_buffer = sizeof jpeg->buffer;
}

static void write_filled_part(j_compress_ptr compressor)
{
    Jpeg *jpeg = compressor->client_data;
    size_t size = sizeof jpeg->buffer - jpeg->destination.free_in_buffer;
    if (!output_write(jpeg->output, jpeg->buffer, size, jpeg->error))
        longjmp(jpeg->escape, 1);
    rewind_buffer(compressor);
}

static boolean write_full_buffer(j_compress_ptr compressor)
{
    compressor->dest->free_in_buffer = 0; /* libjpeg does not keep it up to date for this call */
    write_filled_part(compressor);
    return TRUE;
}

static void describe_picture(Jpeg *jpeg, const Header *header)
{
    j_compress_ptr compressor = &jpeg->compressor;
    compressor->image_width = (JDIMENSION)header->width;
    compressor->image_height = (JDIMENSION)header->height;
    compressor->input_components = 3;
    compressor->in_color_space = JCS_RGB;
    jpeg_set_defaults(compressor);
    jpeg_set_quality(compressor, header->jpeg_quality, TRUE);
    /* Colour at full resolution: a flame's filaments are a pixel wide. */
    compressor->comp_info[0].h_samp_factor = compressor->comp_info[0].v_samp_factor = 1;
    if (header->dpi > 0) {
        compressor->density_unit = 1;
        compressor->X_density = compressor->Y_density = (UINT16)lround(fmax(header->dpi, 1));
    }
}

/* A comment for each text that fits into one. */
static void write_comments(Jpeg *jpeg, const Header *header)
{
    char comment[65533];
    for (const cuflame_text *text = header->texts; text < header->texts + header->text_count;
         text++) {
        int length = snprintf(comment, sizeof comment, "%s: %s", text->key, text->value);
        if (length < (int)sizeof comment)
            jpeg_write_marker(&jpeg->compressor, JPEG_COM, (const JOCTET *)comment,
                              (unsigned)length);
    }
}

static bool begin(void *state, const Header *header, Output *output, cuflame_error *error)
{
    Jpeg *jpeg = state;
    jpeg->output = output;
    jpeg->error = error;
    jpeg->compressor.client_data = jpeg;
    jpeg->compressor.err = jpeg_std_error(&jpeg->errors);
    jpeg->errors.error_exit = on_error;
    jpeg->errors.output_message = stay_silent;
    if (setjmp(jpeg->escape))
        return false;
    jpeg_create_compress(&jpeg->compressor);
    jpeg->destination = (struct jpeg_destination_mgr){.init_destination = rewind_buffer,
                                                      .empty_output_buffer = write_full_buffer,
                                                      .term_destination = write_filled_part};
    jpeg->compressor.dest = &jpeg->destination;
    describe_picture(jpeg, header);
    jpeg_start_compress(&jpeg->compressor, TRUE);
    write_comments(jpeg, header);
    return true;
}

static bool add(void *state, const uint8_t *rows, int count, cuflame_error *error)
{
    Jpeg *jpeg = state;
    jpeg->error = error;
    if (setjmp(jpeg->escape))
        return false;
    for (size_t y = 0; y < (size_t)count; y++) {
        JSAMPROW row = (JSAMPROW)(rows + y * 3 * jpeg->compressor.image_width);
        jpeg_write_scanlines(&jpeg->compressor, &row, 1);
    }
    if (jpeg->compressor.next_scanline == jpeg->compressor.image_height)
        jpeg_finish_compress(&jpeg->compressor);
    return true;
}

static void release(void *state)
{
    Jpeg *jpeg = state;
    if (jpeg->compressor.mem)
        jpeg_destroy_compress(&jpeg->compressor);
}

const Encoder JPEG_ENCODER = {.name = "JPEG",
                              .pixel_formats = 1 << CUFLAME_RGB8,
                              .max_side = JPEG_MAX_DIMENSION,
                              .state_size = sizeof(Jpeg),
                              .begin = begin,
                              .add = add,
                              .release = release};
