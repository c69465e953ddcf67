#include "animation/structure.h"

#include <stdlib.h>

/* flam3 gives new xforms the colours 0 and 1 in turn, and that shows while they fade in. */
static bool make_idle(Xform *xform, int place)
{
    if (!xform)
        return false;
    xform->weight = 0;
    xform->color = place % 2;
    return xform_add_use(xform, variation_find("linear"), STAGE_MAIN, 1) != NULL;
}

static bool pad(Flame *flame, int xform_count, bool with_final)
{
    for (int place = flame->xform_count; place < xform_count; place++)
        if (!make_idle(flame_add_xform(flame), place))
            return false;
    if (flame->final || !with_final)
        return true;
    if (!make_idle(flame_add_final(flame), xform_count))
        return false;
    flame->final->color_speed = 0;
    return true;
}

bool structure_match_xforms(Flame *const *flames, int count)
{
    int most = 0;
    bool any_final = false;
    for (int k = 0; k < count; k++) {
        most = flames[k]->xform_count > most ? flames[k]->xform_count : most;
        any_final |= flames[k]->final != NULL;
    }
    for (int k = 0; k < count; k++)
        if (!pad(flames[k], most, any_final))
            return false;
    return true;
}

bool xform_extend_xaos(Xform *xform, int count)
{
    if (count <= xform->xaos_count)
        return true;
    double *xaos = realloc(xform->xaos, (size_t)count * sizeof *xaos);
    if (!xaos)
        return false;
    while (xform->xaos_count < count)
        xaos[xform->xaos_count++] = 1;
    xform->xaos = xaos;
    return true;
}

/* Appends, with no weight, the uses of `model` that lie past the xform's own. */
static bool extend_uses(Xform *xform, const Xform *model)
{
    for (int i = xform->use_count; i < model->use_count; i++)
        if (!xform_add_use(xform, model->uses[i].variation, model->uses[i].stage, 0))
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
            (use->stage != STAGE_MAIN || uses[i].variation == use->variation))
            place = places[i] + 1;
    while (place < model->use_count && (model->uses[place].variation != use->variation ||
                                        model->uses[place].stage != use->stage))
        place++;
    return place;
}

/* Rearranges the xform's uses to be the model's, which gains those that it lacks. */
static bool merge_uses(Xform *model, Xform *xform)
{
    VariationUse *uses = xform->uses;
    int count = xform->use_count;
    int *places = calloc((size_t)count + 1, sizeof *places);
    bool ok = places != NULL;
    xform->uses = NULL;
    xform->use_count = 0;
    for (int i = 0; ok && i < count; i++) {
        places[i] = find_place(model, uses, places, i);
        if (places[i] == model->use_count)
            ok = xform_add_use(model, uses[i].variation, uses[i].stage, 0) != NULL;
    }
    ok = ok && extend_uses(xform, model);
    for (int i = 0; ok && i < count && places[i] < xform->use_count; i++)
        xform->uses[places[i]] = uses[i];
    free(places);
    free(uses);
    return ok;
}

static bool match_place(Flame *const *flames, int count, int place)
{
    Xform *model = flame_place(flames[0], place);
    for (int k = 1; k < count; k++) {
        Xform *xform = flame_place(flames[k], place);
        if (!merge_uses(model, xform) || !xform_extend_xaos(model, xform->xaos_count))
            return false;
    }
    for (int k = 1; k < count; k++) {
        Xform *xform = flame_place(flames[k], place);
        if (!extend_uses(xform, model) || !xform_extend_xaos(xform, model->xaos_count))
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
