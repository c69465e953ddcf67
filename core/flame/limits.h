/* The limits on a flame, far above real use. Each is refused by name. */
#pragma once

enum {
    LIMIT_XFORMS = 4096,
    LIMIT_FINALS = 64, /* in one layer */
    LIMIT_LAYERS = 256,
    LIMIT_LAYER_WEIGHT = 100,
    LIMIT_BLUR_LENGTH = 1000, /* JWildfire's motion_blur_length */
    LIMIT_USES = 2048,        /* variations in one xform */
    LIMIT_PICTURE_SIDE = 131072,
    LIMIT_SUPERSAMPLE = 16,
    LIMIT_FILTER_RADIUS = 32,    /* pixels */
    LIMIT_ESTIMATOR_BINS = 256,  /* the estimator's radius times the supersampling */
    LIMIT_ORBIT_STEPS = 1 << 24, /* both for warm-up and for length */
};

/* On a weight and on a factor of xaos, so that sums of their products stay finite. */
#define LIMIT_WEIGHT 1e100

/* At this many samples in one bin, its 64-bit sums would wrap. */
#define LIMIT_SAMPLES 7e13
