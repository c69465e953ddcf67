/* The options that say where pictures go, and in what form. */
#pragma once

#include "cuflame.h"
#include "options.h"

typedef struct {
    const char *path;           /* -o, or NULL */
    cuflame_file_format format; /* UNKNOWN until `destination_settle` */
    bool transparent;
    int sixteen_bits;
    int jpeg_quality;
    Number dpi;
} Destination;

extern const Option DESTINATION_OPTIONS[];

/* Settles the format, and ends the program if the options do not go together. */
void destination_settle(Destination *destination, const Command *command);

/* `path` if it names a file, or else the pattern for `name` within the folder that it names, which
 * is the current one for NULL. Release it with free(). */
char *pattern_within(const char *path, const char *name);

/* Ends the program if the pattern that was given to `option` has an unknown field. */
void pattern_check(const char *pattern, const char *option, const Command *command);

/* The pattern for the pictures' paths. `stem`, such as "{file}", names them within a folder.
 * Release it with free(). */
char *destination_pattern(const Destination *destination, const char *stem);

cuflame_pixel_format destination_pixels(const Destination *destination);
cuflame_write_options destination_write_options(const Destination *destination, int threads);

/* Whether `path` is - or /dev/stdout. */
bool names_standard_output(const char *path);

/* Whether `path` ends in a slash, or is a folder already. */
bool names_folder(const char *path);
