/* A ring, drawn out by a ripple that is applied again and again. */
#include "breeding/sketch.h"

/* clang-format off */
void sketch_gnarl(Sketch *sketch)
{
    ADD_XFORM(sketch, .weight = {40, 80}, .color = {0, 0.2}, .color_speed = {0.012, 0.03},
              .affine = {.size = {0.99, 0.998}, .turn = {59, 121, 31}, .away = {0, 0.4}},
              .uses = {{"waves2", .params = {{"scalex", {0.03, 0.06}}, {"scaley", {-0.06, -0.03}},
                                             {"freqx", {4, 7}}, {"freqy", {4, 7}}}}});
    ADD_XFORM(sketch, .color = {0.8, 1}, .color_speed = IS(1), .affine = {.away = IS(0.5)},
              .uses = {{"julian", {1.6, 2.6}, {ROOTS(40, 40)}}});
    sketch_view(sketch, VIEW_PROPOSED, 1.1);
}
