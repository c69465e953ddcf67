/* Picks the encoder for a picture file, and feeds it rows. */
#include "base/error.h"
#include "base/parallel.h"
#include "image/encoder.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { DEFAULT_JPEG_QUALITY = 95, OWN_TEXTS = 3, MAX_KEY_LENGTH = 79, MAX_DPI = 65535 };

struct cuflame_writer {
    const Encoder *encoder;
    void *state;
    Output *output;
    Header header;
    int rows_left;
};

static const cuflame_write_options DEFAULTS = {0};

cuflame_file_format cuflame_file_format_of(const char *path)
{
    static const struct {
        const char *extension;
        cuflame_file_format format;
    } KNOWN[] = {{".png", CUFLAME_FILE_PNG},
                 {".jpg", CUFLAME_FILE_JPEG},
                 {".jpeg", CUFLAME_FILE_JPEG},
                 {".exr", CUFLAME_FILE_EXR},
                 {".ppm", CUFLAME_FILE_PPM}};
    const char *dot = strrchr(path, '.');
    for (size_t i = 0; dot && i < sizeof KNOWN / sizeof KNOWN[0]; i++)
        if (strcasecmp(dot, KNOWN[i].extension) == 0)
            return KNOWN[i].format;
    return CUFLAME_FILE_UNKNOWN;
}

void copy_big_endian(uint8_t *to, const uint8_t *from, size_t size, cuflame_pixel_format format)
{
    if (!format_has_16_bits(format)) {
        memcpy(to, from, size);
        return;
    }
    for (size_t i = 0; i < size; i += 2) {
        uint16_t sample;
        memcpy(&sample, from + i, sizeof sample);
        to[i] = (uint8_t)(sample >> 8);
        to[i + 1] = (uint8_t)sample;
    }
}

static const Encoder *find_encoder(const char *path, const cuflame_write_options *options)
{
    switch (options->format ? options->format : cuflame_file_format_of(path)) {
    case CUFLAME_FILE_PNG:
        return &PNG_ENCODER;
    case CUFLAME_FILE_JPEG:
        return &JPEG_ENCODER;
    case CUFLAME_FILE_EXR:
        return &EXR_ENCODER;
    case CUFLAME_FILE_PPM:
        return &PPM_ENCODER;
    default:
        return NULL;
    }
}

static bool check_options(const cuflame_write_options *options, cuflame_error *error)
{
    if (options->jpeg_quality < 0 || options->jpeg_quality > 100)
        return fail(error, CUFLAME_BAD_INPUT, "the JPEG quality must be from 1 to 100");
    if (!(options->dpi >= 0 && options->dpi <= MAX_DPI))
        return fail(error, CUFLAME_BAD_INPUT, "the dots per inch must be from 0 to %d", MAX_DPI);
    for (int i = 0; i < options->text_count; i++) {
        size_t length = strlen(options->texts[i].key);
        if (length == 0 || length > MAX_KEY_LENGTH)
            return fail(error, CUFLAME_BAD_INPUT, "a text's key must have 1 to %d characters",
                        MAX_KEY_LENGTH);
    }
    return true;
}

bool cuflame_writer_check(const char *path, int width, int height, cuflame_pixel_format format,
                          const cuflame_write_options *options, cuflame_error *error)
{
    options = options ? options : &DEFAULTS;
    const Encoder *encoder = find_encoder(path, options);
    if (!encoder)
        return fail(error, CUFLAME_BAD_INPUT,
                    "cannot write %s: the name must end in .png, .jpg, .exr or .ppm", path);
    if (cuflame_pixel_size(format) == 0 || !(encoder->pixel_formats >> format & 1))
        return fail(error, CUFLAME_BAD_INPUT, "cannot write %s: %s does not store such pixels",
                    path, encoder->name);
    if (width < 1 || height < 1 || width > encoder->max_side || height > encoder->max_side)
        return fail(error, CUFLAME_BAD_INPUT,
                    "cannot write %s: the size is %dx%d, and a side of a %s is 1 to %d pixels",
                    path, width, height, encoder->name, encoder->max_side);
    return check_options(options, error) &&
           (!encoder->available || encoder->available(path, error)) &&
           cuflame_file_check_for(path, CUFLAME_CONTENT_PICTURE, error);
}

static bool begin_file(cuflame_writer *writer, const cuflame_write_options *options,
                       cuflame_error *error)
{
    cuflame_text *texts = calloc((size_t)options->text_count + OWN_TEXTS, sizeof *texts);
    if (!texts)
        return fail_out_of_memory(error);
    char software[64], seed[24];
    snprintf(software, sizeof software, "cuflame %s", cuflame_version());
    snprintf(seed, sizeof seed, "%" PRIu64, options->seed);
    int count = 0;
    texts[count++] = (cuflame_text){"Software", software};
    for (int i = 0; i < options->text_count; i++)
        texts[count++] = options->texts[i];
    bool with_flame = options->flame && writer->encoder->holds_flame;
    char *xml = with_flame ? cuflame_flame_to_xml(options->flame, error) : NULL;
    if (xml) {
        texts[count++] = (cuflame_text){"cuflame_seed", seed};
        texts[count++] = (cuflame_text){TEXT_KEY_FLAME, xml};
    }
    writer->header.texts = texts;
    writer->header.text_count = count;
    bool begun = (xml || !with_flame) &&
                 writer->encoder->begin(writer->state, &writer->header, writer->output, error);
    writer->header.texts = NULL;
    free(xml);
    free(texts);
    return begun;
}

cuflame_writer *cuflame_writer_open(const char *path, int width, int height,
                                    cuflame_pixel_format format,
                                    const cuflame_write_options *options, cuflame_error *error)
{
    options = options ? options : &DEFAULTS;
    if (!cuflame_writer_check(path, width, height, format, options, error))
        return NULL;
    const Encoder *encoder = find_encoder(path, options);
    cuflame_writer *writer = malloc(sizeof *writer);
    void *state = calloc(1, encoder->state_size);
    if (!writer || !state) {
        free(writer);
        free(state);
        fail_out_of_memory(error);
        return NULL;
    }
    int quality = options->jpeg_quality ? options->jpeg_quality : DEFAULT_JPEG_QUALITY;
    *writer = (cuflame_writer){.encoder = encoder,
                               .state = state,
                               .output = output_open(path, error),
                               .header = {.width = width,
                                          .height = height,
                                          .format = format,
                                          .threads = parallel_threads(options->threads),
                                          .jpeg_quality = quality,
                                          .dpi = options->dpi},
                               .rows_left = height};
    if (writer->output && begin_file(writer, options, error))
        return writer;
    cuflame_writer_free(writer);
    return NULL;
}

bool cuflame_writer_add(cuflame_writer *writer, const cuflame_image *rows, cuflame_error *error)
{
    if (rows->width != writer->header.width || rows->format != writer->header.format ||
        rows->height < 1 || rows->height > writer->rows_left)
        return fail(error, CUFLAME_BAD_INPUT, "these rows do not fit the picture being written");
    const Encoder *encoder = writer->encoder;
    if (!encoder->add(writer->state, rows->pixels, rows->height, error)) {
        writer->rows_left = 0; /* no later rows may complete a damaged file */
        return false;
    }
    writer->rows_left -= rows->height;
    if (writer->rows_left > 0)
        return true;
    return (!encoder->end || encoder->end(writer->state, error)) &&
           output_commit(writer->output, error);
}

static bool add_empty_piece(cuflame_writer *writer, cuflame_image empty, cuflame_error *error)
{
    int to_boundary = EMPTY_ROWS - (writer->header.height - writer->rows_left) % EMPTY_ROWS;
    empty.height = writer->rows_left < to_boundary ? writer->rows_left : to_boundary;
    return cuflame_writer_add(writer, &empty, error);
}

/* Someone who stopped a print is waiting, and most of its rows may be left. The last row goes the
 * usual way, which ends the file. */
static bool fill_up(cuflame_writer *writer, const cuflame_image *empty, cuflame_error *error)
{
    int pieces = 0;
    do {
        if (!add_empty_piece(writer, *empty, error))
            return false;
        /* The first may have been a short one. */
        int times =
            ++pieces == 2 && writer->encoder->repeat ? (writer->rows_left - 1) / EMPTY_ROWS : 0;
        if (times > 0 && !writer->encoder->repeat(writer->state, empty->pixels, times, error)) {
            writer->rows_left = 0;
            return false;
        }
        writer->rows_left -= times * EMPTY_ROWS;
    } while (writer->rows_left > 0);
    return true;
}

bool cuflame_writer_cut_short(cuflame_writer *writer, const char *path, cuflame_error *error)
{
    const Header *header = &writer->header;
    cuflame_image *empty = cuflame_image_new(header->width, EMPTY_ROWS, header->format, error);
    bool written = empty && cuflame_file_check_for(path, CUFLAME_CONTENT_PICTURE, error) &&
                   output_redirect(writer->output, path, error) && fill_up(writer, empty, error);
    cuflame_image_free(empty);
    return written;
}

void cuflame_writer_free(cuflame_writer *writer)
{
    if (!writer)
        return;
    if (writer->encoder->release)
        writer->encoder->release(writer->state);
    output_free(writer->output);
    free(writer->state);
    free(writer);
}

bool cuflame_image_save(const cuflame_image *image, const char *path,
                        const cuflame_write_options *options, cuflame_error *error)
{
    cuflame_writer *writer =
        cuflame_writer_open(path, image->width, image->height, image->format, options, error);
    bool saved = writer && cuflame_writer_add(writer, image, error);
    cuflame_writer_free(writer);
    return saved;
}
