/* Plants. Each grows from the origin toward -y, which is up, and its stem is 1 long. */
#include "breeding/sketch.h"

/* The first part of the stem, which the other xforms repeat as stalks and twigs. */
static void add_stem(Sketch *sketch, double weight, double width)
{
    ADD_XFORM(sketch, .weight = IS(weight), .color = {0, 0.1}, .color_speed = IS(1),
              .holds_still = true, .uses = {{"square"}},
              .post = {.size = IS(width), .stretch = IS(1 / width), .y = IS(-0.5)});
}

/* A copy of the whole, from a height on the stem. A negative `breadth` mirrors it. */
static Xform *add_shoot(Sketch *sketch, double size, double breadth, double degrees, double height)
{
    return ADD_XFORM(sketch, .weight = IS(size * size * fabs(breadth)), .color = {0.5, 1},
                     .color_speed = {0.15, 0.3}, .holds_still = true, LINEAR,
                     .affine = {.size = IS(size * breadth),
                                .stretch = IS(1 / breadth),
                                .turn = IS(degrees),
                                .y = IS(-height)});
}

/* Smaller plants on either side, which lean outwards from places `apart`. */
static void add_neighbours(Sketch *sketch, int count, double apart, double lean)
{
    MapRecipe maps[4];
    for (int i = 0; i < count; i++) {
        int rank = 1 + i / 2, side = i % 2 ? 1 : -1;
        double size = pow(choose_between(sketch->random, 0.72, 0.92), rank);
        double turn = side * rank * lean;
        maps[i] = (MapRecipe){.size = IS(side * size),
                              .stretch = IS(side),
                              .turn = {0.8 * turn, 1.2 * turn},
                              .x = IS(side * rank * apart)};
    }
    sketch_echoes(sketch, maps, count);
}

static void add_frond(Sketch *sketch, double growth, double bend)
{
    double size = choose_between(sketch->random, 2, 2.9) * (1 - growth);
    double breadth = choose_between(sketch->random, 0.75, 1);
    double spread = choose_between(sketch->random, 45, 80);
    double lower = choose_chance(sketch->random, 0.6) ? 0.5 : 1;
    add_stem(sketch, 0.03, 0.05);
    Xform *tip = add_shoot(sketch, growth, 1, bend, 1);
    tip->color = 1;
    tip->color_speed = 0.08;
    for (int side = -1; side <= 1; side += 2) {
        Xform *leaf = add_shoot(sketch, size, -side * breadth, side * spread, side < 0 ? 1 : lower);
        leaf->color = 0.25 + 0.15 * side;
        leaf->color_speed = 0.4;
    }
}

static void ferns(Sketch *sketch)
{
    double growth = choose_between(sketch->random, 0.85, 0.9);
    add_frond(sketch, growth, choose_between(sketch->random, 1, 5));
    int count = (int)choose_in(sketch->random, (Interval)EITHER(2, 4));
    add_neighbours(sketch, count, 0.1, count == 2 ? 42 : 30);
}

static void fiddlehead(Sketch *sketch)
{
    double growth = choose_between(sketch->random, 0.91, 0.94);
    add_frond(sketch, growth, choose_between(sketch->random, 9, 16));
    if (choose_chance(sketch->random, 0.5))
        sketch_echoes(sketch,
                      &(MapRecipe){.size = {-0.9, -0.7}, .stretch = IS(-1), .turn = {-25, -5}}, 1);
}

static void tree(Sketch *sketch)
{
    add_stem(sketch, 0.08, choose_between(sketch->random, 0.08, 0.16));
    bool has_leader = choose_chance(sketch->random, 0.6);
    for (int side = -1; side <= 1; side += 2) {
        double size = choose_between(sketch->random, 0.68, 0.8) - 0.08 * has_leader;
        double turn = side * (choose_between(sketch->random, 15, 38) + 17 * has_leader);
        double height = has_leader ? choose_between(sketch->random, 0.6, 0.97) : 0.97;
        add_shoot(sketch, size, choose_in(sketch->random, (Interval)EITHER_SIGN), turn, height);
    }
    if (has_leader)
        add_shoot(sketch, 0.66, -1, choose_between(sketch->random, -14, 14), 0.98);
    if (choose_chance(sketch->random, 0.4))
        add_neighbours(sketch, 2, 2.4, 2);
}

static void umbels(Sketch *sketch)
{
    int rays = 5 + choose_index(sketch->random, 3);
    double fan = choose_between(sketch->random, 45, 100);
    add_stem(sketch, 0.08, 0.025);
    for (int ray = 0; ray < rays; ray++) {
        double size = choose_between(sketch->random, 0.34, 0.44);
        double turn = fan * (2.0 * ray / (rays - 1) - 1) + choose_between(sketch->random, -6, 6);
        add_shoot(sketch, size, 1, turn, 1);
    }
    add_neighbours(sketch, 2, 0.45, 22);
}

void sketch_plant(Sketch *sketch)
{
    SKETCH_ONE_OF(sketch, ferns, tree, fiddlehead, tree, ferns, umbels, tree);
    sketch->view = VIEW_UPRIGHT;
}
