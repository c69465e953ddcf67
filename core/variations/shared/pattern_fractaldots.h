/* One white dot, copied by a kaleidoscope of ever closer mirrors. */
#pragma once

#include "variations/shared/pattern.h"

/* JWildfire fixes it before it reads the parameter for the dot's size. */
#define FRACTAL_DOT_RADIUS R(400.0 / 3072)

#define FRACTAL_DOTS_PARAMS        \
    PARAM(complexity, 0.001245675) \
    PARAM(pattern, 2.5)            \
    PARAM(spacing, 12)             \
    PARAM(rotate1, 1.5) PARAM(rotate2, 64) PARAM(zoom, 64) PATTERN_SETUP(FractalDots)

typedef struct {
    real folds;
    vec3 view, turn;
    real spacing, shrinking, margin;
} FractalDots;

/* The whole of PREPARE. The two variations spell the limit of the folds differently. */
#define FRACTAL_DOTS_PREPARE(p, limit)                                          \
    do {                                                                        \
        FractalDots dots = {r_min(limit, r_clamp((p)->iterations, 1, 100) + 2), \
                            polar((p)->zoom, (p)->rotate1, 0),                  \
                            polar(1, (p)->rotate2, 0),                          \
                            (p)->spacing,                                       \
                            1 / (p)->pattern,                                   \
                            (p)->complexity};                                   \
        (p)->setup = dots;                                                      \
    } while (0)

KERNEL_FUNCTION vec3 fractal_dots_color(FractalDots dots, vec3 place)
{
    vec3 at = c_mul(place, dots.view);
    for (int32_t fold = 0; (real)fold < dots.folds; fold++) {
        real shift = dots.spacing + dots.margin;
        at = c_mul(moved_by(each_abs(at), -shift, -shift), dots.turn);
        dots.spacing *= dots.shrinking;
    }
    return grey(radius_of(at) > FRACTAL_DOT_RADIUS ? R(0) : R(1));
}
