/* Writes binary PPM. */
#include "base/error.h"
#include "image/encoder.h"

#include <limits.h>
#include <stdio.h>

typedef struct {
    const Header *header;
    Output *output;
} Ppm;

/* Not as comments, which many readers of PPM do not expect. */
static void attach_texts(const Header *header, Output *output)
{
    for (int i = 0; i < header->text_count; i++) {
        char name[ATTRIBUTE_NAME_SIZE];
        snprintf(name, sizeof name, ATTRIBUTE_PREFIX "%s", header->texts[i].key);
        output_set_attribute(output, name, header->texts[i].value);
    }
}

static bool begin(void *state, const Header *header, Output *output, cuflame_error *error)
{
    *(Ppm *)state = (Ppm){header, output};
    attach_texts(header, output);
    char text[64];
    int length = snprintf(text, sizeof text, "P6\n%d %d\n%d\n", header->width, header->height,
                          format_has_16_bits(header->format) ? UINT16_MAX : UINT8_MAX);
    return output_write(output, text, (size_t)length, error);
}

static bool add(void *state, const uint8_t *rows, int count, cuflame_error *error)
{
    const Ppm *ppm = state;
    uint8_t piece[1 << 16];
    size_t total = header_row_size(ppm->header) * (size_t)count;
    for (size_t done = 0; done < total; done += sizeof piece) {
        size_t size = total - done < sizeof piece ? total - done : sizeof piece;
        copy_big_endian(piece, rows + done, size, ppm->header->format);
        if (!output_write(ppm->output, piece, size, error))
            return false;
    }
    return true;
}

static bool repeat(void *state, const uint8_t *empty, int times, cuflame_error *error)
{
    (void)empty;
    const Ppm *ppm = state;
    return output_skip(ppm->output, header_row_size(ppm->header) * EMPTY_ROWS * (size_t)times,
                       error);
}

const Encoder PPM_ENCODER = {.name = "PPM",
                             .pixel_formats = 1 << CUFLAME_RGB8 | 1 << CUFLAME_RGB16,
                             .max_side = INT_MAX,
                             .state_size = sizeof(Ppm),
                             .begin = begin,
                             .add = add,
                             .repeat = repeat};
