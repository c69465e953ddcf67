/* Flames of any variations. */
#include "breeding/sketch.h"

static void maybe_add_final(Sketch *sketch)
{
    if (choose_chance(sketch->random, 0.25))
        sketch_final(sketch, &SPARE_FINAL);
}

/* One heavy xform that forgets colour slowly draws the lines. */
static void whorl(Sketch *sketch)
{
    ADD_XFORM(sketch, .weight = {3, 8}, .color_speed = {0.05, 0.25},
              .affine = {.size = {0.8, 1.1}, ANY_TURN, .away = {0, 0.8}},
              .uses = {ANY_USE(0.6, 1)});
    for (int left = 1 + choose_index(sketch->random, 2); left > 0; left--)
        sketch_add(sketch, &SPARE_XFORM);
    sketch->symmetry_chance = 0.3;
}

static void wisp(Sketch *sketch)
{
    for (int left = 2 + choose_index(sketch->random, 2); left > 0; left--)
        sketch_add(sketch, &SPARE_XFORM);
    sketch->symmetry_chance = 0.9;
}

void sketch_freeform(Sketch *sketch)
{
    SKETCH_ONE_OF(sketch, whorl, wisp);
    maybe_add_final(sketch);
    generate_colors(sketch->flame, sketch->random);
}
