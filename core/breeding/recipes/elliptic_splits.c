/* An elliptic map, split open. */
#include "breeding/sketch.h"

/* clang-format off */
void sketch_elliptic_splits(Sketch *sketch)
{
    ADD_XFORM(sketch, .weight = {1, 2}, .color = {0, 0.2}, .color_speed = {0.2, 0.4},
              .affine = {.size = {0.9, 1.3}, .turn = IS(90)},
              .uses = {{"splits", .params = {{"x", {0.6, 1}}, {"y", {0, 0.2}}}}});
    ADD_XFORM(sketch, .color = {0.8, 1}, .color_speed = {0.2, 0.4},
              .affine = {.size = {1, 1.6}, .turn = EITHER(0, 90), .away = {0, 0.3}},
              .uses = {{"elliptic"}});
    ADD_XFORM(sketch, .weight = IS(0.1), .color_speed = IS(0.9), .blur = IS(3),
              .post = {.stretch = IS(3)}, .uses = {{"cylinder", {0.2, 0.6}}});
    sketch_view(sketch, VIEW_PROPOSED, 1.35);
}
