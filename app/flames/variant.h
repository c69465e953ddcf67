/* One of the flames that --sweep and --palettes make of a flame: its values, and its name. Texts
 * are to be released with free(). */
#pragma once

#include "json.h"
#include "overrides.h"
#include "variants.h"

/* All zero stands for the flame itself. */
typedef struct {
    const Variants *among;
    int step; /* from 0, row by row */
    /* What each axis' number is in this flame. */
    bool is_whole[MOST_AXES];
    const char *const *words[MOST_AXES];
} Variant;

/* Gives step 0 of a flame; the others differ only in their `step`. A flame that is NULL or lacks a
 * path stands for itself, so that it fails once and not at every step. */
bool variant_first(Variant *variant, const Variants *variants, const Overrides *overrides,
                   const cuflame_flame *flame, cuflame_error *error);

/* How many steps there are. */
int variant_siblings(const Variant *variant);

/* overrides_apply, with the variant's values after those of --set, and its name. */
bool variant_apply(const Variant *variant, const Overrides *overrides, cuflame_flame *flame,
                   cuflame_error *error);

/* Such as "2.5", or a palette's name and number. No two along an axis are the same. */
char *variant_value_text(const Variant *variant, int axis);

/* Such as "gamma=2.5 ember #3". Without paths, such as "2.5, ember #3". */
char *variant_label(const Variant *variant, bool with_paths);

/* Its label, with every digit of its values. */
char *variant_in_full(const Variant *variant);

/* Its name, after that of its flame. */
char *variant_name(const Variant *variant, const char *name);

/* The members "step", "sweep", "palette" and "palette_index", as far as it has them. */
void variant_print_json(const Variant *variant, Json *json);
