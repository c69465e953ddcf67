#include "flame/layers.h"

#include "flame/fields.h"

static void borrow_layer(Flame *flame, const Flame *layer)
{
    flame->xforms = layer->xforms;
    flame->xform_count = layer->xform_count;
    flame->final = layer->final;
    flame->final_count = layer->final_count;
    flame->palette = layer->palette;
    flame->layer_tracks = layer->layer_tracks;
    for (const Field *field = LAYER_FIELDS; field->name; field++)
        field_copy(field, flame, layer);
}

Flame flame_layer_alone(const Flame *flame, int index)
{
    Flame alone = *flame;
    alone.layers = NULL;
    alone.further_layers = 0;
    borrow_layer(&alone, flame_layer(flame, index));
    return alone;
}

void flame_swap_layers(Flame *flame, int one, int other)
{
    const Flame first = *flame_layer(flame, one);
    borrow_layer(flame_layer(flame, one), flame_layer(flame, other));
    borrow_layer(flame_layer(flame, other), &first);
}

int cuflame_flame_visible_layers(const cuflame_flame *flame)
{
    int count = 0;
    for (int i = 0; i < flame_layer_count(flame); i++)
        count += flame_layer(flame, i)->is_visible;
    return count;
}
