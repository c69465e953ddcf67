#include "variants.h"

#include "allocation.h"
#include "amendments.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

_Static_assert((int)MOST_AXES <= (int)MOST_SWEPT, "each axis needs room among the amendments");

/* Far enough from the largest double for the difference of two ends. */
static const double FARTHEST_END = 1e300;

static void add_axis(Variants *variants, Axis axis)
{
    if (variants->axis_count == MOST_AXES)
        variants->has_too_many_axes = true;
    else
        variants->axes[variants->axis_count++] = axis;
}

static char *parse_sweep(const Option *option, const char *text, void *field)
{
    (void)option;
    Variants *variants = field;
    SweepText sweep = split_sweep(text);
    double numbers[3];
    if (sweep.path_length >= AXIS_PATH_SIZE ||
        !read_numbers(sweep.values, ":", numbers, 3, -FARTHEST_END, FARTHEST_END))
        return format_text("PATH=A:B:N, for N flames from A to B");
    if (numbers[2] != floor(numbers[2]) || numbers[2] < 1 || numbers[2] > MOST_VARIANTS)
        return format_text("PATH=A:B:N with a whole N from 1 to %d", MOST_VARIANTS);
    Axis axis = {.from = numbers[0], .to = numbers[1], .count = (int)numbers[2]};
    memcpy(axis.path, sweep.path, sweep.path_length);
    if (variants->axis_count > 0 && strcasecmp(variants->axes[0].path, axis.path) == 0)
        return format_text("each path once");
    add_axis(variants, axis);
    return NULL;
}

static char *parse_palettes(const Option *option, const char *text, void *field)
{
    Variants *variants = field;
    if (!variants->palettes_text)
        add_axis(variants, (Axis){.is_of_palettes = true});
    return parse_text(option, text, &variants->palettes_text);
}

const Option VARIANT_OPTIONS[] = {
    {"sweep", "PATH=A:B:N", "N flames, in which a number goes from A to B; two sweeps make a grid",
     .parse = parse_sweep},
    {"palettes", "SET|FILE[:LIST]",
     "a flame in each palette of builtin, flam3 or a file, or in some, such as flam3:0-49",
     .parse = parse_palettes},
    {0}};

void variants_open(Variants *variants, const PaletteChoice *single, const Command *command)
{
    if (variants->has_too_many_axes)
        usage_error(command, "a grid has two axes: give two at most of --sweep and --palettes");
    if (variants->palettes_text && single->text)
        usage_error(command, "give --palette or --palettes, but not both");
    if (variants->palettes_text &&
        !palette_list_open(&variants->palettes, variants->palettes_text, MOST_VARIANTS))
        exit(EXIT_FAILURE);
    for (Axis *axis = variants->axes; axis < variants->axes + variants->axis_count; axis++)
        axis->count = axis->is_of_palettes ? (int)variants->palettes.count : axis->count;
    if (variants_count(variants) > MOST_VARIANTS)
        usage_error(command, "--sweep and --palettes are over the limit of %d flames from one",
                    MOST_VARIANTS);
}

void variants_free(Variants *variants)
{
    palette_list_free(&variants->palettes);
}

int variants_count(const Variants *variants)
{
    int count = 1;
    for (int i = 0; i < variants->axis_count; i++)
        count *= variants->axes[i].count;
    return count;
}

void variants_check_total(const Variants *variants, size_t flames, const Command *command)
{
    if (variants->axis_count > 0 &&
        flames * (size_t)variants_count(variants) > MOST_VARIANTS_IN_ALL)
        usage_error(command,
                    "--sweep and --palettes are over the limit of %d flames in all; pick some by "
                    "--index",
                    MOST_VARIANTS_IN_ALL);
}

unsigned variants_replaced(const Variants *variants)
{
    unsigned replaced = variants->palettes_text ? CUFLAME_REPLACE_PALETTE : 0;
    for (int i = 0; i < variants->axis_count; i++)
        replaced |= path_replaced(variants->axes[i].path);
    return replaced;
}
