/* Grand julians: rings of roots around a ball, folded by a square root. */
#include "breeding/sketch.h"

/* clang-format off */
void sketch_grand_julian(Sketch *sketch)
{
    ADD_XFORM(sketch, .weight = {3, 6}, .color = {0, 0.2}, .color_speed = {0.15, 0.35},
              .affine = {.size = {0.7, 1.1}, .turn = {0, 345, 15}, .away = {0.25, 0.5}},
              .uses = {{"julian", {0.75, 1}, {ROOTS(2, 2), INSIDE_OUT}}});
    for (int ring = 0; ring < 2; ring++)
        ADD_XFORM(sketch, .weight = {0.5, 1}, .color_speed = {0.6, 0.8},
                  .affine = {ANY_TURN, .away = {0, 0.15}},
                  .uses = {{"julian", {0.25, 0.7}, {ROOTS(5, 16), INSIDE_OUT}}});
    ADD_XFORM(sketch, .weight = {0.3, 0.6}, BALL(0.15, 0.3));
    sketch_view(sketch, VIEW_PROPOSED, 1.25);
}
