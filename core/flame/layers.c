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
    flame->layer_leftovers = layer->layer_leftovers;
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

void flame_put_visible_layer_first(Flame *flame)
{
    for (int i = 1; !flame->is_visible && i < flame_layer_count(flame); i++)
        if (flame_layer(flame, i)->is_visible)
            flame_swap_layers(flame, 0, i);
}

int flame_xforms_in_all_layers(const Flame *flame)
{
    int count = 0;
    for (int i = 0; i < flame_layer_count(flame); i++)
        count += flame_layer(flame, i)->xform_count;
    return count;
}

int cuflame_flame_visible_layers(const cuflame_flame *flame)
{
    int count = 0;
    for (int i = 0; i < flame_layer_count(flame); i++)
        count += flame_layer(flame, i)->is_visible;
    return count;
}
