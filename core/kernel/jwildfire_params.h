/* What JWildfire's stages of developing take besides the rest of the DevelopParams. */
#pragma once

#include "kernel/tone.h"

/* A square of taps that is the same when mirrored, so only its upper left quarter has weights. A
 * weight is an Rgba, since colour and alpha may have different kernels. */
typedef struct {
    int32_t first;    /* tap, across and down: from the bin at hand, or from a pixel's first */
    uint32_t side;    /* 0 if it is not in use */
    uint32_t weights; /* where they begin among all */
} Stencil;

typedef enum {
    STENCIL_FILTER,
    STENCIL_SPARSE, /* the adaptive filter picks among these three and the first */
    STENCIL_SMOOTH,
    STENCIL_DETAIL,
    STENCIL_BOX, /* for drafts */
    STENCIL_POST_BLUR,
    STENCIL_COUNT
} StencilName;

enum { MIXER_STEPS = 1024, MIXER_TABLE_FLOATS = 9 * (MIXER_STEPS + 1) };

/* A colour at each corner, in the middle of each side and in the centre, in bytes. */
typedef struct {
    float colors[3][3][3];    /* [row][column][channel] */
    float middle_x, middle_y; /* the pixel of the centre, and as far again to the last colours */
} Gradient;

typedef struct {
    /* JWildfire's own bins, in the grid's coordinates. It sees nothing in the rest of the margin.
     */
    int32_t left, top, right, bottom;
    int32_t border;
    uint32_t
        reach; /* of the filters beyond a pixel's bins; the post blur has the rest of the margin */

    Stencil stencils[STENCIL_COUNT];
    const Rgba *weights;
    uint32_t weight_count;
    float sparse_light, smooth_slope; /* below these the adaptive filter smooths */

    const float *mixer;    /* NULL, or nine tables of MIXER_STEPS + 1: [to][from] */
    bool mixes_brightness; /* by the first table alone */

    float hit_scale; /* from a bin's sums to hits */
    float glow;      /* the low-density brightness adds glow / (hits + 1) */
    float gains[3];  /* balancing over the white level */

    float opacity; /* the factor on alpha where it hides the background */
    float added_saturation;
    Gradient background;
} JwildfireParams;
