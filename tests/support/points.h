/* Holds one xform to the points that another program's own code gives for it.
 * docs/reference-pictures.md describes the files of such points. */
#pragma once

#include "flame/flame.h"

#define APOPHYSIS_7X "version='Apophysis 7x Version 15D' new_linear='1'"
#define FLAM3H "version='FLAM3H-WIN-1.1.0' new_linear='1'"

typedef enum { OF_FLAM3, OF_FRACTORIUM, OF_COMPATIBLE_MODE, OF_APOPHYSIS, POINT_FILES } PointFile;

enum { PARTS = 4 /* x, y, z and the colour */ };

typedef struct {
    double part[PARTS];
} Result;

/* Each `version` is the attributes that choose the flame's dialect, and `variations` are those of
 * its xform. The flame lasts until the next is parsed. */
const Flame *flame_with(const char *version, const char *variations);

/* What that xform makes of one ordinary point. */
Result result_of(const char *version, const char *variations);

bool is_near(Result ours, Result theirs);

/* Fails the test unless every point of the file agrees, and prints those that do not. */
void check_points(PointFile file, bool through_writer);

typedef struct {
    VariationUse use;
    Formulas formulas;
} Setting;

/* The uses of a variation in all of the files, by number; NULL past the last. */
const Setting *stored_setting(const Variation *variation, size_t number);
