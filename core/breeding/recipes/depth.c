/* Flames with depth, under a tilted camera. */
#include "breeding/sketch.h"

/* Each turn by the golden angle makes a petal smaller, and zcone lifts its tip further. */
static void blossom(Sketch *sketch)
{
    double shrink = choose_between(sketch->random, 0.96, 0.98);
    ADD_XFORM(
        sketch, .weight = IS(0.7 / (1 - shrink)), .color = {0.9, 1},
        .color_speed = IS(1.5 * (1 - shrink)), .affine = {.size = IS(shrink), .turn = IS(137.5)},
        .holds_still = true,
        .uses = {{"linear3D", IS(0.995)}, {"zcone", {0.8 * (1 - shrink), 1.5 * (1 - shrink)}}});
    ADD_XFORM(sketch, .color = {0, 0.1}, .color_speed = {0.6, 0.9}, .affine = {.size = {2, 5}},
              .uses = {{"hemisphere", IS(0.15)}},
              .post = {.size = {2.8, 3.6}, .stretch = {0.3, 0.55}, .x = IS(0.6)});
    sketch->view = VIEW_UPRIGHT;
}

/* A grand julian whose balls are domes. */
static void domes(Sketch *sketch)
{
    ADD_XFORM(sketch, .weight = {2, 4}, .color = {0, 0.2}, .color_speed = {0.15, 0.35},
              .affine = {.size = {0.7, 1.1}, ANY_TURN, .away = {0.25, 0.5}},
              .uses = {{"julia3Dz", {0.75, 1}, {ROOTS(-2, -2)}}});
    for (int ring = 0; ring < 2; ring++)
        ADD_XFORM(sketch, .weight = {0.5, 1}, .color_speed = {0.6, 0.8}, .affine = {ANY_TURN},
                  .uses = {{"julia3Dz", {0.3 + 0.2 * ring, 0.45 + 0.2 * ring}, {ROOTS(-10, -4)}},
                           {"ztranslate", {0.02, 0.15}}});
    ADD_XFORM(sketch, .weight = {0.5, 0.8}, .color = {0.8, 1}, .color_speed = {0.8, 1},
              .blur = {0.8, 1.5},
              .uses = {{"hemisphere", {0.2, 0.3}}, {"ztranslate", {0.01, 0.15}}});
    sketch_view(sketch, VIEW_COMPOSED, choose_between(sketch->random, 0.8, 1.1));
}

/* A dome, with smaller copies of the whole around it and on top of it. */
static void temple(Sketch *sketch)
{
    int wings = 4 + choose_index(sketch->random, 3);
    double size = choose_between(sketch->random, 0.3, 0.36) + 0.04 * (6 - wings);
    double twist = choose_in(sketch->random, (Interval)EITHER(0, 180));
    for (int wing = 0; wing < wings; wing++)
        ADD_XFORM(sketch, .color = {0.8, 1}, .color_speed = IS(0.3),
                  .uses = {{"linear3D", IS(size)}},
                  .post = similarity(heading(360.0 * wing / wings + twist),
                                     heading(360.0 * wing / wings)));
    ADD_XFORM(sketch, .weight = IS(2.5), .color = {0.3, 0.6}, .color_speed = IS(0.3),
              .affine = {.turn = IS(180.0 / wings)},
              .uses = {{"linear3D", {0.5, 0.65}}, {"ztranslate", {0.45, 0.6}}});
    ADD_XFORM(sketch, .weight = IS(1.5), .color = {0, 0.1}, .color_speed = IS(1), .blur = {1, 2},
              .uses = {{"hemisphere", IS(0.5)}});
    sketch->view = VIEW_UPRIGHT;
}

/* Domes on a lattice, with smaller ones between them, as far as the eye reaches. */
static void plain(Sketch *sketch)
{
    int order = (int)choose_in(sketch->random, (Interval)EITHER(4, 6));
    double complex gap = heading(180.0 / order) / cos(M_PI / order);
    ADD_XFORM(sketch, .weight = IS(10), .color = {0.4, 0.6}, .color_speed = {0, 0.05},
              .holds_still = true, .affine = {.x = IS(2)}, .uses = {{"linear3D"}});
    ADD_XFORM(sketch, .weight = IS(10), .holds_still = true, .affine = {.turn = IS(360.0 / order)},
              .uses = {{"linear3D"}});
    ADD_XFORM(sketch, .weight = IS(1.5), .color = {0, 0.1}, .color_speed = {0.6, 0.8},
              .affine = {.size = {0.3, 0.7}}, .uses = {{"hemisphere", {0.6, 0.8}}});
    ADD_XFORM(sketch, .weight = IS(0.5), .color = {0.9, 1}, .color_speed = IS(1), .blur = {1, 2},
              .uses = {{"hemisphere", {0.15, 0.3}}, {"ztranslate", {0.01, 0.6}}},
              .post = similarity(1, gap));
    sketch_view(sketch, VIEW_COMPOSED, choose_between(sketch->random, 1.8, 2.4));
    sketch->flame->camera.depth_of_field = choose_between(sketch->random, 0, 0.1);
}

void sketch_3d(Sketch *sketch)
{
    SKETCH_ONE_OF(sketch, blossom, domes, temple, blossom, domes, plain);
    cuflame_camera *camera = &sketch->flame->camera;
    camera->pitch = choose_between(sketch->random, 0.9, 1.2);
    camera->yaw = choose_between(sketch->random, -M_PI, M_PI);
    camera->perspective = choose_between(sketch->random, 0.12, 0.22);
}
