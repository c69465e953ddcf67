#include "animation/crossfade.h"

#include "animation/motion.h"
#include "animation/structure.h"

#include <math.h>

/* The first use from `index` on that replaces the point, or the count of uses. */
static int next_link(const Xform *xform, int index)
{
    for (; index < xform->use_count; index++) {
        const VariationUse *use = &xform->uses[index];
        if (use->stage != STAGE_MAIN && use->weight != 0 && !(use->variation->traits & TRAIT_ADDS))
            break;
    }
    return index;
}

bool xform_has_chain(const Xform *xform)
{
    return next_link(xform, 0) < xform->use_count;
}

static bool same_chain(const Xform *a, const Xform *b)
{
    int i = next_link(a, 0), j = next_link(b, 0);
    for (; i < a->use_count && j < b->use_count; i = next_link(a, i + 1), j = next_link(b, j + 1))
        if (!uses_are_alike(&a->uses[i], &b->uses[j]))
            return false;
    return i == a->use_count && j == b->use_count;
}

static bool same_form(const Xform *a, const Xform *b)
{
    return a->formulas == b->formulas && same_chain(a, b);
}

/* The xform gives up its weight, and keeps its main variations but takes the model's others. */
static bool yield_to(Xform *xform, const Xform *model)
{
    for (int i = xform->use_count; i-- > 0;)
        if (xform->uses[i].stage != STAGE_MAIN)
            xform_remove_use(xform, i);
    xform->weight = 0;
    xform->formulas = model->formulas;
    motion_remove(xform);
    for (int i = 0; i < model->use_count; i++)
        if (model->uses[i].stage != STAGE_MAIN && !xform_add_copy_of(xform, &model->uses[i]))
            return false;
    return true;
}

/* Appends a copy of an xform, which xaos treats like the original. */
static bool add_twin(Flame *flame, int place)
{
    int twin = flame->xform_count;
    Xform *copy = flame_add_xform(flame);
    if (!copy || !xform_copy(copy, &flame->xforms[place]))
        return false;
    for (int i = 0; i <= twin; i++) {
        Xform *from = &flame->xforms[i];
        if (from->xaos_count == 0)
            continue;
        if (!xform_lengthen_xaos(from, twin + 1))
            return false;
        from->xaos[twin] = from->xaos[place];
    }
    return true;
}

/* Leaves the place to the form of the first key with weight there. Keys with weight and another
 * form move to a twin of the place. */
static bool settle_place(Flame *const *keys, int count, int place)
{
    int owner = 0;
    while (owner < count - 1 && keys[owner]->xforms[place].weight <= 0)
        owner++;
    bool unlike[MIX_MAX_KEYS], contested = false;
    for (int k = 0; k < count; k++) {
        unlike[k] = !same_form(&keys[k]->xforms[place], &keys[owner]->xforms[place]);
        contested |= unlike[k] && keys[k]->xforms[place].weight > 0;
    }
    for (int k = 0; contested && k < count; k++) {
        if (!add_twin(keys[k], place))
            return false;
        Xform *twin = &keys[k]->xforms[keys[k]->xform_count - 1];
        twin->weight = unlike[k] ? twin->weight : 0;
    }
    for (int k = 0; k < count; k++)
        if (unlike[k] && !yield_to(&keys[k]->xforms[place], &keys[owner]->xforms[place]))
            return false;
    return true;
}

bool crossfade_unlike_xforms(Flame *const *keys, int count)
{
    /* Twins are settled in their turn, each with at least one form fewer. */
    for (int place = 0; place < keys[0]->xform_count; place++)
        if (!settle_place(keys, count, place))
            return false;
    return true;
}

double crossfade_finals(const Xform **finals, const Mix *mix)
{
    if (mix->count == 1)
        return 1;
    const Xform *leader = finals[mix->leader], *from = finals[mix->count / 2 - 1],
                *to = finals[mix->count / 2];
    bool alike = same_form(from, to);
    for (int k = 0; k < mix->count; k++)
        if (!alike || !same_form(finals[k], leader))
            finals[k] = !alike ? leader : k == 0 ? from : to;
    return alike ? 1 : fmin(fabs(1 - 2 * mix->progress), 1);
}
