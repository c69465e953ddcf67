/* Inversions that fit together as a gasket of circles. */
#include "breeding/sketch.h"

/* Two of them, and steps that tile the plane with their gasket. */
static void add_lace(Sketch *sketch)
{
    ADD_XFORM(sketch, .weight = {2, 4}, .color = {0, 0.2}, .color_speed = {0.1, 0.3},
              .affine = {.turn = IS(90), .x = IS(1)}, .holds_still = true, .uses = {{"spherical"}});
    ADD_XFORM(sketch, .weight = {2, 4}, .color = {0.8, 1}, .color_speed = {0.1, 0.3},
              .affine = {.turn = EITHER(90, 270)}, .holds_still = true, .uses = {{"spherical"}});
    double step = choose_in(sketch->random, (Interval)EITHER(2, 3));
    for (int side = -1; side <= 1; side += 2)
        ADD_XFORM(sketch, .weight = IS(0.6), .color_speed = IS(0.5),
                  .affine = {.x = IS(side * step)}, LINEAR);
}

static void lace(Sketch *sketch)
{
    add_lace(sketch);
    ADD_FINAL(sketch, .affine = {ANY_TURN, .away = {0, 0.6}}, .uses = {{"spherical"}});
    sketch_view(sketch, VIEW_COMPOSED, choose_between(sketch->random, 1.2, 1.8));
}

static void close_up(Sketch *sketch)
{
    add_lace(sketch);
    sketch_view(sketch, VIEW_COMPOSED, choose_between(sketch->random, 0.6, 1));
    sketch->flame->camera.rotate = choose_in(sketch->random, (Interval){0, 90, 45});
}

static void add_mirror(Sketch *sketch, double complex centre, double radius, double color)
{
    ADD_XFORM(sketch, .color = IS(color), .color_speed = IS(0.25), .holds_still = true,
              .affine = similarity(1, -centre), .uses = {{"spherical", IS(radius * radius)}},
              .post = similarity(1, centre));
}

/* Mirrors in a ring of touching circles and in one that they enclose give Apollonius' gasket, or
 * one of its kin. Two beads and their reflections fill it. */
static void apollonian(Sketch *sketch)
{
    int count = 3 + choose_index(sketch->random, 4);
    double half = M_PI / count, away = 1 / cos(half), inner = away - tan(half);
    for (int i = 0; i < count; i++)
        add_mirror(sketch, away * heading(360.0 * i / count), tan(half), 0.05);
    add_mirror(sketch, 0, inner, 0.95);
    for (int i = 0; i <= count; i++)
        sketch_xaos(sketch, i, i, 0);
    double radius = inner * tan(half);
    ADD_XFORM(sketch, .weight = IS(1.2), .color = {0.3, 0.7}, .color_speed = {0.5, 0.8},
              .affine = {.size = {1.5, 3}}, .uses = {{"bubble", IS(radius)}},
              .post = similarity(1, (1 - radius) * heading(180.0 / count)));
    ADD_XFORM(sketch, .weight = IS(3), .holds_still = true, .uses = {any_of_turns(count)});
    ADD_XFORM(sketch, .weight = IS(0.4), .color = {0.8, 1}, BALL(inner * inner, inner * inner));
    double lens = choose_between(sketch->random, 0, 0.5);
    ADD_FINAL(sketch, .affine = {ANY_TURN}, .uses = {mobius(1, lens, lens, 1)});
    sketch_view(sketch, VIEW_COMPOSED, 1.06);
}

void sketch_gasket(Sketch *sketch)
{
    SKETCH_ONE_OF(sketch, lace, apollonian, close_up, apollonian);
}
