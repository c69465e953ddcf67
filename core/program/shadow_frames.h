/* Where a solid's shadow maps lie, and how its camera and its lights look at it. */
#pragma once

#include "flame/solid.h"
#include "kernel/shadow_maps.h"

/* What each map covers, as its light sees the flame. */
typedef struct {
    uint32_t count, side;
    float bounds[MAX_LIGHTS][2][2]; /* across and down: the least and the greatest */
} ShadowFrames;

/* Across, down, and toward the eye or the light, in the flame's space. */
typedef struct {
    double axes[3][3];
} Basis;

/* With the flame's count and side, and no bounds yet. */
ShadowFrames shadow_frames_of(const Flame *flame);

/* The maps' memory as bins, a row for each row of each map. */
static inline BinGrid shadow_grid(uint32_t count, uint32_t side)
{
    return (BinGrid){.width = (side + CELLS_IN_BIN - 1) / CELLS_IN_BIN, .height = count * side};
}

Basis light_basis(const DistantLight *light);
/* Of the light that has this map. */
Basis shadow_basis(const Flame *flame, uint32_t map);

/* What CameraExtras and Camera say of a flame's view. */
typedef struct {
    Basis basis;
    double position[3], focus[3], focus_area, focus_exponent;
} SolidView;

SolidView solid_view_of(const Flame *flame);

ShadowMaps shadow_maps_in(const ShadowFrames *frames, const Flame *flame);
