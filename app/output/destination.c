#include "destination.h"

#include "allocation.h"
#include "output_names.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define FIELD(parser, name) .parse = parser, .offset = offsetof(Destination, name)

/* The formats are in the order of the library's enum. */
const Option DESTINATION_OPTIONS[] = {
    {"output", "PATH",
     "a file, a folder (ends in /), - for standard output, or a pattern with {file}, {name}, "
     "{index}, {step} or {frame} (default: the current folder)",
     FIELD(parse_text, path), .letter = 'o'},
    {"format", "auto|png|jpg|exr|ppm",
     "auto goes by the extension, and takes PNG for a folder or a stream",
     FIELD(parse_choice, format)},
    {"transparent", NULL, "an alpha channel in place of the background",
     FIELD(parse_flag, transparent)},
    {"bits", "8|16", "bits per channel in PNG and PPM", FIELD(parse_choice, sixteen_bits)},
    {"dpi", "N", "the dots per inch that the file asks to be printed at", FIELD(parse_number, dpi),
     .low = 1, .high = 65535},
    {"jpeg-quality", "N", "from 1 to 100 (default: 95)", FIELD(parse_int, jpeg_quality), .low = 1,
     .high = 100},
    {0}};

static const char *const EXTENSIONS[] = {[CUFLAME_FILE_PNG] = "png",
                                         [CUFLAME_FILE_JPEG] = "jpg",
                                         [CUFLAME_FILE_EXR] = "exr",
                                         [CUFLAME_FILE_PPM] = "ppm"};

bool names_standard_output(const char *path)
{
    return strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0;
}

bool names_folder(const char *path)
{
    struct stat facts;
    return path[strlen(path) - 1] == '/' ||
           (strcmp(path, "-") != 0 && stat(path, &facts) == 0 && S_ISDIR(facts.st_mode));
}

static cuflame_file_format format_by_name(const char *path, const Command *command)
{
    if (!path || names_folder(path))
        return CUFLAME_FILE_PNG;
    cuflame_file_format format = cuflame_file_format_of(path);
    if (format == CUFLAME_FILE_UNKNOWN && !cuflame_file_is_stream(path))
        usage_error(command,
                    "cannot tell the format of '%s': end it in .png, .jpg, .exr or .ppm, or in / "
                    "for a folder; 'cuflame animate' also makes .mp4, .webm and .gif",
                    path);
    return format ? format : CUFLAME_FILE_PNG;
}

void pattern_check(const char *pattern, const char *option, const Command *command)
{
    const char *mistake = pattern ? pattern_find_mistake(pattern) : NULL;
    if (mistake)
        usage_error(command, "%s knows {file}, {name}, {index}, {step} and {frame}, but not %.*s}",
                    option, (int)strcspn(mistake, "}"), mistake);
}

void destination_settle(Destination *destination, const Command *command)
{
    const char *path = destination->path;
    pattern_check(path, "-o", command);
    if (path && strcmp(path, "-") == 0 && isatty(STDOUT_FILENO))
        usage_error(command, "standard output is a terminal, which cannot take a picture");
    if (destination->format == CUFLAME_FILE_UNKNOWN)
        destination->format = format_by_name(path, command);
    bool is_jpeg = destination->format == CUFLAME_FILE_JPEG;
    if (destination->transparent && (is_jpeg || destination->format == CUFLAME_FILE_PPM))
        usage_error(command, "--transparent needs PNG or EXR: %s has no alpha channel",
                    is_jpeg ? "JPEG" : "PPM");
    if (destination->sixteen_bits && is_jpeg)
        usage_error(command, "--bits 16 needs PNG or PPM: JPEG has 8");
}

char *pattern_within(const char *path, const char *name)
{
    if (!path || !names_folder(path))
        return copy_text(path ? path : name);
    return format_text("%s%s%s", path, path[strlen(path) - 1] == '/' ? "" : "/", name);
}

char *destination_pattern(const Destination *destination, const char *stem)
{
    char *name = format_text("%s.%s", stem, EXTENSIONS[destination->format]);
    char *pattern = pattern_within(destination->path, name);
    free(name);
    return pattern;
}

cuflame_pixel_format destination_pixels(const Destination *destination)
{
    if (destination->format == CUFLAME_FILE_EXR)
        return destination->transparent ? CUFLAME_RGBA_FLOAT : CUFLAME_RGB_FLOAT;
    if (destination->sixteen_bits)
        return destination->transparent ? CUFLAME_RGBA16 : CUFLAME_RGB16;
    return destination->transparent ? CUFLAME_RGBA8 : CUFLAME_RGB8;
}

cuflame_write_options destination_write_options(const Destination *destination, int threads)
{
    return (cuflame_write_options){.format = destination->format,
                                   .threads = threads,
                                   .jpeg_quality = destination->jpeg_quality,
                                   .dpi = destination->dpi.value};
}
