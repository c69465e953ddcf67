/* The variation table, derived from the files in the folders beside this one. */
#pragma once

#include "kernel/traits.h"
#include "variations/resource.h"

#include <stdbool.h>
#include <stddef.h>

enum { VARIATION_MAX_PARAMS = 92, VARIATION_MAX_TEXTS = 12, VARIATION_NAME_SIZE = 64 };

/* Its texts are arrays, and empty where a note is not given. With pointers in them, the thousands
 * of these would be copied and relocated at every start of the program, which takes 2 ms. */
typedef struct {
    char name[32];             /* an empty one ends a list */
    char attribute[40];        /* NAMED("..."): its name in files, where not variation_name */
    char alias[32];            /* ALIAS("..."): another name in files, which follows no rule */
    char written[16];          /* WRITTEN("..."): how we write it in a main use, for others' sake */
    char jwildfire_name[32];   /* SPELT("..."): JWildfire's, where not `name` to the letter */
    double fallback;           /* the value when a file gives none */
    double flam3_fallback;     /* IN_FLAM3(value): flam3's, where that is another */
    double apophysis_fallback; /* IN_APOPHYSIS(value): likewise */
    double jwildfire_fallback; /* IN_JWILDFIRE(value): likewise */
    double neutral;            /* NEUTRAL(value): see TRAIT_BLENDS_WITH_NEUTRAL */
    double limit; /* AT_MOST(value): a larger count, which could stall a render, is cut to this */
    double jwildfire_low, jwildfire_high; /* CLAMPED_BY_JWILDFIRE(low, high) */
    /* DRAWN("seed", n, low, high): where a file of JWildfire's gives that parameter and not this
     * one, this is its n-th random number, from 0, spread over the range. */
    struct {
        char seed[12];
        int place;
        double low, high;
    } drawn;
    bool differs_in_flam3;
    bool differs_in_apophysis;
    bool differs_in_jwildfire;
    bool only_in_jwildfire;      /* ONLY_IN_JWILDFIRE: under other formulas it is not written */
    bool not_in_jwildfire;       /* NOT_IN_JWILDFIRE: JWildfire's variation lacks it */
    bool truncated_by_jwildfire; /* TRUNCATED_BY_JWILDFIRE: toward zero, in place of rounding */
    bool rounded_by_jwildfire;   /* ROUNDED_BY_JWILDFIRE: though it is not WHOLE */
    bool real_in_jwildfire;      /* REAL_IN_JWILDFIRE: though it is WHOLE */
    bool has_neutral;
    bool whole; /* WHOLE: rounded before use, except under flam3's formulas */
    /* ROUNDED_BY_APOPHYSIS: as it reads a file, with ties to even. A blend may lie between. */
    bool rounded_by_apophysis;
} VariationParam;

/* A parameter that is a text, such as a formula. Files have it in hex. */
typedef struct {
    const char *name; /* NULL ends a list */
    const char *fallback;
    const char *jwildfire_name; /* SPELT("...") */
    bool holds_flame;           /* HOLDS_FLAME: it is the XML of an inner flame */
} VariationText;

/* The notes of IN_FILES: what other programs call a variation, and what they make of it.
 * A list is NULL, or ends in NULL. */
typedef struct {
    const char *const *aliases; /* ALIASES("...", ...) */
    /* SHARES_NAME("name", "start", ...): another variation's name, which means this one beside an
     * attribute that has one of these starts. */
    const char *shared_name, *const *shared_beside;
    /* PARAM_PREFIXES("...", ...): what plug-ins put before its parameters in place of its name. */
    const char *const *param_prefixes;
    const char *pre_name; /* PRE_NAME("..."): what follows "pre_", where that is not its name */
    /* POST_IN_APOPHYSIS("..."): the variation that has Apophysis' formula for its post form. */
    const char *post_in_apophysis;
    /* KEEPS_DEPTH(AS_PRE | AS_MAIN | AS_POST): the stages, as bits, at which it was 3D in old
     * Apophysis, whose other xforms are flattened. */
    unsigned keeps_depth;
    /* JWILDFIRE_NAMES("...", ...): its whole names there, "pre_" or "post_" included, where they
     * do not follow from ours. They overrule the variation that has such a name elsewhere. */
    const char *const *jwildfire_names;
    bool is_post_in_jwildfire; /* POST_IN_JWILDFIRE: even under a name without "post_" */
    bool is_main_in_jwildfire; /* MAIN_IN_JWILDFIRE: its post form has the priority 0 */
    bool is_idle_at_zero;   /* IDLE_AT_ZERO: unlike most, it does nothing there with the weight 0 */
    bool differs_as_plugin; /* DIFFERS_AS_PLUGIN: it has a case for FORMULAS_APOPHYSIS_PLUGINS */
    const char *depth_param; /* DEPTH_PARAM("..."): KEEPS_DEPTH holds only if this is not zero */
    /* UNLIKE_JWILDFIRE("how", "param"): the reader warns that the picture differs, and how. If a
     * parameter is named, only where that is not zero. */
    struct {
        const char *how, *param;
    } unlike_jwildfire;
} FileNotes;

typedef struct {
    const char *name;
    const char *family;
    const VariationParam *params;
    int param_count;
    const VariationText *texts;
    int text_count;
    int constant_count; /* the size of its parameter struct, in reals: a multiple of 4 */
    int memory_cells;
    unsigned traits;
    const FileNotes *in_files; /* never NULL */
    /* NULL, or fills in the derived numbers. */
    void (*const *prepare)(double *numbers, const double affine[6]);
    /* NULL, or adds its table to the resources. */
    void (*const *tabulate)(double *numbers, const char *const *texts, Table *table);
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

/* The value that a DRAWN parameter takes from its seed. */
double variation_param_drawn(const VariationParam *param, double seed);

/* Writes the `constant_count` numbers of the struct that the variation's APPLY takes, but for those
 * that `tabulate` goes on to set. */
void variation_constants(const Variation *variation, double weight, const double *params,
                         Formulas formulas, const double affine[6], double *numbers);
