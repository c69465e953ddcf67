/* Balls among inversions, which swell and shrink them without end. */
#include "breeding/sketch.h"

/* clang-format off */
enum { MARBLES = 7 };

/* Three balls that touch within a fourth, each with the whole inside it, and a sheen. */
static void marbles(Sketch *sketch)
{
    double complex centres[MARBLES];
    double radii[MARBLES];
    for (int i = 0; i < MARBLES; i++) {
        radii[i] = 0;
        for (int try = 0; try < (i == 0 ? 1 : 300); try++) {
            double x = choose_between(sketch->random, -1.6, 1.6), y = choose_between(sketch->random, -0.9, 0.9);
            double complex centre = i == 0 ? CMPLX(x / 2, y / 5) : CMPLX(x, y);
            double room = fmin(fmin(1.75 - fabs(creal(centre)), 1 - fabs(cimag(centre))), 0.85 * pow(0.8, i));
            for (int other = 0; other < i; other++)
                room = fmin(room, cabs(centre - centres[other]) - radii[other]);
            if (room > radii[i]) {
                radii[i] = room;
                centres[i] = centre;
            }
        }
        ADD_XFORM(sketch, .weight = IS(pow(radii[i], 1.5)), .color_speed = {0.4, 0.6},
                  .affine = {.size = {1, 1.6}, ANY_TURN}, .uses = {{"hemisphere", IS(radii[i])}},
                  .post = similarity(1, centres[i]));
        if (radii[i] > 0)
            ADD_XFORM(sketch, .weight = IS(0.3 * radii[i] * radii[i]), .post = similarity(1, centres[i]), BALL(radii[i], radii[i]));
    }
    sketch_view(sketch, VIEW_COMPOSED, 1.03);
}

static void foam(Sketch *sketch)
{
    for (int i = 0; i < 2; i++)
        ADD_XFORM(sketch, .weight = {2, 4}, .color = {0.8 * i, 0.8 * i + 0.2}, .color_speed = {0.15, 0.4},
                  .affine = {.size = {0.8, 1.1}, ANY_TURN, .away = {0.3, 0.9}},
                  .uses = {{"spherical", {0.7, 1}}});
    ADD_XFORM(sketch, .weight = {0.8, 1.2}, .post = {.away = {0, 0.5}}, BALL(0.2, 0.35));
    sketch_view(sketch, VIEW_COMPOSED, 0.8);
}

/* A little linear folds the inversion over, and the blur then shows as a sheen. */
static void plastic(Sketch *sketch)
{
    for (int i = 0; i < 2; i++)
        ADD_XFORM(sketch, .weight = {2, 4}, .color = {0.8 * i, 0.8 * i + 0.2}, .color_speed = {0.2, 0.4},
                  .affine = {.size = {0.8, 1.1}, ANY_TURN, .away = {0.3, 1}}, .post = {.away = {0, 0.35}},
                  .uses = {{"spherical", {0.6, 1}}, {"linear", {0.1, 0.3}}});
    ADD_XFORM(sketch, .weight = {0.4, 0.8}, BALL(0.25, 0.5));
    sketch_view(sketch, VIEW_COMPOSED, 1.3);
}

void sketch_bubbles(Sketch *sketch)
{
    SKETCH_ONE_OF(sketch, marbles, plastic, foam);
}
