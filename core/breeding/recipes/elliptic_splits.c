/* An elliptic map that splits pulls open, with bars or beads in the gaps. */
#include "breeding/sketch.h"

static void add_arcade(Sketch *sketch)
{
    double gap = choose_between(sketch->random, 0.6, 1);
    ADD_XFORM(sketch, .weight = {1, 2}, .color = {0, 0.2}, .color_speed = {0.2, 0.4},
              .affine = {.size = {0.9, 1.3}, .turn = IS(90)},
              .uses = {{"splits", .params = {{"x", IS(gap)}, {"y", {0, 0.15}}}}});
    ADD_XFORM(sketch, .color = {0.8, 1}, .color_speed = {0.2, 0.4},
              .affine = {.size = {1, 1.6}, .turn = EITHER(0, 90), .away = {0, 0.3}},
              .uses = {{"elliptic"}});
    if (choose_chance(sketch->random, 0.5))
        ADD_XFORM(sketch, .weight = IS(0.1), .color_speed = IS(0.9), .blur = IS(3),
                  .post = {.stretch = IS(3)}, .uses = {{"cylinder", {0.2, 0.6}}});
    else
        ADD_XFORM(sketch, .weight = IS(0.1), BALL(0.3, 0.6));
}

static void arcade(Sketch *sketch)
{
    add_arcade(sketch);
    sketch_view(sketch, VIEW_COMPOSED, choose_between(sketch->random, 1.1, 1.7));
}

static void plumes(Sketch *sketch)
{
    add_arcade(sketch);
    ADD_FINAL(sketch, .affine = {.away = {0, 0.5}}, .post = {.turn = {0, 135, 45}},
              .uses = {{"spherical,julian", .params = {ROOTS(2, 4), {"dist", EITHER_SIGN}}}});
    sketch_view(sketch, VIEW_COMPOSED, 1.2);
}

/* Mirrored about the upright axis, like a pair of wings. */
static void wings(Sketch *sketch)
{
    add_arcade(sketch);
    ADD_FINAL(sketch, .affine = {.turn = EITHER(0, 90), .y = {0.4, 1.2}}, .uses = {{"spherical"}});
    sketch_view(sketch, VIEW_COMPOSED, choose_between(sketch->random, 0.6, 0.9));
}

void sketch_elliptic_splits(Sketch *sketch)
{
    SKETCH_ONE_OF(sketch, arcade, plumes, wings);
}
