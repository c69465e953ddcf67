#include "animation/structure.h"

#include "flame/layers.h"

#include <stdlib.h>
#include <string.h>

/* flam3 gives new xforms the colours 0 and 1 in turn, and that shows while they fade in. */
static bool make_idle(Xform *xform, int place)
{
    if (!xform)
        return false;
    xform->weight = 0;
    xform->color = place % 2;
    return xform_add_use(xform, variation_find("linear"), STAGE_MAIN, 1) != NULL;
}

static bool pad(Flame *flame, int xform_count, int final_count)
{
    for (int place = flame->xform_count; place < xform_count; place++)
        if (!make_idle(flame_add_xform(flame), place))
            return false;
    while (flame->final_count < final_count) {
        Xform *final = flame_append_final(flame);
        if (!make_idle(final, xform_count))
            return false;
        final->color_speed = 0;
    }
    return true;
}

bool structure_match_xforms(Flame *const *flames, int count)
{
    int most = 0, finals = 0;
    for (int k = 0; k < count; k++) {
        most = flames[k]->xform_count > most ? flames[k]->xform_count : most;
        finals = flames[k]->final_count > finals ? flames[k]->final_count : finals;
    }
    for (int k = 0; k < count; k++)
        if (!pad(flames[k], most, finals))
            return false;
    return true;
}

/* One that is like `use`, with no weight and with default parameters. */
static bool add_idle_use(Xform *xform, const VariationUse *use)
{
    VariationUse *idle = xform_add_copy_of(xform, use);
    if (!idle)
        return false;
    idle->weight = 0;
    tracks_release(&idle->tracks);
    for (int i = 0; i < use->variation->param_count; i++)
        idle->params[i] = variation_param_fallback(use->variation, i, xform->formulas);
    return true;
}

/* Appends, with no weight, the uses of `model` that lie past the xform's own. */
static bool extend_uses(Xform *xform, const Xform *model)
{
    for (int i = xform->use_count; i < model->use_count; i++)
        if (!add_idle_use(xform, &model->uses[i]))
            return false;
    return true;
}

/* Where in `model` the use `index` can go, given the `places` of those before it: the count of
 * the model's uses if nowhere. A chain must keep its order; a sum need not. */
static int find_place(const Xform *model, const VariationUse *uses, const int *places, int index)
{
    const VariationUse *use = &uses[index];
    int place = 0;
    for (int i = 0; i < index; i++)
        if (uses[i].stage == use->stage &&
            (use->stage != STAGE_MAIN || uses_are_alike(&uses[i], use)))
            place = places[i] + 1;
    while (place < model->use_count && !uses_are_alike(&model->uses[place], use))
        place++;
    return place;
}

/* Rearranges the xform's uses to be the model's, which gains those that it lacks. */
static bool merge_uses(Xform *model, Xform *xform)
{
    Xform own = {.uses = xform->uses, .use_count = xform->use_count};
    const VariationUse *uses = own.uses;
    int count = own.use_count;
    int *places = calloc((size_t)count + 1, sizeof *places);
    bool ok = places != NULL;
    xform->uses = NULL;
    xform->use_count = 0;
    for (int i = 0; ok && i < count; i++) {
        places[i] = find_place(model, uses, places, i);
        if (places[i] == model->use_count)
            ok = add_idle_use(model, &uses[i]);
    }
    ok = ok && extend_uses(xform, model);
    for (int i = 0; ok && xform->uses && i < count && places[i] < xform->use_count; i++) {
        VariationUse *use = &xform->uses[places[i]];
        use->weight = uses[i].weight;
        memcpy(use->params, uses[i].params, sizeof use->params);
        use->tracks = uses[i].tracks;
        own.uses[i].tracks = (Tracks){0};
    }
    free(places);
    xform_release(&own);
    return ok;
}

static bool match_place(Flame *const *flames, int count, int place)
{
    Xform *model = flame_place(flames[0], place);
    for (int k = 1; k < count; k++) {
        Xform *xform = flame_place(flames[k], place);
        if (!merge_uses(model, xform) || !xform_lengthen_xaos(model, xform->xaos_count))
            return false;
    }
    for (int k = 1; k < count; k++) {
        Xform *xform = flame_place(flames[k], place);
        if (!extend_uses(xform, model) || !xform_lengthen_xaos(xform, model->xaos_count))
            return false;
    }
    return true;
}

bool structure_match(Flame *const *flames, int count)
{
    if (!structure_match_xforms(flames, count))
        return false;
    for (int place = 0; place < flame_xforms_with_final(flames[0]); place++)
        if (!match_place(flames, count, place))
            return false;
    return true;
}

int structure_shared_layers(Flame *const *flames, int count)
{
    for (int k = 1; k < count; k++) {
        if (flames[k]->further_layers != flames[0]->further_layers)
            return 1;
        for (int i = 0; i < flame_layer_count(flames[0]); i++)
            if (flame_layer(flames[k], i)->is_visible != flame_layer(flames[0], i)->is_visible)
                return 1;
    }
    return flame_layer_count(flames[0]);
}

bool structure_match_layers(Flame *const *flames, int count)
{
    Flame **layers = calloc((size_t)count, sizeof(Flame *));
    bool matched = layers != NULL;
    for (int i = 0; matched && count > 0 && i < structure_shared_layers(flames, count); i++) {
        for (int k = 0; k < count; k++)
            layers[k] = flame_layer(flames[k], i);
        matched = structure_match(layers, count);
    }
    free(layers);
    return matched;
}
