/* The text chunks of a PNG. libpng would decode the whole picture to reach those after it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* A chunk is a head of its length and type, its data, and a checksum. */
enum { PNG_SIGNATURE_SIZE = 8, PNG_HEAD_SIZE = 8, PNG_CHECKSUM_SIZE = 4 };

typedef struct {
    const unsigned char *start, *end; /* NULL if the PNG has no such text */
    bool is_compressed;
} PngText;

bool is_png(const void *bytes, size_t size);

size_t png_head_length(const unsigned char *head);
bool png_head_is_text(const unsigned char *head);

PngText png_text_find(const unsigned char *png, size_t size, const char *keyword);
