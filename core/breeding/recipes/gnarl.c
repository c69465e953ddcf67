/* Gnarls: a simple shape, drawn out by a ripple that is applied again and again. */
#include "breeding/sketch.h"

static void add_ring(Sketch *sketch, Interval radius)
{
    ADD_XFORM(sketch, .color = {0.8, 1}, .color_speed = IS(1), .affine = {.away = IS(0.5)},
              .uses = {{"julian", radius, {ROOTS(40, 40)}}});
}

/* A turn by nearly a third, a fourth, a fifth or a sixth makes a wreath of eddies. */
static void silk(Sketch *sketch)
{
    static const double TURNS[] = {59, 73, 87, 121};
    double turn = TURNS[choose_index(sketch->random, COUNT_OF(TURNS))];
    ADD_XFORM(sketch, .weight = {40, 80}, .color = {0, 0.2}, .color_speed = {0.012, 0.03},
              .affine = {.size = {0.987, 0.995}, .turn = IS(turn), .away = {0, 0.4}},
              .uses = {{"waves2", .params = {{"scalex", {0.04, 0.07}},
                                             {"scaley", {-0.07, -0.04}},
                                             {"freqx", {4, 7}},
                                             {"freqy", {4, 7}}}}});
    add_ring(sketch, (Interval){1.8, 2.4});
    sketch_view(sketch, VIEW_COMPOSED, 0.95);
}

/* A slight turn sweeps the eddies along, as knots lie in the grain of a plank. */
static void grain(Sketch *sketch)
{
    double freq = choose_between(sketch->random, 5, 12),
           depth = choose_between(sketch->random, 0.15, 0.4) / freq;
    ADD_XFORM(sketch, .weight = {50, 90}, .color = {0, 0.2}, .color_speed = {0.01, 0.025},
              .affine = {.size = {0.985, 0.993}, .turn = {2, 6}, .away = {0, 0.03}},
              .uses = {{"waves2", .params = {{"scalex", {depth, 1.3 * depth}},
                                             {"scaley", IS(-depth)},
                                             {"freqx", {0.6 * freq, 1.4 * freq}},
                                             {"freqy", IS(freq)}}}});
    add_ring(sketch, (Interval){1.7, 2.1});
    sketch_view(sketch, VIEW_COMPOSED, 0.9);
}

/* A long swell under the ripple breaks up its rows. */
static void burl(Sketch *sketch)
{
    double freq = choose_between(sketch->random, 7, 13);
    ADD_XFORM(sketch, .weight = {50, 90}, .color = {0, 0.2}, .color_speed = {0.012, 0.03},
              .affine = {.size = {0.986, 0.994}, .turn = {177, 183}, .away = {0, 0.06}},
              .uses = {{"waves2",
                        IS(0.5),
                        {{"scalex", {0.3 / freq, 0.6 / freq}},
                         {"scaley", {-0.6 / freq, -0.3 / freq}},
                         {"freqx", IS(freq)},
                         {"freqy", {0.7 * freq, 1.3 * freq}}}},
                       {"auger",
                        IS(0.5),
                        {{"strength", {0.04, 0.1}},
                         {"sym", {-1, -0.5}},
                         {"freq", {2, 4}},
                         {"scale", {0.5, 1.5}}}}});
    add_ring(sketch, (Interval){1.6, 2.1});
    sketch_view(sketch, VIEW_COMPOSED, 0.9);
}

void sketch_gnarl(Sketch *sketch)
{
    SKETCH_ONE_OF(sketch, silk, grain, burl);
}
