/* An xform's weighting field: a noise in space, whose value f at a point multiplies some of the
 * xform's numbers by 1 + f * intensity. */
#pragma once

#include "variations/table.h"

typedef enum {
    WEIGHTING_NONE,
    WEIGHTING_CELLULAR,
    WEIGHTING_CUBIC,
    WEIGHTING_CUBIC_FRACTAL,
    WEIGHTING_PERLIN,
    WEIGHTING_PERLIN_FRACTAL,
    WEIGHTING_SIMPLEX,
    WEIGHTING_SIMPLEX_FRACTAL,
    WEIGHTING_VALUE,
    WEIGHTING_VALUE_FRACTAL,
    WEIGHTING_WHITE,
    WEIGHTING_IMAGE /* from a file, and so without effect */
} WeightingType;

typedef enum { WEIGHTING_AFTER_AFFINE, WEIGHTING_BEFORE_AFFINE } WeightingInput;
typedef enum { FRACTAL_FBM, FRACTAL_BILLOW, FRACTAL_RIGID } FractalSum;
typedef enum { METRIC_EUCLIDEAN, METRIC_MANHATTAN, METRIC_NATURAL } CellMetric;

/* What cellular noise makes of the distances to the two nearest sites. */
typedef enum {
    CELLS_VALUE,
    CELLS_NEAREST,
    CELLS_SECOND,
    CELLS_SUM,
    CELLS_DIFFERENCE,
    CELLS_PRODUCT,
    CELLS_RATIO
} CellResult;

enum { WEIGHTING_TARGETS = 3, TARGET_IS_WEIGHT = -1, LIMIT_OCTAVES = 32 };

/* One number of all the xform's uses of a variation. */
typedef struct {
    double intensity;
    const Variation *variation; /* NULL if it names none */
    Stage stage;
    int param; /* or TARGET_IS_WEIGHT */
} WeightingTarget;

typedef struct {
    WeightingType type;
    WeightingInput input;
    double color_intensity, weight_intensity, jitter_intensity;
    WeightingTarget targets[WEIGHTING_TARGETS];

    int seed;
    double frequency;
    FractalSum fractal;
    int octaves;
    double gain, lacunarity;
    CellResult cell_result;
    CellMetric cell_metric;
} Weighting;

static inline bool weighting_has_intensity(const Weighting *weighting)
{
    for (int i = 0; i < WEIGHTING_TARGETS; i++)
        if (weighting->targets[i].variation && weighting->targets[i].intensity != 0)
            return true;
    return weighting->color_intensity != 0 || weighting->weight_intensity != 0 ||
           weighting->jitter_intensity != 0;
}

static inline bool weighting_is_active(const Weighting *weighting)
{
    return weighting->type != WEIGHTING_NONE && weighting->type != WEIGHTING_IMAGE &&
           weighting_has_intensity(weighting);
}
