/* The variation table, derived from the files in the folders beside this one. */
#pragma once

#include "kernel/traits.h"

#include <stdbool.h>
#include <stddef.h>

enum { VARIATION_MAX_PARAMS = 40, VARIATION_NAME_SIZE = 64 };

typedef struct {
    const char *name;          /* NULL ends a list */
    const char *attribute;     /* NAMED("..."): its name in files, where not variation_name */
    double fallback;           /* the value when a file gives none */
    double flam3_fallback;     /* IN_FLAM3(value): flam3's, where that is another */
    double apophysis_fallback; /* IN_APOPHYSIS(value): likewise */
    double neutral;            /* NEUTRAL(value): see TRAIT_BLENDS_WITH_NEUTRAL */
    double limit; /* AT_MOST(value): a larger count, which could stall a render, is cut to this */
    bool differs_in_flam3;
    bool differs_in_apophysis;
    bool has_neutral;
    bool whole; /* WHOLE: rounded before use, except under flam3's formulas */
    /* ROUNDED_BY_APOPHYSIS: as it reads a file, with ties to even. A blend may lie between. */
    bool rounded_by_apophysis;
} VariationParam;

typedef struct {
    const char *name;
    const char *family;
    const VariationParam *params;
    int param_count;
    int number_count; /* the size of its parameter struct, in reals: a multiple of 4 */
    int memory_cells;
    unsigned traits;
    /* NULL, or fills in the derived numbers. */
    void (*const *prepare)(double *numbers, const double affine[6]);
} Variation;

/* Indices serve the dispatch tables and never leave the process. */
int variation_count(void);
const Variation *variation_at(int index);
int variation_index(const Variation *variation);

/* By name in any letter case, without a `pre_` or `post_`; NULL if there is none. */
const Variation *variation_find(const char *name);

/* By its short name, such as "power"; -1 if there is none. */
int variation_find_param(const Variation *variation, const char *name);

/* A parameter's name in files, such as "julian_power", without a `pre_` or `post_`. */
void variation_param_attribute(const Variation *variation, int param,
                               char attribute[VARIATION_NAME_SIZE]);

double variation_param_fallback(const Variation *variation, int param, Formulas formulas);

/* Writes the `number_count` numbers of the struct that the variation's APPLY takes. */
void variation_numbers(const Variation *variation, double weight, const double *params,
                       Formulas formulas, const double affine[6], double *numbers);
