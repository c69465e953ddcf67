/* The options that make many flames of one: --sweep and --palettes. Each is an axis, and two axes
 * make a grid, whose first runs down and whose second runs across. */
#pragma once

#include "options.h"
#include "palette_choice.h"

enum { MOST_AXES = 2, MOST_VARIANTS = 10000, MOST_VARIANTS_IN_ALL = 100000, AXIS_PATH_SIZE = 192 };

typedef struct {
    bool is_of_palettes;
    char path[AXIS_PATH_SIZE];
    double from, to;
    int count;
} Axis;

/* Start it from zero. */
typedef struct {
    Axis axes[MOST_AXES];
    int axis_count;
    bool has_too_many_axes;
    const char *palettes_text;
    PaletteList palettes;
} Variants;

extern const Option VARIANT_OPTIONS[]; /* which fill in a Variants */

/* Reads the palettes. Ends the program if they cannot be had, or the options do not go together. */
void variants_open(Variants *variants, const PaletteChoice *single, const Command *command);
void variants_free(Variants *variants);

/* Of each flame: 1 without an axis. */
int variants_count(const Variants *variants);

/* Ends the program if so many flames have too many variants. */
void variants_check_total(const Variants *variants, size_t flames, const Command *command);

/* The bits of cuflame_replacement for what the axes replace. */
unsigned variants_replaced(const Variants *variants);
