/* A slow turn inwards, which strings copies of the whole along its way. */
#include "breeding/sketch.h"

/* clang-format off */
void sketch_spiral(Sketch *sketch)
{
    ADD_XFORM(sketch, .weight = {7, 12}, .color = {0, 0.2}, .color_speed = {0.04, 0.08},
              .affine = {.size = {0.92, 0.97}, .turn = {20, 340}}, .holds_still = true, LINEAR);
    ADD_XFORM(sketch, .color = {0.8, 1}, .color_speed = {0.7, 0.9},
              .affine = {.size = {0.6, 1}, ANY_TURN, .away = {0, 0.4}}, .post = {.x = IS(1)},
              .uses = {{"spherical", {0.03, 0.12}}});
    sketch_view(sketch, VIEW_PROPOSED, 0.8);
}
