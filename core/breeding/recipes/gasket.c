/* Two inversions that fit together as a gasket, and steps that tile the plane with it. */
#include "breeding/sketch.h"

/* clang-format off */
void sketch_gasket(Sketch *sketch)
{
    ADD_XFORM(sketch, .weight = {2, 4}, .color = {0, 0.2}, .color_speed = {0.1, 0.3},
              .affine = {.turn = IS(90), .x = IS(1)}, .holds_still = true, .uses = {{"spherical"}});
    ADD_XFORM(sketch, .weight = {2, 4}, .color = {0.8, 1}, .color_speed = {0.1, 0.3},
              .affine = {.turn = EITHER(90, 270)}, .holds_still = true, .uses = {{"spherical"}});
    for (int x = -3; x <= 3; x += 6)
        ADD_XFORM(sketch, .weight = IS(0.6), .color_speed = IS(0.5), .affine = {.x = IS(x)}, LINEAR);
    sketch_view(sketch, VIEW_PROPOSED, 1.2);
}
