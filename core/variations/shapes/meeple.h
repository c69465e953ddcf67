/* Draws the outline of a board game's wooden figure, or by the chance `filled` a point between that
 * and its middle. By Brad Stefanov. */
#include "variations/shared/leaves.h"

/* The corners of its right half, from the top of the head. y grows toward the feet. */
enum { MEEPLE_NECK = 4, MEEPLE_WAIST = 9, MEEPLE_CROTCH = 13, MEEPLE_CORNERS };

VARIATION(meeple, PARAM(scale, 2.5) PARAM(filled, 1) PARAM(headWidth, 1) PARAM(headHeight, 1)
                  PARAM(armLength, 2) PARAM(armSpread, 1) PARAM(bodyWidth, 1) PARAM(legHeight, 1)
                  PARAM(legSpread, 1) PARAM(legSeparationWidth, 0.1) PARAM(legSeparationHeight, 0)
                  DERIVED(x[MEEPLE_CORNERS], y[MEEPLE_CORNERS]) TRAIT(2D) TRAIT(OF_JWILDFIRE))

PREPARE(meeple)
{
    /* In hundredths. The arm is measured from the neck, and the leg's height from the waist. */
    const int head[5][2] = {{0, -100}, {15, -99}, {28, -90}, {35, -75}, {35, -60}};
    const int arm[4][2] = {{5, 10}, {20, 15}, {20, 35}, {10, 45}};
    const int leg[3][2] = {{45, 70}, {40, 88}, {20, 90}};
    for (int i = 0; i < 5; i++) {
        p->x[i] = p->headWidth * (real)head[i][0] / 100;
        p->y[i] = p->headHeight * (real)head[i][1] / 100;
    }
    for (int i = 0; i < 4; i++) {
        p->x[MEEPLE_NECK + 1 + i] = R(0.35) * p->bodyWidth + p->armLength * (real)arm[i][0] / 100;
        p->y[MEEPLE_NECK + 1 + i] = p->y[MEEPLE_NECK] + p->armSpread * (real)arm[i][1] / 100;
    }
    p->x[MEEPLE_WAIST] = R(0.4) * p->bodyWidth;
    p->y[MEEPLE_WAIST] = R(0.1) - p->legSeparationHeight;
    for (int i = 0; i < 3; i++) {
        p->x[MEEPLE_WAIST + 1 + i] = p->legSeparationWidth + p->legSpread * (real)leg[i][0] / 100;
        p->y[MEEPLE_WAIST + 1 + i] = R(0.1) + p->legHeight * (real)leg[i][1] / 100;
    }
    p->x[MEEPLE_CROTCH] = 0;
    p->y[MEEPLE_CROTCH] = p->y[MEEPLE_WAIST] + R(0.75) * p->legHeight;
}

APPLY(meeple)
{
    /* The sum of the sides that lie behind the point, so that no lane indexes the corners. */
    real along = (MEEPLE_CORNERS - 1) * random01(w), x = p.x[0], y = p.y[0];
    FEW_TURNS
    for (int i = 1; i < MEEPLE_CORNERS; i++) {
        real share = r_clamp(along - (real)(i - 1), 0, 1);
        x += share * (p.x[i] - p.x[i - 1]);
        y += share * (p.y[i] - p.y[i - 1]);
    }
    real side = random_bit(w) ? -1 : 1;
    real size = p.weight * p.scale * leaf_filling(w, p.filled);
    return planar(w, side * size * x, size * y);
}
