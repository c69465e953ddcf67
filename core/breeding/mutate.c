/* The ways in which a flame can mutate. Each fails only for want of memory. */
#include "breeding/offspring.h"

#include "animation/motion.h"
#include "base/array.h"
#include "flame/affine.h"

Xform *pick_xform(const Flame *flame, Random *dice)
{
    Xform *picked = flame->xforms;
    for (int i = 0, seen = 0; i < flame->xform_count; i++) {
        Xform *xform = &flame->xforms[i];
        if (xform->weight > 0 && !gives_symmetry(xform) && roll_below(dice, ++seen) == 0)
            picked = xform;
    }
    return picked;
}

/* A `strength` of 1 turns by up to 45 degrees. */
static void jolt(Affine *map, Random *dice, double strength)
{
    *map = affine_turn(*map, strength * roll(dice, -M_PI / 4, M_PI / 4));
    double growth = roll_factor(dice, 1 + 0.2 * strength);
    for (int i = 0; i < 4; i++)
        map->m[i] *= growth;
    for (int i = 4; i < 6; i++)
        map->m[i] += strength * roll(dice, -0.3, 0.3);
}

static bool nudge_all(Flame *flame, Studio *studio)
{
    jolt(&pick_xform(flame, &studio->dice)->affine, &studio->dice, 0.2);
    for (int i = 0; i < flame->xform_count; i++) {
        Xform *xform = &flame->xforms[i];
        if (gives_symmetry(xform))
            continue;
        jolt(&xform->affine, &studio->dice, 0.25);
        xform->weight *= roll_factor(&studio->dice, 1.5);
    }
    return true;
}

static bool move_one(Flame *flame, Studio *studio)
{
    bool final = flame->final && roll_chance(&studio->dice, 0.3);
    Xform *xform = final ? flame->final : pick_xform(flame, &studio->dice);
    jolt(roll_chance(&studio->dice, 0.75) ? &xform->affine : &xform->post, &studio->dice, 1);
    return true;
}

/* Whole numbers mostly count something, and so stay whole, and keep clear of zero. */
static bool retune(Flame *flame, Studio *studio)
{
    Xform *xform = pick_xform(flame, &studio->dice);
    for (VariationUse *use = xform->uses; use < xform->uses + xform->use_count; use++) {
        use->weight *= roll_factor(&studio->dice, 1.3);
        for (int p = 0; p < use->variation->param_count; p++) {
            double value = use->params[p], retuned = value * roll_factor(&studio->dice, 1.5);
            use->params[p] = value == round(value) ? round(retuned) : retuned;
        }
    }
    jolt(&xform->affine, &studio->dice, 0.2);
    return true;
}

static bool add_variation(Flame *flame, Studio *studio)
{
    UseRecipe recipe = SPARE_XFORM.uses[0];
    recipe.weight = (Span){.low = 0.05, .high = 0.35};
    return sketch_use(pick_xform(flame, &studio->dice), &recipe, studio);
}

static bool swap_variation(Flame *flame, Studio *studio)
{
    Xform *xform = pick_xform(flame, &studio->dice);
    xform->use_count = 0;
    motion_remove(xform);
    return sketch_use(xform, &SPARE_XFORM.uses[0], studio);
}

/* A new xform follows its flame's formulas, so that the flame's own program can draw it. */
static bool add_part(Flame *flame, Xform *part, const XformRecipe *recipe, Studio *studio)
{
    if (part)
        part->formulas = flame->xforms[0].formulas;
    return sketch_xform(part, recipe, studio);
}

static bool add_xform(Flame *flame, Studio *studio)
{
    double typical = pick_xform(flame, &studio->dice)->weight;
    if (!add_part(flame, flame_add_xform(flame), &SPARE_XFORM, studio))
        return false;
    flame->xforms[flame->xform_count - 1].weight *= 0.3 * typical;
    return true;
}

static bool new_final(Flame *flame, Studio *studio)
{
    return add_part(flame, flame_add_final(flame), &SPARE_FINAL, studio);
}

Flame *offspring_mutant(const Flame *parent, Studio *studio)
{
    /* The gentle ones come up more often. */
    static bool (*const MUTATIONS[])(Flame *, Studio *) = {
        nudge_all,     nudge_all,     move_one,       move_one,  move_one, retune,
        add_variation, add_variation, swap_variation, add_xform, new_final};
    Flame *child = cuflame_flame_copy(parent);
    bool ok = child != NULL;
    for (int left = 1 + roll_below(&studio->dice, 2); ok && left > 0; left--)
        ok = MUTATIONS[roll_below(&studio->dice, COUNT_OF(MUTATIONS))](child, studio);
    if (!ok) {
        cuflame_flame_free(child);
        return NULL;
    }
    if (roll_chance(&studio->dice, 0.25))
        sketch_colors(child, &studio->dice);
    return child;
}
