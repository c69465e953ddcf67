/* Holds one xform to the points that another program's own code gives for it.
 * docs/reference-pictures.md describes the files of such points. */
#pragma once

#include "flame/flame.h"

#define APOPHYSIS_7X "version='Apophysis 7x Version 15D' new_linear='1'"
#define FLAM3H "version='FLAM3H-WIN-1.1.0' new_linear='1'"

typedef enum {
    OF_FLAM3,
    OF_FRACTORIUM,
    OF_COMPATIBLE_MODE,
    OF_APOPHYSIS,
    OF_JWILDFIRE,
    POINT_FILES
} PointFile;

enum {
    PART_HIDDEN = 4, /* after x, y, z and the colour */
    PART_PAINTED,
    PART_RED,
    PARTS = PART_RED + 3
};

typedef struct {
    double part[PARTS];
} Result;

/* Each `version` is the attributes that choose the flame's dialect, and `variations` are those of
 * its xform. The flame lasts until the next is parsed. */
const Flame *flame_with(const char *version, const char *variations);

/* What that xform makes of one ordinary point. */
Result result_of(const char *version, const char *variations);

bool is_near(Result ours, Result theirs);

/* Each fails the test unless all lines agree, and prints those that do not. */
void check_points(PointFile file, bool through_writer);
void check_jwildfire_defaults(void);
void check_jwildfire_spellings(void);

typedef struct {
    VariationUse use;
    Formulas formulas;
} Setting;

/* The different uses of a variation in all of the files, by number; NULL past the last. */
const Setting *stored_setting(const Variation *variation, size_t number);

/* Whether a file says why its points cannot try this parameter. */
bool is_stated_as_untried(const char *attribute);
