/* Flames of any variations. */
#include "breeding/sketch.h"

/* clang-format off */
void sketch_freeform(Sketch *sketch)
{
    for (int left = 2 + choose_index(sketch->random, 2); left > 0; left--)
        sketch_add(sketch, &SPARE_XFORM);
    generate_colors(sketch->flame, sketch->random);
    sketch->symmetry_chance = 0.6;
}
