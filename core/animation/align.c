#include "animation/align.h"

#include "animation/crossfade.h"
#include "animation/mix.h"
#include "animation/structure.h"

#include <string.h>

/* The xforms in one place of the keys before and after; NULL where there is none. */
typedef struct {
    const Xform *sides[2];
} Neighbours;

static bool has_trait(const VariationUse *use, unsigned trait)
{
    return use->stage == STAGE_MAIN && use->weight > 0 && (use->variation->traits & trait);
}

/* Adds the neighbours' variations that have the trait, in equal parts and with neutral
 * parameters, to an xform that has no uses yet. */
static bool take_uses_with(unsigned trait, Xform *xform, Neighbours neighbours)
{
    for (int side = 0; side < 2; side++) {
        const Xform *neighbour = neighbours.sides[side];
        for (int i = 0; neighbour && i < neighbour->use_count; i++) {
            const Variation *variation = neighbour->uses[i].variation;
            if (!has_trait(&neighbour->uses[i], trait) ||
                xform_find_use(xform, variation, STAGE_MAIN))
                continue;
            VariationUse *use = xform_add_use(xform, variation, STAGE_MAIN, 0);
            if (!use)
                return false;
            for (int p = 0; p < variation->param_count; p++) {
                const VariationParam *param = &variation->params[p];
                use->params[p] = param->has_neutral ? param->neutral : neighbour->uses[i].params[p];
            }
        }
    }
    for (int i = 0; i < xform->use_count; i++)
        xform->uses[i].weight = 1.0 / xform->use_count;
    return true;
}

static bool any_has(unsigned trait, Neighbours neighbours)
{
    for (int side = 0; side < 2; side++)
        for (int i = 0; neighbours.sides[side] && i < neighbours.sides[side]->use_count; i++)
            if (has_trait(&neighbours.sides[side]->uses[i], trait))
                return true;
    return false;
}

/* Turns an idle xform into another that leaves points in place, or nearly, and from which the way
 * to its neighbours is a pleasant one. */
static bool choose_stand_in(Xform *idle, Neighbours neighbours, bool log)
{
    if (log && any_has(TRAIT_BLENDS_WITH_HALF_TURN, neighbours)) {
        idle->uses[0].weight = -1;
        idle->affine = (Affine){{-1, 0, 0, -1, 0, 0}};
    } else if (any_has(TRAIT_BLENDS_WITH_NEUTRAL, neighbours)) {
        idle->use_count = 0;
        return take_uses_with(TRAIT_BLENDS_WITH_NEUTRAL, idle, neighbours);
    } else if (any_has(TRAIT_BLENDS_WITH_ITSELF, neighbours)) {
        idle->use_count = 0;
        idle->affine = (Affine){{0, 1, 1, 0, 0, 0}};
        return take_uses_with(TRAIT_BLENDS_WITH_ITSELF, idle, neighbours);
    }
    return true;
}

/* A final xform has no weight to fade, but it has a chance of being applied. */
static bool copy_unapplied(Xform *idle, const Xform *final)
{
    xform_release(idle);
    bool copied = xform_copy(idle, final);
    idle->opacity = 0;
    return copied;
}

/* What a key had before it was padded. */
typedef struct {
    int xform_count, final_count;
} Extent;

/* NULL for padding, and for no such key. */
static const Xform *own_xform(Flame *const *keys, const Extent *extents, int count, int k,
                              int place)
{
    if (k < 0 || k >= count)
        return NULL;
    int final = place - keys[k]->xform_count;
    bool own = final < 0 ? place < extents[k].xform_count : final < extents[k].final_count;
    return own ? flame_place(keys[k], place) : NULL;
}

static bool dress_padding(Flame *const *keys, const Extent *extents, int count, int k, int place)
{
    Xform *idle = flame_place(keys[k], place);
    Neighbours neighbours = {{own_xform(keys, extents, count, k - 1, place),
                              own_xform(keys, extents, count, k + 1, place)}};
    const Xform *partner = neighbours.sides[neighbours.sides[0] == NULL];
    bool log = keys[k > 0 ? k - 1 : 0]->key.affine_blend == BLEND_LOG;
    idle->animate = log;
    if (!partner)
        return true;
    idle->formulas = partner->formulas;
    if (place >= keys[k]->xform_count && xform_has_chain(partner))
        return copy_unapplied(idle, partner);
    return blends_the_old_way(keys[(count - 1) / 2]) || choose_stand_in(idle, neighbours, log);
}

void align_borrow_params(Xform *xform, const Xform *lender)
{
    for (int i = 0; i < xform->use_count; i++)
        if (xform->uses[i].weight == 0 && lender->uses[i].weight != 0)
            memcpy(xform->uses[i].params, lender->uses[i].params, sizeof xform->uses[i].params);
}

/* Each key borrows from the one before, and the first from the second. As in flam3, the outer key
 * of a spline takes nothing from a stand-in. */
static void borrow_in_place(Flame *const *keys, const Extent *extents, int count, int place)
{
    if (count == 2 || own_xform(keys, extents, count, 1, place))
        align_borrow_params(flame_place(keys[0], place), flame_xform(keys[1], place));
    for (int k = 1; k < count; k++)
        align_borrow_params(flame_place(keys[k], place), flame_xform(keys[k - 1], place));
}

bool align_keys(Flame *const *keys, int count)
{
    Extent extents[MIX_MAX_KEYS];
    for (int k = 0; k < count; k++)
        extents[k] = (Extent){keys[k]->xform_count, keys[k]->final_count};
    if (!structure_match_xforms(keys, count))
        return false;
    for (int k = 0; k < count; k++)
        for (int place = 0; place < flame_xforms_with_final(keys[k]); place++)
            if (!own_xform(keys, extents, count, k, place) &&
                !dress_padding(keys, extents, count, k, place))
                return false;
    if (!crossfade_unlike_xforms(keys, count) || !structure_match(keys, count))
        return false;
    if (count > 1 && !blends_the_old_way(keys[(count - 1) / 2]))
        for (int place = 0; place < flame_xforms_with_final(keys[0]); place++)
            borrow_in_place(keys, extents, count, place);
    return true;
}
