/* flam3's settings, which come from the environment. */
#pragma once

#include "cuflame.h"
#include "message.h"
#include "options.h"

#include <stdlib.h>

typedef enum { FLAM3_RENDER = 1, FLAM3_ANIMATE = 2 } Program;

/* The fields have the names of the variables. A text that is not set is NULL, unless it has a
 * default. */
typedef struct {
    const char *in, *out, *prefix, *format, *isaac_seed, *nick, *url, *id, *insert_palette;
    Number jpeg, qs, ss, bpc, transparency, pixel_aspect, nthreads, verbose, earlyclip, seed;
    Number enable_png_comments, enable_jpeg_comments, apo_palette;
    Number nstrips, use_mem, name_enable;
    Number begin, end, time, frame, dtime, fields, write_genome;

    cuflame_file_format file_format; /* what `format` names */
} Settings;

/* Ends the program after a mistake. */
Settings settings_read(Program program);

void settings_print_help(Program program);

/* Says what is wrong and ends the program, with flam3's status for any mistake. */
#define REFUSE(...) (message(__VA_ARGS__), exit(EXIT_FAILURE))
