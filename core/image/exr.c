/* Writes linear float OpenEXR through its C library. */
#include "base/error.h"
#include "image/encoder.h"

enum { MAX_SIDE = 1 << 22 }; /* keeps a block's size within 31 bits */

#ifdef EXR_LIBRARY

#include "base/dynamic.h"

#include <openexr.h>
#include <stdlib.h>
#include <string.h>

/* clang-format off */
#define EACH_FUNCTION(X) \
    X(exr_start_write) X(exr_add_part) X(exr_initialize_required_attr_simple) X(exr_add_channel) \
    X(exr_attr_set_string) X(exr_attr_set_float) X(exr_set_longname_support) X(exr_write_header) \
    X(exr_write_scanline_chunk_info) X(exr_encoding_initialize) \
    X(exr_encoding_choose_default_routines) X(exr_encoding_run) X(exr_encoding_destroy) \
    X(exr_write_scanline_chunk) X(exr_finish) X(exr_get_default_error_message)
/* clang-format on */

enum { BLOCK_ROWS = 16 }; /* what ZIP compression takes at a time */
_Static_assert((int)BLOCK_ROWS == (int)EMPTY_ROWS, "`repeat` takes a piece for a block");

typedef struct {
    EACH_FUNCTION(FUNCTION_POINTER)
} Library;

typedef struct {
    Library call;
    exr_context_t file;
    const Header *header;
    Output *output;
    cuflame_error output_error;
    uint8_t *block;
    int rows_taken;
} Exr;

static bool load(Library *call, cuflame_error *error)
{
    void *library = dlopen(EXR_LIBRARY, RTLD_NOW | RTLD_LOCAL);
#define AND_LOAD(name) &&LOAD_FUNCTION(library, call, name)
    return (library EACH_FUNCTION(AND_LOAD)) ||
           fail(error, CUFLAME_IO_FAILED, "writing EXR needs a library that is missing: %s",
                dlerror());
}

static bool available(const char *path, cuflame_error *error)
{
    /* The table of its blocks comes first and is known last. */
    if (cuflame_file_is_stream(path))
        return fail(error, CUFLAME_BAD_INPUT,
                    "cannot write %s: EXR needs a file, not a pipe or a device", path);
    Library library;
    return load(&library, error);
}

static int64_t write_bytes(exr_const_context_t file, void *state, const void *bytes, uint64_t size,
                           uint64_t offset, exr_stream_error_func_ptr_t report)
{
    (void)file;
    (void)report;
    Exr *exr = state;
    bool written = output_write_at(exr->output, offset, bytes, size, &exr->output_error);
    return written ? (int64_t)size : -1;
}

static void stay_silent(exr_const_context_t file, exr_result_t result, const char *message)
{
    (void)file;
    (void)result;
    (void)message;
}

static bool check(const Exr *exr, exr_result_t result, cuflame_error *error)
{
    if (exr->output_error.status != CUFLAME_OK)
        return fail(error, exr->output_error.status, "%s", exr->output_error.message);
    return result == EXR_ERR_SUCCESS || fail(error, CUFLAME_IO_FAILED, "OpenEXR failed: %s",
                                             exr->call.exr_get_default_error_message(result));
}

static exr_result_t write_header(const Exr *exr)
{
    static const char *const CHANNELS[] = {"R", "G", "B", "A"};
    const Library *call = &exr->call;
    const Header *header = exr->header;
    int part;
    exr_result_t result = call->exr_add_part(exr->file, NULL, EXR_STORAGE_SCANLINE, &part);
    if (!result)
        result = call->exr_set_longname_support(exr->file, 1);
    if (!result)
        result = call->exr_initialize_required_attr_simple(exr->file, 0, header->width,
                                                           header->height, EXR_COMPRESSION_ZIP);
    /* The fifth argument, a hint for lossy methods, changed its type between releases. */
    for (int i = 0; !result && i < (format_has_alpha(header->format) ? 4 : 3); i++)
        result = call->exr_add_channel(exr->file, 0, CHANNELS[i], EXR_PIXEL_FLOAT, 0, 1, 1);
    for (int i = 0; !result && i < header->text_count; i++)
        result =
            call->exr_attr_set_string(exr->file, 0, header->texts[i].key, header->texts[i].value);
    if (!result && header->dpi > 0)
        result = call->exr_attr_set_float(exr->file, 0, "xDensity", (float)header->dpi);
    return result ? result : call->exr_write_header(exr->file);
}

static bool begin(void *state, const Header *header, Output *output, cuflame_error *error)
{
    Exr *exr = state;
    exr->header = header;
    exr->output = output;
    exr->block = calloc(BLOCK_ROWS, header_row_size(header));
    if (!exr->block)
        return fail_out_of_memory(error);
    exr_context_initializer_t hooks = EXR_DEFAULT_CONTEXT_INITIALIZER;
    hooks.error_handler_fn = stay_silent;
    hooks.write_fn = write_bytes;
    hooks.user_data = exr;
    return load(&exr->call, error) &&
           check(exr, exr->call.exr_start_write(&exr->file, "-", EXR_WRITE_FILE_DIRECTLY, &hooks),
                 error) &&
           check(exr, write_header(exr), error);
}

static void point_at_block(const Exr *exr, exr_coding_channel_info_t *channel)
{
    size_t place = strcspn("RGBA", channel->channel_name);
    channel->encode_from_ptr = exr->block + place * sizeof(float);
    channel->user_data_type = EXR_PIXEL_FLOAT;
    channel->user_bytes_per_element = sizeof(float);
    channel->user_pixel_stride = (int32_t)cuflame_pixel_size(exr->header->format);
    channel->user_line_stride = (int32_t)header_row_size(exr->header);
}

/* It is compressed once, and written `times` from `top` down. */
static exr_result_t write_block(const Exr *exr, int top, int times)
{
    const Library *call = &exr->call;
    exr_chunk_info_t chunk;
    exr_encode_pipeline_t pipeline;
    exr_result_t result = call->exr_write_scanline_chunk_info(exr->file, 0, top, &chunk);
    if (!result)
        result = call->exr_encoding_initialize(exr->file, 0, &chunk, &pipeline);
    if (result)
        return result;
    for (int i = 0; i < pipeline.channel_count; i++)
        point_at_block(exr, &pipeline.channels[i]);
    result = call->exr_encoding_choose_default_routines(exr->file, 0, &pipeline);
    if (!result)
        result = call->exr_encoding_run(exr->file, 0, &pipeline);
    for (int i = 1; !result && i < times; i++)
        result =
            call->exr_write_scanline_chunk(exr->file, 0, top + i * BLOCK_ROWS,
                                           pipeline.compressed_buffer, pipeline.compressed_bytes);
    call->exr_encoding_destroy(exr->file, &pipeline);
    return result;
}

static bool add(void *state, const uint8_t *rows, int count, cuflame_error *error)
{
    Exr *exr = state;
    size_t row_size = header_row_size(exr->header);
    for (size_t i = 0; i < (size_t)count; i++) {
        int y = exr->rows_taken++, in_block = y % BLOCK_ROWS;
        memcpy(exr->block + (size_t)in_block * row_size, rows + i * row_size, row_size);
        bool full = in_block == BLOCK_ROWS - 1 || y == exr->header->height - 1;
        if (full && !check(exr, write_block(exr, y - in_block, 1), error))
            return false;
    }
    return true;
}

static bool repeat(void *state, const uint8_t *empty, int times, cuflame_error *error)
{
    (void)empty; /* the block still holds it */
    Exr *exr = state;
    int top = exr->rows_taken;
    exr->rows_taken += times * BLOCK_ROWS;
    return check(exr, write_block(exr, top, times), error);
}

static bool end(void *state, cuflame_error *error)
{
    Exr *exr = state;
    return check(exr, exr->call.exr_finish(&exr->file), error);
}

static void release(void *state)
{
    Exr *exr = state;
    if (exr->file)
        exr->call.exr_finish(&exr->file);
    free(exr->block);
}

#else

static bool available(const char *path, cuflame_error *error)
{
    return fail(error, CUFLAME_BAD_INPUT, "cannot write %s: cuflame was built without OpenEXR",
                path);
}

#endif

const Encoder EXR_ENCODER = {
    .name = "EXR",
    .pixel_formats = 1 << CUFLAME_RGB_FLOAT | 1 << CUFLAME_RGBA_FLOAT,
    .max_side = MAX_SIDE,
    .holds_flame = true,
    .available = available,
#ifdef EXR_LIBRARY
    .state_size = sizeof(Exr),
    .begin = begin,
    .add = add,
    .repeat = repeat,
    .end = end,
    .release = release,
#endif
};
