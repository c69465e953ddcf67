#include "program/unfold.h"

#include "base/error.h"
#include "flame/layers.h"
#include "program/aperture.h"
#include "program/hit_tables.h"

#include <stdlib.h>

/* Layers take fewer of a frame's moments rather than hold more copies of xforms than this. */
enum { XFORMS_BUDGET = 1 << 16 };

/* The xforms of `layer` come after `first` others, and may be followed by any of those. */
static bool shift_xaos(Xform *xform, int first)
{
    if (xform->xaos_count == 0 || first == 0)
        return true;
    double *xaos = malloc((size_t)(first + xform->xaos_count) * sizeof *xaos);
    if (!xaos)
        return false;
    for (int to = 0; to < first + xform->xaos_count; to++)
        xaos[to] = to < first ? 1 : xform->xaos[to - first];
    free(xform->xaos);
    xform->xaos = xaos;
    xform->xaos_count += first;
    return true;
}

static bool append_layer(Flame *flat, const Flame *layer, bool is_own)
{
    int first = flat->xform_count;
    for (int i = 0; i < layer->xform_count; i++) {
        Xform *xform = flame_add_xform(flat);
        if (!xform || !xform_copy(xform, &layer->xforms[i]) || !shift_xaos(xform, first))
            return false;
        xform->weight *= is_own;
    }
    for (int i = 0; i < layer->final_count; i++) {
        Xform *final = flame_append_final(flat);
        if (!final || !xform_copy(final, &layer->final[i]))
            return false;
        final->opacity *= is_own;
    }
    return true;
}

/* `model` is the frame's middle, which settles all that its moments must agree on. */
static bool flatten(Moment *moment, Flame *flat, const Flame *flame, const Flame *model, int own)
{
    *flat = flame_layer_alone(flame, own);
    flat->xforms = flat->final = NULL;
    flat->xform_count = flat->final_count = 0;
    moment->flame = flat;
    for (int i = 0; i < flame_layer_count(model); i++) {
        if (i == own)
            moment->first_xform = flat->xform_count;
        if (flame_layer(model, i)->is_visible &&
            !append_layer(flat, flame_layer(flame, i), i == own))
            return false;
    }
    moment->has_aperture = aperture_is_shaped(model);
    flat->aperture.shape = model->aperture.shape;
    return !moment->has_aperture || aperture_append(flat);
}

static bool have_the_same_layers(const Moment *moments, int count)
{
    for (int i = 1; i < count; i++)
        if (moments[i].flame->further_layers != moments[0].flame->further_layers)
            return false;
    return true;
}

bool unfold(Unfolded *unfolded, const Moment *moments, int count, cuflame_error *error)
{
    *unfolded = (Unfolded){moments, .count = count};
    const Flame *model = moments[count / 2].flame;
    if (!have_the_same_layers(moments, count))
        return fail(error, CUFLAME_BAD_INPUT, "the moments of a frame differ in their layers");
    int layers = 0, xforms = 0;
    for (int i = 0; i < flame_layer_count(model); i++) {
        layers += flame_layer(model, i)->is_visible;
        xforms += flame_xforms_with_final(flame_layer(model, i));
    }
    if (layers == 0 || (layers == 1 && !aperture_is_shaped(model)))
        return true;
    int affordable = XFORMS_BUDGET / layers / xforms + 1,
        each = count < affordable ? count : affordable;
    unfolded->count = 0;
    unfolded->moments = unfolded->own_moments =
        calloc((size_t)layers * (size_t)each, sizeof(Moment));
    unfolded->flames = calloc((size_t)layers * (size_t)each, sizeof(Flame));
    bool done = unfolded->own_moments && unfolded->flames;
    for (int own = 0; own < flame_layer_count(model); own++)
        for (int i = 0; done && flame_layer(model, own)->is_visible && i < each; i++) {
            const Moment *given = &moments[(2 * i + 1) * count / (2 * each)];
            Moment *moment = &unfolded->own_moments[unfolded->count];
            *moment = (Moment){.weight = given->weight, .layer_count = layers};
            done = flatten(moment, &unfolded->flames[unfolded->count++], given->flame, model, own);
            if (moment->flame->palette.count == 0)
                unfolded->flames[unfolded->count - 1].palette =
                    *nearest_palette(moments, count, (int)(given - moments));
        }
    return done || fail_out_of_memory(error);
}

void unfolded_release(Unfolded *unfolded)
{
    for (int i = 0; unfolded->flames && i < unfolded->count; i++) {
        Flame *flat = &unfolded->flames[i];
        while (flat->xform_count > 0)
            xform_release(&flat->xforms[--flat->xform_count]);
        free(flat->xforms);
        flame_remove_final(flat);
    }
    free(unfolded->flames);
    free(unfolded->own_moments);
}
