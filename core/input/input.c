#include "input/input.h"

#include "base/array.h"
#include "base/state_magic.h"
#include "input/gzip.h"
#include "input/png_text.h"

#include <stdlib.h>
#include <string.h>

static void take_plain(const void *bytes, size_t size, Input *input)
{
    input->bytes = bytes;
    input->size = size;
    input->is_state =
        bytes && size >= STATE_MAGIC_SIZE && memcmp(bytes, STATE_MAGIC, STATE_MAGIC_SIZE) == 0;
    input->foreign = foreign_by_signature(bytes, size);
    input->is_picture |= input->foreign && input->foreign->kind == FOREIGN_PICTURE;
}

static bool take_compressed(const unsigned char *bytes, size_t size, Input *input,
                            cuflame_error *error)
{
    if (!gzip_inflate(bytes, size, &input->inflated, &input->is_damaged, error))
        return false;
    take_plain(input->inflated.data, input->inflated.size, input);
    return true;
}

/* False unless the PNG has such a text, uncompressed and shorter than `size`. */
static bool copy_png_word(PngText text, char *word, size_t size)
{
    size_t length = text.start ? (size_t)(text.end - text.start) : 0;
    if (length == 0 || length >= size || text.is_compressed)
        return false;
    *(char *)mempcpy(word, text.start, length) = '\0';
    return true;
}

static void read_render_options(const unsigned char *png, size_t size, Input *input)
{
    char word[sizeof "18446744073709551615"], *end = NULL;
    if (copy_png_word(png_text_find(png, size, "cuflame_seed"), word, sizeof word)) {
        input->seed = strtoull(word, &end, 10);
        input->has_seed = !*end;
    }
    if (copy_png_word(png_text_find(png, size, "cuflame_precision"), word, sizeof word))
        input->precision = strcmp(word, "double") == 0   ? CUFLAME_PRECISION_DOUBLE
                           : strcmp(word, "single") == 0 ? CUFLAME_PRECISION_SINGLE
                                                         : CUFLAME_PRECISION_AUTO;
    if (copy_png_word(png_text_find(png, size, "cuflame_sampler"), word, sizeof word))
        input->sampler = strcmp(word, "aimed") == 0   ? CUFLAME_SAMPLER_AIMED
                         : strcmp(word, "plain") == 0 ? CUFLAME_SAMPLER_PLAIN
                                                      : CUFLAME_SAMPLER_AUTO;
}

static bool take_png(const unsigned char *png, size_t size, Input *input, cuflame_error *error)
{
    /* Of cuflame and flam3, of Fractorium, and of Apophysis-j. */
    static const char *const KEYWORDS[] = {"flam3_genome", "ember_genome", "genome"};
    PngText genome = {0};
    for (int i = 0; genome.start == genome.end && i < COUNT_OF(KEYWORDS); i++)
        genome = png_text_find(png, size, KEYWORDS[i]);
    input->is_picture = input->is_png = true;
    read_render_options(png, size, input);
    size_t length = (size_t)(genome.end - genome.start);
    if (genome.is_compressed && length > 0)
        return take_compressed(genome.start, length, input, error);
    take_plain(genome.start, length, input);
    return true;
}

bool input_unpack(const unsigned char *bytes, size_t size, Input *input, cuflame_error *error)
{
    *input = (Input){0};
    if (size > BYTES_MAX)
        return bytes_fail_too_large(error);
    if (is_gzip(bytes, size))
        return take_compressed(bytes, size, input, error);
    if (is_png(bytes, size))
        return take_png(bytes, size, input, error);
    take_plain(bytes, size, input);
    return true;
}

bool input_decode(Input *input, cuflame_error *error)
{
    bool decoded = encoding_decode(input->bytes, input->size, &input->decoded, error);
    free(input->inflated.data);
    input->inflated = (Bytes){0};
    input->bytes = NULL;
    return decoded;
}

void input_release(Input *input)
{
    free(input->inflated.data);
    free(input->decoded.text);
}

const Foreign *input_foreign(const Input *input)
{
    return input->foreign ? input->foreign : foreign_by_text(input->decoded.text);
}
