/* The strange attractor of Peter de Jong's map. */
#include "breeding/sketch.h"

/* One map alone would have one colour. A rare twin of it throws off veils of another, which settle
 * back into the rest. */
void sketch_attractor(Sketch *sketch)
{
    UseRecipe map = {"pdj", .params = {{"a"}, {"b"}, {"c"}, {"d"}}};
    for (int i = 0; i < 4; i++) {
        double value = choose_between(sketch->random, 1.2, 2.6);
        value *= choose_in(sketch->random, (Interval)EITHER_SIGN);
        map.params[i].value = (Interval)IS(value);
    }
    ADD_XFORM(sketch, .weight = {4, 8}, .color = {0, 0.1}, .color_speed = {0.2, 0.35},
              .uses = {map});
    ADD_XFORM(sketch, .color = {0.9, 1}, .color_speed = IS(1), .uses = {map},
              .post = {.size = {0.9, 1.2}, .turn = {-25, 25}, .away = {0.1, 0.4}});
    ADD_FINAL(sketch, .affine = {ANY_TURN}, .uses = {{"linear"}, {"swirl", {0, 0.12}}},
              .post = {.stretch = {0.55, 0.7}});
    sketch->view = VIEW_UPRIGHT;
}
