/* The tables of a picture's variations, which its moments share. */
#pragma once

#include "program/structure.h"

/* A table follows its variation's parameters through so many runs of the moments. */
enum { TABLE_RUNS = 8 };

typedef struct {
    Table tables;
    const Structure *structure;
    int moment_count, runs;
    double *constants; /* a moment's for each run, with only those of calls that have a table */
} Resources;

/* How many points of its subflames a picture of this flame can tell apart, as far as they fit. */
uint32_t resources_cloud_points(const Flame *flame);

/* It must be released even if this fails. */
bool resources_make(Resources *resources, const Structure *structure, const Moment *moments,
                    int count, uint32_t cloud_points, cuflame_error *error);
void resources_release(Resources *resources);

/* Replaces a moment's parameters for the calls that have a table. */
void resources_complete(const Resources *resources, int moment, double *constants);
