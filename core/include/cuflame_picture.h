/* libcuflame: picture files, and other files that must never be seen half written.
 *
 * A file is written under a temporary name and renamed when it is whole, and missing folders are
 * made. Devices, pipes and "-", which is standard output, are written straight: ignore SIGPIPE to
 * get a closed pipe as an error. Messages name the file. */
#ifndef CUFLAME_PICTURE_H
#define CUFLAME_PICTURE_H

#include "cuflame.h"

#ifdef __cplusplus
extern "C" {
#endif

#pragma GCC visibility push(default)

bool cuflame_file_save(const char *path, const void *bytes, size_t size, cuflame_error *error);

/* Makes the folders of `path`, and fails if a file there could not be written. */
bool cuflame_file_check(const char *path, cuflame_error *error);

/* Whether `path` is written straight, so that what is sent there twice arrives twice. */
bool cuflame_file_is_stream(const char *path);

typedef enum {
    CUFLAME_FILE_UNKNOWN,
    CUFLAME_FILE_PNG,  /* RGB8, RGBA8, RGB16 or RGBA16 */
    CUFLAME_FILE_JPEG, /* RGB8 */
    CUFLAME_FILE_EXR,  /* RGB_FLOAT or RGBA_FLOAT */
    CUFLAME_FILE_PPM   /* RGB8 or RGB16 */
} cuflame_file_format;

/* By the extension, in any letter case. */
cuflame_file_format cuflame_file_format_of(const char *path);

typedef struct {
    const char *key; /* 1 to 79 characters of ASCII */
    const char *value;
} cuflame_text;

typedef struct {
    cuflame_file_format format; /* UNKNOWN: by the path's extension */
    int threads;                /* 0 means all cores; the file's bytes do not depend on it */
    int jpeg_quality;           /* 1 to 100; 0 means 95 */
    double dpi;                 /* 0 leaves the size in print open */
    /* Unless it is NULL, the flame is stored as the text "flam3_genome" and the seed as
     * "cuflame_seed". PNG and EXR hold these, JPEG only the further texts, and PPM no text. */
    const cuflame_flame *flame;
    uint64_t seed;
    const cuflame_text *texts;
    int text_count;
} cuflame_write_options;

/* `options` may be NULL in all of these, and need not outlive the call. */
bool cuflame_image_save(const cuflame_image *image, const char *path,
                        const cuflame_write_options *options, cuflame_error *error);

/* A picture file that takes its rows a few at a time. */
typedef struct cuflame_writer cuflame_writer;

/* Finds what would stop the picture from being written, short of a full disk, so that a long
 * render need not be lost to it. Makes the folders but no file. */
bool cuflame_writer_check(const char *path, int width, int height, cuflame_pixel_format format,
                          const cuflame_write_options *options, cuflame_error *error);
cuflame_writer *cuflame_writer_open(const char *path, int width, int height,
                                    cuflame_pixel_format format,
                                    const cuflame_write_options *options, cuflame_error *error);
/* Appends rows of the picture's width and format. With its last row the file gets its name. */
bool cuflame_writer_add(cuflame_writer *writer, const cuflame_image *rows, cuflame_error *error);
/* Ends an unfinished file with empty rows, and gives it the name `path`, in the same folder, in
 * place of its own. Fails for a stream. */
bool cuflame_writer_cut_short(cuflame_writer *writer, const char *path, cuflame_error *error);
/* Removes the file if it is not whole. */
void cuflame_writer_free(cuflame_writer *writer);

#pragma GCC visibility pop

#ifdef __cplusplus
}
#endif

#endif
