/* Julian discs: a ring of roots, which disc winds up again and again. */
#include "breeding/sketch.h"

static void add_whirlpool(Sketch *sketch, Interval away)
{
    ADD_XFORM(sketch, .weight = {4, 9}, .color = {0, 0.2}, .color_speed = {0.1, 0.25},
              .affine = {.size = {0.8, 1.4}, ANY_TURN, .away = away},
              .uses = {{"disc", {0.9, 1.1}}});
    ADD_XFORM(sketch, .color = {0.8, 1}, .color_speed = {0.7, 1},
              .affine = {ANY_TURN, .away = {0, 0.4}},
              .uses = {{"julian", {0.8, 1.2}, {ROOTS(12, 40), {"dist", EITHER(-3, 3)}}}});
    sketch_view(sketch, VIEW_COMPOSED, 0.55);
}

static void whirlpool(Sketch *sketch)
{
    add_whirlpool(sketch, (Interval){0, 0.35});
}

static void pinwheel(Sketch *sketch)
{
    add_whirlpool(sketch, (Interval){0, 0.6});
    ADD_FINAL(sketch, .uses = {{"julian", .params = {ROOTS(2, 5), {"dist", {1.5, 2.5}}}}});
    sketch_view(sketch, VIEW_COMPOSED, 0.7);
}

void sketch_disc(Sketch *sketch)
{
    SKETCH_ONE_OF(sketch, whirlpool, pinwheel);
}
