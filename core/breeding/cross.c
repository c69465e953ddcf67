/* The ways in which two flames can be crossed. Each changes a copy of the mother, and fails only
 * for want of memory. */
#include "breeding/offspring.h"

#include "animation/segment.h"
#include "base/array.h"
#include "breeding/backdrop.h"

/* The xform keeps its weight and its xaos, which speak of its place in the flame. */
static bool transplant(Xform *xform, const Xform *donor)
{
    Xform graft = *donor, copy;
    graft.weight = xform->weight;
    graft.xaos = xform->xaos;
    graft.xaos_count = xform->xaos_count;
    bool copied = xform_copy(&copy, &graft);
    xform_release(xform);
    *xform = copy;
    return copied;
}

static bool swap_xform(Flame *child, const Flame *father, Random *random)
{
    Xform *xform = pick_xform(child, random);
    return transplant(xform, pick_xform(father, random));
}

static bool adopt_xform(Flame *child, const Flame *father, Random *random)
{
    double weight = flame_total_weight(child) * choose_between(random, 0.05, 0.4);
    Xform *xform = add_sibling(child);
    if (!xform)
        return false;
    xform->weight = weight;
    return transplant(xform, pick_xform(father, random));
}

/* Shows the mother through the father's final xform, or through another of his. */
static bool adopt_final(Flame *child, const Flame *father, Random *random)
{
    if (!flame_add_final(child) ||
        !transplant(child->final, father->final ? father->final : pick_xform(father, random)))
        return false;
    child->final->color_speed = 0;
    child->final->opacity = 1;
    return true;
}

static bool all_follow(const Flame *flame, Formulas formulas)
{
    for (int place = 0; place < flame_xforms_with_final(flame); place++)
        if (flame_xform(flame, place)->formulas != formulas)
            return false;
    return true;
}

/* Takes the xforms of a frame from the morph between the two. Each holds variations of both under
 * one set of formulas, which would change their meaning unless the parents agree on it. */
static bool blend(Flame *child, const Flame *father, Random *random)
{
    if (!all_follow(child, child->xforms->formulas) || !all_follow(father, child->xforms->formulas))
        return adopt_xform(child, father, random);
    Segment segment = {.key_count = 2, .end = 1};
    double time = choose_between(random, 0.15, 0.85);
    Flame *between = segment_take_keys(&segment, (Flame *[]){child, (Flame *)father})
                         ? segment_flame(&segment, time, false)
                         : NULL;
    segment_release(&segment);
    if (!between)
        return false;
    Flame old = *child;
    child->xforms = between->xforms;
    child->xform_count = between->xform_count;
    child->final = between->final;
    child->final_count = between->final_count;
    between->final_count = old.final_count;
    between->xforms = old.xforms;
    between->xform_count = old.xform_count;
    between->final = old.final;
    cuflame_flame_free(between);
    return true;
}

static bool take_palette(Flame *child, const Palette *palette)
{
    if (!palette_resize(&child->palette, palette->count))
        return false;
    for (int i = 0; i < palette->count; i++)
        child->palette.colors[i] = palette->colors[i];
    return true;
}

Flame *offspring_cross(const Flame *mother, const Flame *father, BreedContext *context)
{
    static bool (*const CROSSINGS[])(Flame *, const Flame *, Random *) = {
        swap_xform, swap_xform, adopt_xform, adopt_xform, adopt_final, blend};
    Random *random = &context->random;
    Flame *child = cuflame_flame_copy(mother);
    int crossing = choose_index(random, COUNT_OF(CROSSINGS));
    /* The child has its mother's background, on which her colours are known to show. */
    double fathers_palette = lies_on_paper(mother) == lies_on_paper(father) ? 0.5 : 0;
    if (!child || !CROSSINGS[crossing](child, father, random) ||
        (choose_chance(random, fathers_palette) && !take_palette(child, &father->palette))) {
        cuflame_flame_free(child);
        return NULL;
    }
    return child;
}
