/* The types of the members in plot_fields.def and xform_fields.def. */
#pragma once

typedef double Triple[3];

typedef enum { SYMMETRY_NONE, SYMMETRY_X_AXIS, SYMMETRY_Y_AXIS, SYMMETRY_POINT } PostSymmetry;

typedef enum {
    APERTURE_BUBBLE,
    APERTURE_CANNABISCURVE,
    APERTURE_CLOVERLEAF,
    APERTURE_FLOWER,
    APERTURE_HEART,
    APERTURE_NBLUR,
    APERTURE_PERLIN_NOISE,
    APERTURE_RECT,
    APERTURE_SINEBLUR,
    APERTURE_SNOWFLAKE,
    APERTURE_STARBLUR,
    APERTURE_TAURUS,
    APERTURE_BRUSH_STROKE, /* these two take their shape from a file, and are drawn round */
    APERTURE_SUB_FLAME
} ApertureShape;

enum { APERTURE_PARAMS = 6 };

typedef struct {
    ApertureShape shape;
    double scale, angle, fade;
    double params[APERTURE_PARAMS];
} Aperture;

/* What an xform does to a point's colour, and to its paint. */
typedef enum {
    COLORING_USUAL,     /* DIFFUSION, but for a final xform NONE */
    COLORING_NONE,      /* leaves both */
    COLORING_DIFFUSION, /* moves the colour toward its own, and looks the paint up */
    COLORING_CYCLIC,    /* adds to the colour, round the palette, and looks the paint up */
    COLORING_DISTANCE,  /* looks the paint up by the length of the step */
    COLORING_TARGET,    /* moves the paint toward its target colour */
    COLORING_TARGETG    /* moves both toward its own colour */
} Coloring;

/* A number that an xform pulls toward its `value`. At the speed 1 it stays, and at -1 it jumps. */
typedef struct {
    double value, speed;
} Pull;
