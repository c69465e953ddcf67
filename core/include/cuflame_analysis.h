/* libcuflame: the mathematics of a flame, framing, and why a picture is blank. Each call samples
 * the flame from a fixed seed, so that it gives the same answer every time. */
#ifndef CUFLAME_ANALYSIS_H
#define CUFLAME_ANALYSIS_H

#include "cuflame.h"

#ifdef __cplusplus
extern "C" {
#endif

#pragma GCC visibility push(default)

/* ---- Analysis ---- */

/* What an xform does to the points that it is given. A figure that no point bears on is NaN. */
typedef struct {
    double share;                    /* of the steps that take it */
    double singular_values[2];       /* the mean local stretch in the plane, largest first */
    double space_singular_values[3]; /* the same with z, for a flame that uses it */
    double contraction;              /* the geometric mean of the larger stretch */
    double turn;                     /* the mean, in degrees from the x axis toward the y axis */
    double mirrored;                 /* the share of its points at which it flips the plane */
} cuflame_xform_analysis;

typedef struct {
    double min_x, min_y, max_x, max_y;
} cuflame_bounds;

typedef struct {
    double x, y;      /* a unit vector */
    double deviation; /* the standard deviation along it */
} cuflame_axis;

/* The least distance between the sampled images of two xforms, before the final one. */
typedef struct {
    int first, second;
    double distance;
    bool touching; /* no wider than the spaces between the points of one image */
} cuflame_gap;

/* Shapes are those of the visible points, after the final xform and the 3D camera. */
typedef struct {
    const cuflame_xform_analysis *xforms;
    int xform_count;
    const cuflame_xform_analysis *final; /* or NULL */
    const cuflame_gap *gaps;             /* for each two xforms, among the 128 most used */
    int gap_count;
    double lyapunov;       /* the largest exponent: natural log, per step */
    double forgetful;      /* the share of the steps that ignore their point, which it leaves out */
    double dimension;      /* by box counting */
    double escapes;        /* the share of the steps that go to infinity */
    cuflame_bounds bounds; /* without the outliers */
    double mean_x, mean_y;
    cuflame_axis axes[2];    /* of the covariance, longest first */
    cuflame_density density; /* of a small render with the flame's view, of `density_samples` */
    uint64_t density_samples;
} cuflame_analysis;

/* The device must have no render open. */
cuflame_analysis *cuflame_flame_analyze(cuflame_device *device, const cuflame_flame *flame,
                                        cuflame_error *error);
void cuflame_analysis_free(cuflame_analysis *analysis);

/* ---- Framing ---- */

/* Sets the camera's centre, rotation and scale to show the whole attractor, with a margin. The
 * zoom becomes 0. Takes some tens of milliseconds on the calling thread. Fails, leaving the flame
 * as it was, if there is nothing to show: the flame diverges, collapses to a point or has no
 * visible xform. */
bool cuflame_flame_auto_frame(cuflame_flame *flame, cuflame_error *error);

/* ---- Blank pictures ---- */

typedef enum {
    CUFLAME_NOT_BLANK,
    CUFLAME_BLANK_OFF_CAMERA,
    CUFLAME_BLANK_DIVERGING,
    CUFLAME_BLANK_COLLAPSED, /* to one point or a few, or too small to see */
    CUFLAME_BLANK_INVISIBLE  /* no opacity, no brightness, or a black palette */
} cuflame_blank_reason;

typedef struct {
    cuflame_blank_reason reason;
    char message[256]; /* a whole warning, "the picture is blank: ...", or empty */
} cuflame_blank;

/* Says whether a picture of this flame is blank, or nearly so, and why. `image` is the picture,
 * or NULL to judge by a sample of the flame alone, which may miss a small view. A picture with
 * plenty in it is passed at almost no cost; anything else costs about as much as framing. */
bool cuflame_flame_explain_blank(const cuflame_flame *flame, const cuflame_image *image,
                                 cuflame_blank *blank, cuflame_error *error);

#pragma GCC visibility pop

#ifdef __cplusplus
}
#endif

#endif
