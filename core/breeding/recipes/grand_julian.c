/* Grand julians: rings of roots around a centrepiece, all folded by a square root. */
#include "breeding/sketch.h"

static void add_centrepiece(Sketch *sketch, double radius)
{
    switch (choose_index(sketch->random, 4)) {
    case 0:
        ADD_XFORM(
            sketch, .weight = {0.4, 0.8}, .color_speed = {0.8, 1}, .blur = IS(1),
            .uses = {{"flower", IS(1.2 * radius), {{"petals", {4, 9, 1}}, {"holes", {-0.1, 0}}}}});
        break;
    case 1:
        ADD_XFORM(sketch, .weight = {0.5, 0.9}, .color_speed = {0.5, 0.8},
                  .affine = {.size = {1.5, 3}}, .uses = {{"bubble", IS(radius)}});
        break;
    default:
        ADD_XFORM(sketch, .weight = {0.4, 0.8}, BALL(radius, radius));
    }
}

/* A higher power gives a thinner ring. They stand one around the other. */
static void add_rings(Sketch *sketch, double radius)
{
    for (int left = 2 + choose_index(sketch->random, 2); left > 0; left--) {
        radius *= choose_between(sketch->random, 1.25, 1.5);
        ADD_XFORM(
            sketch, .weight = {0.5, 1}, .color = {0.4, 1}, .color_speed = {0.6, 0.9},
            .affine = {ANY_TURN, .away = {0, 0.15}},
            .uses = {
                {"julian,julian,juliascope", IS(radius), {{"power", {6, 20, 2}}, INSIDE_OUT}}});
    }
}

static void add_julian(Sketch *sketch, int power)
{
    double radius = choose_between(sketch->random, 0.17, 0.28);
    ADD_XFORM(sketch, .weight = {3, 6}, .color = {0, 0.2}, .color_speed = {0.15, 0.35},
              .affine = {.size = {0.7, 1.1}, .turn = {0, 345, 15}, .away = {0.25, 0.5}},
              .uses = {{"julian", {0.75, 1}, {ROOTS(power, power), INSIDE_OUT}}});
    add_rings(sketch, radius);
    add_centrepiece(sketch, radius);
    sketch_view(sketch, VIEW_COMPOSED, choose_between(sketch->random, 0.9, 1.3));
}

static void twofold(Sketch *sketch)
{
    add_julian(sketch, 2);
}

static void manifold(Sketch *sketch)
{
    add_julian(sketch, 3 + choose_index(sketch->random, 2));
}

/* The final xform looks at it from beside its centre. */
static void turned_out(Sketch *sketch)
{
    add_julian(sketch, 2);
    ADD_FINAL(sketch, .affine = {ANY_TURN, .away = {0.1, 0.6}},
              .uses = {{"julian", {0.6, 0.8}, {ROOTS(2, 3), {"dist", EITHER(-1.5, 1.5)}}}});
}

void sketch_grand_julian(Sketch *sketch)
{
    SKETCH_ONE_OF(sketch, twofold, turned_out, manifold, twofold, turned_out);
}
