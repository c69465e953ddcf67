/* What each picture format supplies to the writer. */
#pragma once

#include "base/output.h"

#define TEXT_KEY_FLAME "flam3_genome"

/* Of the extended attribute that holds a text, with the longest key. */
#define ATTRIBUTE_PREFIX "user.cuflame."
enum { ATTRIBUTE_NAME_SIZE = sizeof ATTRIBUTE_PREFIX + 79 };

/* A file that is cut short is filled up in pieces of so many rows. */
enum { EMPTY_ROWS = 16 };

typedef struct {
    int width, height;
    cuflame_pixel_format format;
    int threads;
    int jpeg_quality;
    double dpi;
    const cuflame_text *texts; /* valid only during `begin` */
    int text_count;
} Header;

typedef struct {
    const char *name;
    unsigned pixel_formats; /* a bit for each that it stores */
    int max_side;
    bool holds_flame;
    size_t state_size; /* the writer allocates `state`, zeroed */
    /* NULL, or whether this build and this machine can write the format to `path`. */
    bool (*available)(const char *path, cuflame_error *error);
    /* `header` and `output` outlive the state. */
    bool (*begin)(void *state, const Header *header, Output *output, cuflame_error *error);
    bool (*add)(void *state, const uint8_t *rows, int count, cuflame_error *error);
    /* NULL, or a quicker way to add the latest rows so many times more. Those were `empty`, a piece
     * of EMPTY_ROWS, and began at a multiple of that. */
    bool (*repeat)(void *state, const uint8_t *empty, int times, cuflame_error *error);
    /* These two may be NULL. `release` is called even after a `begin` that failed. */
    bool (*end)(void *state, cuflame_error *error);
    void (*release)(void *state);
} Encoder;

extern const Encoder PNG_ENCODER, JPEG_ENCODER, EXR_ENCODER, PPM_ENCODER;

static inline size_t header_row_size(const Header *header)
{
    return (size_t)header->width * cuflame_pixel_size(header->format);
}

static inline bool format_has_alpha(cuflame_pixel_format format)
{
    return format == CUFLAME_RGBA8 || format == CUFLAME_RGBA16 || format == CUFLAME_RGBA_FLOAT;
}

static inline bool format_has_16_bits(cuflame_pixel_format format)
{
    return format == CUFLAME_RGB16 || format == CUFLAME_RGBA16;
}

/* Copies `size` bytes of whole-number samples, most significant byte first. */
void copy_big_endian(uint8_t *to, const uint8_t *from, size_t size, cuflame_pixel_format format);
