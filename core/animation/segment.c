#include "animation/segment.h"

#include "animation/align.h"
#include "animation/blend.h"
#include "animation/blend_color.h"
#include "animation/motion.h"
#include "animation/structure.h"
#include "flame/fields.h"
#include "flame/layers.h"

static bool prepare_motions(Flame *key, bool wanted)
{
    for (int place = 0; place < flame_xforms_with_final(key); place++) {
        if (!wanted)
            motion_remove(flame_place(key, place));
        else if (!motion_add_uses(flame_place(key, place)))
            return false;
    }
    return true;
}

/* One layer of each key. */
typedef struct {
    Flame *keys[MIX_MAX_KEYS];
} LayerKeys;

static LayerKeys layer_keys(const Segment *segment, int layer)
{
    LayerKeys found;
    for (int k = 0; k < MIX_MAX_KEYS; k++)
        found.keys[k] = flame_layer(segment->keys[k], layer);
    return found;
}

static int shared_layers(const Segment *segment)
{
    return structure_shared_layers(segment->keys, segment->key_count);
}

static bool prepare_layer(const Segment *segment, int layer)
{
    LayerKeys own = layer_keys(segment, layer);
    for (int k = 0; k < segment->key_count; k++) {
        own.keys[k]->key = segment->keys[k]->key;
        if (!prepare_motions(own.keys[k], segment->spins))
            return false;
    }
    return align_keys(own.keys, segment->key_count);
}

bool segment_copy_keys(Segment *segment, Flame *const *keys)
{
    for (int k = 0; k < segment->key_count; k++) {
        segment->keys[k] = cuflame_flame_copy(keys[k]);
        if (!segment->keys[k])
            return false;
    }
    for (int k = segment->key_count; k < MIX_MAX_KEYS; k++)
        segment->keys[k] = segment->keys[0];
    return true;
}

bool segment_align(Segment *segment)
{
    for (int layer = 0; layer < shared_layers(segment); layer++)
        if (!prepare_layer(segment, layer))
            return false;
    return true;
}

bool segment_take_keys(Segment *segment, Flame *const *keys)
{
    return segment_copy_keys(segment, keys) && segment_align(segment);
}

void segment_release(Segment *segment)
{
    for (int k = 0; k < segment->key_count; k++)
        cuflame_flame_free(segment->keys[k]);
    *segment = (Segment){0};
}

double segment_progress(const Segment *segment, double time)
{
    double length = segment->end - segment->start;
    return length > 0 ? (time - segment->start) / length : 0;
}

/* How far each part of the flame has come. */
typedef struct {
    Mix numbers, colors;
    Spin spin;
} Pace;

/* Easing lets a morph join a loop without a jolt. */
static Pace pace_at(const Segment *segment, double progress)
{
    Mix mix =
        mix_at(segment->key_count, segment->spins || segment->leg ? ease(progress) : progress);
    if (!segment->leg)
        return (Pace){mix, mix, {segment->spins, progress}};
    double change = ease(leg_change(segment->leg, progress));
    return (Pace){mix_at(segment->key_count, change), mix, {segment->spins, change}};
}

/* In place of those of the nearest key. */
static bool blend_further_layers(Flame *flame, const Segment *segment, const Pace *pace)
{
    for (int layer = 1; layer < shared_layers(segment); layer++) {
        LayerKeys own = layer_keys(segment, layer);
        Flame *blend = blend_flames(own.keys, &pace->numbers, pace->spin);
        if (!blend)
            return false;
        cuflame_flame_free(flame->layers[layer - 1]);
        flame->layers[layer - 1] = blend;
        if (!blend_palettes(&blend->palette, own.keys, &pace->colors))
            return false;
    }
    return true;
}

Flame *segment_flame(const Segment *segment, double time, bool with_colors)
{
    Pace pace = pace_at(segment, segment_progress(segment, time));
    Flame *flame = blend_flames(segment->keys, &pace.numbers, pace.spin);
    if (!flame)
        return NULL;
    flame->key.time = time;
    /* JWildfire's xforms may take colours from the palette. */
    with_colors |= flame->is_jwildfires;
    if (blend_further_layers(flame, segment, &pace) &&
        (!with_colors || (blend_palettes(&flame->palette, segment->keys, &pace.colors) &&
                          blend_curves(flame, segment->keys, &pace.colors))))
        return flame;
    cuflame_flame_free(flame);
    return NULL;
}

static bool same_numbers(const double *a, const double *b, int count)
{
    for (int i = 0; i < count; i++)
        if (a[i] != b[i])
            return false;
    return true;
}

/* Whether a difference between the keys moves or recolours the points from moment to moment. */
static bool shows_as_movement(const Field *field)
{
    return field->blend != RULE_NEAREST && field->blend != RULE_FIRST &&
           field->effect != EFFECT_NONE && field->effect != EFFECT_SUPERSAMPLE &&
           field->effect != EFFECT_MARGIN;
}

static bool fields_hold_still(const Field *fields, const void *a, const void *b)
{
    for (const Field *field = fields; field->name; field++)
        if (shows_as_movement(field) && !field_equal(field, a, b))
            return false;
    return true;
}

static bool same_xform(const Xform *a, const Xform *b)
{
    for (int i = 0; i < a->use_count; i++)
        if (a->uses[i].weight != b->uses[i].weight ||
            !same_numbers(a->uses[i].params, b->uses[i].params, a->uses[i].variation->param_count))
            return false;
    return fields_hold_still(XFORM_FIELDS, a, b) && same_numbers(a->xaos, b->xaos, a->xaos_count);
}

static bool same_scene(const Flame *a, const Flame *b)
{
    bool same = fields_hold_still(FLAME_FIELDS, a, b) && fields_hold_still(LAYER_FIELDS, a, b) &&
                a->palette.count == b->palette.count;
    for (int place = 0; same && place < flame_xforms_with_final(a); place++)
        same = same_xform(flame_xform(a, place), flame_xform(b, place));
    for (int i = 0; same && i < a->palette.count; i++)
        same = color_equal(a->palette.colors[i], b->palette.colors[i]);
    return same;
}

bool segment_is_still(const Segment *segment)
{
    bool still = !segment->spins;
    for (int k = 1; still && k < segment->key_count; k++)
        for (int layer = 0; still && layer < shared_layers(segment); layer++)
            still = same_scene(flame_layer(segment->keys[0], layer),
                               flame_layer(segment->keys[k], layer));
    return still;
}
