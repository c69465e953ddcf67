/* What a solid's stages of developing take besides the DevelopParams. Rows count from the top of
 * the whole picture, so that strips and bands change nothing. */
#pragma once

#include "kernel/area.h"
#include "kernel/shadow_maps.h"
#include "kernel/tone.h"

enum { MAX_MATERIALS = 8, BOKEH_STEPS = 128, BOKEH_TILE = 16 };

typedef struct {
    float direction[3]; /* in which it shines */
    float color[3], intensity;
    int32_t map;    /* -1 if it casts no shadows */
    float in_shade; /* the share of it that reaches a shadow */
} SolidLight;

typedef struct {
    float ambient, diffuse, blended_diffuse, phong, phong_size, phong_color[3];
    float response[3]; /* a polynomial in the cosine, from its constant on */
} SolidMaterial;

typedef struct {
    int32_t rays, steps; /* no rays if there is no occlusion */
    float radius;        /* in bins */
    float falloff, intensity, of_diffuse;
    int32_t blur_reach;            /* 0 if it is not blurred */
    float blur_falloff, blur_peak; /* a tap weighs peak * exp(falloff * distance^2) */
} Occlusion;

typedef struct {
    int32_t reach;                  /* in pixels; 0 without depth of field */
    float radius;                   /* for each unit of defocus */
    float focus[3], area, exponent; /* as in CameraExtras */
    float glint_chance, glint_gain, glint_threshold;
    float profile[BOKEH_STEPS + 1]; /* from the middle to the rim */
} Bokeh;

typedef struct SolidParams {
    Area raster;      /* JWildfire's own bins; it sees nothing in the rest of the margin */
    int32_t height;   /* of the whole picture, in pixels */
    float axes[3][3]; /* the camera's, in the flame's space */
    float bins_per_unit;
    float balance[3];
    bool has_filter;

    int32_t light_count, material_count;
    SolidLight lights[MAX_LIGHTS];
    SolidMaterial materials[MAX_MATERIALS];
    Occlusion occlusion;

    ShadowMaps shadows;
    float shadow_bias;
    int32_t shadow_reach; /* of their smoothing, in bins */

    Bokeh bokeh;
} SolidParams;

/* A finished pixel, before the depth of field spreads it. */
typedef struct ALIGNED(16) {
    Rgba color; /* red, green and blue are over the sum of its weights */
    float radius;
} BokehSource;

/* The arrays in which some rows of pixels are developed, each of them row by row over its area. */
typedef struct SolidBand {
    const Bin *bins;

    Area occluded;
    float *occlusion, *occlusion_across; /* before its blur, and halfway through */
    Area tested;
    uint16_t *shadow_tests; /* for each map, two bits: see solid_shadows.h */
    Area shaded;
    Rgba *light, *defocus;
    Area filtered;
    BokehSource *sources;
    Area tiles;
    float *widest; /* the greatest radius in each */
    Area finished;
    void *pixels;
} SolidBand;
