/* A slow turn inwards, which strings copies of the whole along its way. */
#include "breeding/sketch.h"

#define SPINE .color = {0, 0.2}, .holds_still = true, LINEAR

static void inversions(Sketch *sketch)
{
    ADD_XFORM(sketch, .weight = {7, 12}, .color_speed = {0.04, 0.08},
              .affine = {.size = {0.92, 0.97}, .turn = {20, 340}}, SPINE);
    ADD_XFORM(sketch, .color = {0.8, 1}, .color_speed = {0.7, 0.9},
              .affine = {.size = {0.6, 1}, ANY_TURN, .away = {0, 0.4}}, .post = {.x = IS(1)},
              .uses = {{"spherical", {0.03, 0.12}}});
    sketch_view(sketch, VIEW_PROPOSED, 0.8);
}

/* Buds do not reach so far. */
static void buds(Sketch *sketch)
{
    ADD_XFORM(sketch, .weight = {5, 10}, .color_speed = {0.05, 0.12},
              .affine = {.size = {0.88, 0.97}, .turn = {20, 340}}, SPINE);
    ADD_XFORM(
        sketch, .color = {0.8, 1}, .color_speed = {0.5, 0.8},
        .affine = {.size = {0.7, 1.3}, ANY_TURN, .away = {0, 0.5}}, .post = {.x = IS(1)},
        .uses = {{"linear,eyefish,bubble,swirl,julian,horseshoe", {0.3, 0.55}, {ROOTS(2, 5)}}});
    if (choose_chance(sketch->random, 0.5))
        ADD_XFORM(sketch, .weight = {0.1, 0.3}, .post = {.away = {0.6, 1}}, BALL(0.05, 0.15));
    sketch_view(sketch, VIEW_PROPOSED, 0.75);
}

/* Glassy tiles and clouds. */
static void glass(Sketch *sketch)
{
    ADD_XFORM(sketch, .weight = {4, 8}, .color_speed = {0.06, 0.15},
              .affine = {.size = {0.85, 0.95}, .turn = {25, 150}}, SPINE);
    ADD_XFORM(sketch, .color = {0.8, 1}, .color_speed = IS(0.7),
              .affine = {.size = {0.8, 1.5}, ANY_TURN, .away = {0.3, 1.2}}, .post = {.x = {0.5, 1}},
              .uses = {{"spherical", {0.15, 0.5}}});
    ADD_XFORM(sketch, .weight = {0.3, 0.8}, .color_speed = IS(0.7),
              .affine = {.size = {1.5, 4}, .stretch = {0.3, 1}, ANY_TURN, .away = {0, 1}},
              .post = {ANY_TURN, .away = {0.5, 1}},
              .uses = {{"sinusoidal,bubble,eyefish", {0.2, 0.45}}});
    sketch_view(sketch, VIEW_PROPOSED, 1);
}

/* A small turn sets the chambers side by side, as in an ammonite. */
static void shell(Sketch *sketch)
{
    double turn = choose_between(sketch->random, 9, 20),
           whorl = choose_between(sketch->random, 0.35, 0.48);
    double shrink = pow(whorl, turn / 360);
    ADD_XFORM(sketch, .weight = IS(0.7 / (1 - shrink)), .color_speed = IS(1.2 * (1 - shrink)),
              .affine = {.size = IS(shrink), .turn = IS(turn)}, SPINE);
    ADD_XFORM(sketch, .color = {0.8, 1}, .color_speed = {0.6, 0.9},
              .affine = {.size = {1.5, 4}, ANY_TURN, .away = {0, 1}},
              .uses = {{"hemisphere,bubble"}},
              .post = {.size = IS((1 - whorl) / (1 + whorl)),
                       .stretch = {0.3, 0.6},
                       .turn = {-25, 25},
                       .x = IS(1)});
}

void sketch_spiral(Sketch *sketch)
{
    SKETCH_ONE_OF(sketch, inversions, shell, buds, glass);
}
