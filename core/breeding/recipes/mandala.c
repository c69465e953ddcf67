/* Round figures, whole and centred. */
#include "breeding/sketch.h"

/* Rings of petals that touch, each of which is the whole again, within its rim. */
static void rose_window(Sketch *sketch)
{
    int order = 6 + choose_index(sketch->random, 5);
    double radius = 0.98;
    for (int ring = 0; ring < 3; ring++) {
        int petals = order * (1 + choose_index(sketch->random, 3 - ring));
        double width = sin(M_PI / petals),
               length = fmin(width * choose_between(sketch->random, 1, 3), 0.5);
        double away = radius / (1 + length);
        ADD_XFORM(
            sketch, .weight = IS(4 * away * sqrt(length)), .color = IS(0.5 * ring),
            .color_speed = {0.5, 0.7},
            .affine = {.size = IS(away * length), .stretch = IS(width / length), .x = IS(away)},
            .uses = {any_of_turns(petals)}, .post = {.turn = IS(180.0 * ring / petals)});
        radius = away * (1 - 0.7 * length);
    }
    ADD_XFORM(sketch, .weight = IS(radius), .color_speed = IS(0.6), .affine = {.size = IS(radius)},
              LINEAR);
    ADD_XFORM(sketch, .weight = {0.5, 0.9}, .color_speed = {0.3, 0.8}, .affine = {.size = {3, 8}},
              .uses = {{"hemisphere"}});
    sketch_view(sketch, VIEW_COMPOSED, 1.06);
    sketch->flame->camera.rotate = 90;
}

/* Petals at the golden angle, as a dahlia has them. */
static void flower(Sketch *sketch)
{
    double shrink = choose_between(sketch->random, 0.975, 0.99);
    double length = choose_between(sketch->random, 0.22, 0.4);
    ADD_XFORM(sketch, .weight = IS(0.55 / (1 - shrink)), .color = {0.9, 1},
              .color_speed = IS(1.3 * (1 - shrink)),
              .affine = {.size = IS(shrink), .turn = IS(137.5)}, .holds_still = true, LINEAR);
    ADD_XFORM(
        sketch, .color = {0, 0.1}, .color_speed = {0.6, 0.9},
        .affine = {.size = {2, 5}, .x = {0, 2}}, .uses = {{"hemisphere"}},
        .post = {
            .size = IS(length), .stretch = {0.3, 0.6}, .turn = {0, 30, 30}, .x = IS(1 - length)});
    sketch_view(sketch, VIEW_COMPOSED, 1);
}

/* Mirrored roots of whatever a second xform draws. */
static void kaleidoscope(Sketch *sketch)
{
    ADD_XFORM(sketch, .weight = {2, 4}, .color = {0, 0.2}, .color_speed = {0.15, 0.4},
              .affine = {.size = {0.7, 1}, ANY_TURN, .away = {0, 0.7}},
              .uses = {{"linear,eyefish,swirl,spherical,spherical", {0.6, 1}}});
    ADD_XFORM(sketch, .weight = {1, 3}, .color = {0.8, 1}, .color_speed = {0.3, 0.6},
              .affine = {.size = {0.6, 1.2}, ANY_TURN, .away = {0.3, 0.9}},
              .uses = {{"julian,juliascope", {0.6, 1}, {ROOTS(2, 5), {"dist", EITHER_SIGN}}}});
    ADD_XFORM(sketch, .weight = {0.2, 0.4}, .post = {.away = {0, 0.8}}, BALL(0.15, 0.35));
    ADD_FINAL(sketch, .affine = {ANY_TURN, .away = {0, 0.6}},
              .uses = {{"juliascope", IS(1.3), {{"power", {8, 12, 2}}, {"dist", {3.5, 5}}}},
                       {"hemisphere", .is_post = true}});
    sketch_view(sketch, VIEW_COMPOSED, 1.02);
}

void sketch_mandala(Sketch *sketch)
{
    SKETCH_ONE_OF(sketch, rose_window, flower, kaleidoscope);
}
