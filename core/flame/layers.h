/* JWildfire's layers. Each has xforms, final xforms and a palette of its own, and they share the
 * rest. The flame itself is the first, and so any flame has one. */
#pragma once

#include "flame/flame.h"

static inline int flame_layer_count(const Flame *flame)
{
    return 1 + flame->further_layers;
}

/* Where a layer's own parts are kept. */
static inline Flame *flame_layer(const Flame *flame, int index)
{
    return index == 0 ? (Flame *)flame : flame->layers[index - 1];
}

/* A flame of this layer alone. It borrows all that it points to. */
Flame flame_layer_alone(const Flame *flame, int index);

void flame_swap_layers(Flame *flame, int one, int other);

/* The order of layers does not change the picture, and all that sees only one sees the first. */
void flame_put_visible_layer_first(Flame *flame);

/* Without the final ones. */
int flame_xforms_in_all_layers(const Flame *flame);
