/* The fractals of affine maps, a little out of true. */
#include "breeding/sketch.h"

static Xform *add_copy(Sketch *sketch, MapRecipe map, double color)
{
    double size = map.size.low;
    return ADD_XFORM(sketch, .weight = IS(size * size), .color = IS(color),
                     .color_speed = {0.35, 0.5}, .affine = map, LINEAR);
}

/* Two copies on the legs of a triangle over the line from 0 to 1. Heighway's dragon runs one of
 * them backwards, and Levy's curve neither. */
static void dragon(Sketch *sketch)
{
    double complex apex = choose_between(sketch->random, 0.4, 0.6);
    apex += CMPLX(0, choose_between(sketch->random, 0.44, 0.52));
    add_copy(sketch, similarity(apex, 0), 0);
    add_copy(sketch,
             choose_chance(sketch->random, 0.75) ? similarity(apex - 1, 1)
                                                 : similarity(1 - apex, apex),
             1);
}

/* One large copy that turns, and a small one at its end: a dragon of spirals. */
static void curls(Sketch *sketch)
{
    double size = choose_between(sketch->random, 0.85, 0.94);
    double small = sqrt(1 - size * size) * choose_between(sketch->random, 0.7, 0.9);
    double complex turn = heading(choose_between(sketch->random, 18, 65));
    add_copy(sketch, similarity(size * turn, 0), 0)->color_speed = 1.2 * (1 - size);
    add_copy(sketch, similarity(small * heading(choose_between(sketch->random, 0, 360)), 1), 1);
}

/* Copies that touch in a ring, as in Sierpinski's triangle, and one more in the middle. */
static void flake(Sketch *sketch)
{
    int corners = 3 + choose_index(sketch->random, 5);
    double reach = 1;
    for (int k = 1; 4 * k < corners; k++)
        reach += cos(2 * M_PI * k / corners);
    double size = 0.5 / reach,
           twist = choose_chance(sketch->random, 0.5) ? 0 : choose_between(sketch->random, -30, 30);
    for (int i = 0; i < corners; i++) {
        double complex corner = heading(360.0 * i / corners);
        ADD_XFORM(sketch, .weight = IS(size * size), .color = IS(1), .color_speed = IS(0.3), LINEAR,
                  .affine = similarity(size * heading(twist) * corner,
                                       heading(-90) * (1 - size) * corner));
    }
    double middle = choose_between(sketch->random, 0.7, 1) * (corners == 3 ? 0.3 : 0.55);
    add_copy(sketch, similarity(middle * heading(180.0 / corners + twist), 0), 0);
    sketch->view = VIEW_UPRIGHT;
}

void sketch_classic(Sketch *sketch)
{
    SKETCH_ONE_OF(sketch, dragon, curls, flake);
}
