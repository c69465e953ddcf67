/* The options that replace a flame's own size, sampling, tone and palette, or any of its numbers.
 */
#pragma once

#include "amendments.h"
#include "cuflame.h"
#include "options.h"
#include "palette_choice.h"

typedef struct {
    bool given;
    double rgb[3];
} Color;

typedef struct {
    bool given;
    double xy[2];
} Place;

typedef struct {
    int size[2]; /* 0 for a side that is not given */
    cuflame_fit fit;
    bool auto_frame;
    Number scale, quality, supersample;
    Number zoom, rotate;
    Place center;
    Number brightness, gamma, vibrancy, density_factor;
    bool auto_expose; /* here it only sets the brightness: the rest is up to the render */
    Color background;
    bool early_clip;
    PaletteChoice palette; /* to be opened first; of a file that names none, the first applies */
    Amendments amendments;
} Overrides;

#define AUTO_EXPOSE_IN_VAIN "--auto-expose has no effect on a solid, or on a view without hits"

/* All fill in an Overrides. */
extern const Option SIZE_OPTIONS[]; /* with --quality and --supersample */
extern const Option CAMERA_OPTIONS[];
extern const Option TONE_OPTIONS[];
extern const Option PALETTE_OPTION[];
extern const Option SET_OPTION[];
extern const Option STRUCTURE_OPTIONS[]; /* --add, --copy and --remove */

/* Ends the program if the options do not go together. */
void overrides_check(const Overrides *overrides, const Command *command);

/* The bits of cuflame_replacement for the options that are given. */
unsigned overrides_replaced(const Overrides *overrides);

/* Changes the flame, and validates it. --scale applies after --size, then --auto-frame, then the
 * camera's options, and the amendments last. Those that are not of the view come before framing. */
bool overrides_apply(const Overrides *overrides, cuflame_flame *flame, cuflame_error *error);
