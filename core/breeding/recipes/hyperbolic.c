/* Tilings of the hyperbolic plane, in which q tiles of p sides meet at each corner. */
#include "breeding/sketch.h"

/* The disc as a band or as a half-plane, either of which fills a wide picture. */
static void choose_model(Sketch *sketch)
{
    switch (choose_index(sketch->random, 4)) {
    case 0:
        ADD_FINAL(sketch, .uses = {{"bipolar", .params = {{"shift", IS(1)}}}});
        sketch_view(sketch, VIEW_COMPOSED, 0.52);
        break;
    case 1:
        ADD_FINAL(sketch, .affine = {.y = IS(1)}, .uses = {{"spherical", IS(-2)}},
                  .post = {.y = IS(1)});
        sketch_view(sketch, VIEW_COMPOSED, 1);
        sketch->flame->camera.center_y = -0.95;
        break;
    default:
        sketch_view(sketch, VIEW_COMPOSED, 1.06);
    }
}

/* The whole disc again in the middle tile: flat, as a ball, or as a star of p arms. */
static void add_motif(Sketch *sketch, double p, double side, double corner)
{
    XformRecipe motifs[] = {
        {.affine = {.size = IS(side)}, LINEAR},
        {.affine = {.size = IS(2)}, .uses = {{"bubble", IS(side)}}},
        {.affine = {.size = IS(0.5), .x = {0.3, 0.5}},
         .uses = {{"julian", {side, corner}, {ROOTS(p, p), {"dist", {1, p}}}}}}};
    XformRecipe *motif = &motifs[choose_index(sketch->random, COUNT_OF(motifs))];
    motif->color = (Interval){0, 0.2};
    motif->color_speed = (Interval){0.5, 0.8};
    sketch_add(sketch, motif);
}

void sketch_hyperbolic(Sketch *sketch)
{
    static const int TILINGS[][2] = {{3, 7}, {3, 8}, {4, 5}, {4, 6}, {5, 4},
                                     {5, 5}, {6, 4}, {7, 3}, {8, 3}};
    const int *tiling = TILINGS[choose_index(sketch->random, COUNT_OF(TILINGS))];
    double p = tiling[0], q = tiling[1];
    /* In the disc, from the centre of a tile to its sides and to its corners. */
    double side = tanh(acosh(cos(M_PI / q) / sin(M_PI / p)) / 2);
    double corner = tanh(acosh(1 / (tan(M_PI / p) * tan(M_PI / q))) / 2);
    ADD_XFORM(sketch, .weight = {3, 5}, .color = {0.8, 1}, .color_speed = {0.05, 0.25},
              .affine = {.turn = IS(180)}, .holds_still = true,
              .uses = {{"hypertile2", .params = {{"p", IS(p)}, {"q", IS(q)}}}});
    add_motif(sketch, p, side, corner);
    ADD_XFORM(sketch, .weight = {0.2, 0.4}, .color = {0.3, 0.7}, .color_speed = IS(0.9),
              .affine = {.size = IS(2)}, .uses = {{"bubble", IS(0.8 * (corner - side))}},
              .post = similarity(1, corner * heading(180 / p)));
    choose_model(sketch);
}
