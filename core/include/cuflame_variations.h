/* libcuflame: the variations that it knows. */
#ifndef CUFLAME_VARIATIONS_H
#define CUFLAME_VARIATIONS_H

#include "cuflame.h"

#ifdef __cplusplus
extern "C" {
#endif

#pragma GCC visibility push(default)

typedef struct {
    const char *name;   /* a file may put "pre_" or "post_" before it */
    const char *family; /* "flam3" for flam3's own */
    int parameter_count;
} cuflame_variation_info;

typedef struct {
    char attribute[64];   /* its name in files, such as "julian_power" */
    double default_value; /* when a file gives none */
    bool whole;           /* a whole number is expected */
} cuflame_parameter_info;

/* Both count from 0 and return false past the end. Variations are in the order of their names, so
 * an index holds only within one release. */
bool cuflame_variation_describe(int variation, cuflame_variation_info *info);
bool cuflame_parameter_describe(int variation, int parameter, cuflame_parameter_info *info);

#pragma GCC visibility pop

#ifdef __cplusplus
}
#endif

#endif
