/* Tilings of the plane. Steps of 2 along a lattice carry each motif to every cell. */
#include "breeding/sketch.h"

/* A step there and one back. Their colours wash slowly across the picture. */
static void add_steps(Sketch *sketch, double weight, double degrees, double wash)
{
    for (int way = 0; way < 2; way++) {
        Xform *step =
            sketch_motion(sketch, weight, similarity(1, 2 * heading(degrees + 180 * way)));
        step->color = way;
        step->color_speed = wash;
    }
}

/* The whole tiling again, in a round tile. */
static void add_boss(Sketch *sketch, double complex centre, double radius, Interval color)
{
    ADD_XFORM(sketch, .weight = IS(radius), .color = color, .color_speed = {0.5, 0.8},
              .affine = {.size = {0.25, 0.8}}, .post = similarity(radius, centre),
              .uses = {{"hemisphere,bubble"}});
}

/* The whole tiling again, as a rosette with a hole. */
static void add_rosette(Sketch *sketch, int order)
{
    int petals = order * (1 + choose_index(sketch->random, 2));
    ADD_XFORM(
        sketch, .color = {0, 0.2}, .color_speed = {0.5, 0.8},
        .affine = {.size = {0.3, 0.7}, .x = {0, 1}},
        .uses = {
            {"julian,juliascope", {0.6, 0.85}, {ROOTS(petals, petals), {"dist", EITHER(-2, 2)}}}});
}

static void add_middle(Sketch *sketch, int order)
{
    if (choose_chance(sketch->random, 0.5))
        add_rosette(sketch, order);
    else
        add_boss(sketch, 0, 1, (Interval){0, 0.2});
}

static void add_square_lattice(Sketch *sketch)
{
    double wash = choose_between(sketch->random, 0, 0.06);
    add_steps(sketch, 4, 0, wash);
    add_steps(sketch, 2.5, 90, 0);
    sketch_motion(sketch, 2, similarity(heading(90), 0));
    sketch->flame->camera.rotate = choose_chance(sketch->random, 0.35) ? 45 : 0;
}

static void round_squares(Sketch *sketch)
{
    add_square_lattice(sketch);
    add_middle(sketch, 4);
    add_boss(sketch, CMPLX(1, 1), M_SQRT2 - 1, (Interval){0.8, 1});
}

/* Sinusoidal folds the plane into a diamond in each cell. */
static void quilt(Sketch *sketch)
{
    add_square_lattice(sketch);
    ADD_XFORM(sketch, .color = {0, 0.2}, .color_speed = {0.4, 0.7},
              .affine = {.size = EITHER(M_PI / 4, M_PI / 2)}, .uses = {{"sinusoidal", {0.9, 1}}},
              .post = {.size = IS(M_SQRT1_2), .turn = IS(45)});
    add_boss(sketch, CMPLX(1, 1), choose_between(sketch->random, 0.5, 0.7), (Interval){0.8, 1});
}

/* Arms that all lean one way, each of which is the whole tiling again. */
static void add_pinwheel(Sketch *sketch, int order)
{
    ADD_XFORM(sketch, .weight = IS(1.5), .color = {0, 0.2}, .color_speed = {0.5, 0.8},
              .affine = {.size = {0.4, 1}}, .uses = {{"hemisphere"}},
              .post = {.size = {0.45, 0.6},
                       .stretch = {1.2 / order, 2.0 / order},
                       .turn = {0, 60},
                       .x = IS(0.55)});
    ADD_XFORM(sketch, .weight = IS(4), .holds_still = true, .uses = {any_of_turns(order)});
}

static void pinwheels(Sketch *sketch)
{
    add_square_lattice(sketch);
    add_pinwheel(sketch, 4);
    add_boss(sketch, CMPLX(1, 1), choose_between(sketch->random, 0.3, 0.55), (Interval){0.8, 1});
}

/* The tiling at a smaller size, turned by 45 degrees, lies in its own gaps, and so on down. */
static void carpet(Sketch *sketch)
{
    add_square_lattice(sketch);
    ADD_XFORM(sketch, .weight = {1.5, 3}, .color = {0.8, 1}, .color_speed = {0.3, 0.5},
              .holds_still = true, .affine = similarity(CMPLX(0.5, 0.5), 0), LINEAR);
    ADD_XFORM(sketch, .color = {0, 0.2}, .color_speed = IS(1), .affine = {.size = {1, 3}},
              .uses = {{"sinusoidal,hemisphere,hemisphere", {0.4, 0.7}}},
              .post = {.x = IS(1), .y = IS(1)});
}

static void hexagons(Sketch *sketch)
{
    double wash = choose_between(sketch->random, 0, 0.06);
    add_steps(sketch, 4, 0, wash);
    add_steps(sketch, 2, 60, 0);
    sketch_motion(sketch, 4, similarity(heading(60), 0));
    if (choose_chance(sketch->random, 0.35))
        add_pinwheel(sketch, 6);
    else
        add_middle(sketch, 6);
    add_boss(sketch, 2 / sqrt(3) * heading(30), choose_between(sketch->random, 0.15, 0.4),
             (Interval){0.8, 1});
}

void sketch_tiling(Sketch *sketch)
{
    SKETCH_ONE_OF(sketch, round_squares, hexagons, quilt, pinwheels, hexagons, carpet);
    sketch_view(sketch, VIEW_COMPOSED, choose_between(sketch->random, 1.5, 2.5));
}
