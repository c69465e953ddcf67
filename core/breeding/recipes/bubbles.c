/* Glossy balls. */
#include "breeding/sketch.h"

enum { MARBLES = 7, PLACES_TRIED = 300 };

/* Half the sides of the box that the marbles lie in. */
static const double HALF_WIDTH = 1.75, HALF_HEIGHT = 1;

typedef struct {
    double complex centre;
    double radius;
} Marble;

/* The largest that is found to fit among the others, up to a size that falls with their count. */
static Marble place_marble(Random *random, const Marble *others, int count)
{
    Marble best = {0};
    for (int i = 0; i < PLACES_TRIED; i++) {
        double x = choose_between(random, -HALF_WIDTH, HALF_WIDTH);
        double y = choose_between(random, -HALF_HEIGHT, HALF_HEIGHT);
        double room = fmin(HALF_WIDTH - fabs(x), HALF_HEIGHT - fabs(y));
        Marble marble = {CMPLX(x, y), fmin(room, 0.85 * pow(0.8, count))};
        for (const Marble *other = others; other < others + count; other++)
            marble.radius =
                fmin(marble.radius, cabs(marble.centre - other->centre) - other->radius);
        if (marble.radius > best.radius)
            best = marble;
    }
    return best;
}

/* Each mirrors all the others, under a sheen of its own. */
static void marbles(Sketch *sketch)
{
    Marble placed[MARBLES] = {0};
    for (int i = 0; i < MARBLES; i++) {
        placed[i] = place_marble(sketch->random, placed, i);
        double radius = placed[i].radius;
        MapRecipe place = similarity(1, placed[i].centre);
        ADD_XFORM(sketch, .weight = IS(pow(radius, 1.5)), .color_speed = {0.4, 0.6},
                  .affine = {.size = {1, 1.6}, ANY_TURN}, .uses = {{"hemisphere", IS(radius)}},
                  .post = place);
        ADD_XFORM(sketch, .weight = IS(0.3 * radius * radius), .post = place, BALL(radius, radius));
    }
    sketch_view(sketch, VIEW_COMPOSED, 1.03 * HALF_HEIGHT);
}

/* Two inversions swell and shrink one ball without end. */
static void foam(Sketch *sketch)
{
    for (int i = 0; i < 2; i++)
        ADD_XFORM(sketch, .weight = {2, 4}, .color = {0.8 * i, 0.8 * i + 0.2},
                  .color_speed = {0.15, 0.4},
                  .affine = {.size = {0.8, 1.1}, ANY_TURN, .away = {0.3, 0.9}},
                  .uses = {{"spherical", {0.7, 1}}});
    ADD_XFORM(sketch, .weight = {0.8, 1.2}, .post = {.away = {0, 0.5}}, BALL(0.2, 0.35));
    sketch_view(sketch, VIEW_COMPOSED, 0.8);
}

/* A little linear folds the inversion over, and the blur then shows as a sheen. */
static void plastic(Sketch *sketch)
{
    for (int i = 0; i < 2; i++)
        ADD_XFORM(
            sketch, .weight = {2, 4}, .color = {0.8 * i, 0.8 * i + 0.2}, .color_speed = {0.2, 0.4},
            .affine = {.size = {0.8, 1.1}, ANY_TURN, .away = {0.3, 1}}, .post = {.away = {0, 0.35}},
            .uses = {{"spherical", {0.6, 1}}, {"linear", {0.1, 0.3}}});
    ADD_XFORM(sketch, .weight = {0.4, 0.8}, BALL(0.25, 0.5));
    sketch_view(sketch, VIEW_COMPOSED, 1.3);
}

void sketch_bubbles(Sketch *sketch)
{
    SKETCH_ONE_OF(sketch, marbles, plastic, foam);
}
