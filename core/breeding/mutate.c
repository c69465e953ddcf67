/* The ways in which a flame can mutate. Each fails only for want of memory. */
#include "breeding/offspring.h"

#include "animation/motion.h"
#include "base/array.h"
#include "flame/affine.h"

static Xform *pick_unless(bool is_spared(const Xform *), const Flame *flame, Random *random)
{
    Xform *picked = NULL;
    for (int i = 0, seen = 0; i < flame->xform_count; i++) {
        Xform *xform = &flame->xforms[i];
        if (xform->weight > 0 && !is_spared(xform) && choose_index(random, ++seen) == 0)
            picked = xform;
    }
    return picked;
}

Xform *pick_xform(const Flame *flame, Random *random)
{
    Xform *picked = pick_unless(is_scaffold, flame, random);
    picked = picked ? picked : pick_unless(gives_symmetry, flame, random);
    return picked ? picked : flame->xforms;
}

static int main_xform(const Flame *flame)
{
    int found = 0;
    for (int i = 1; i < flame->xform_count; i++) {
        const Xform *xform = &flame->xforms[i], *best = &flame->xforms[found];
        if (!is_scaffold(xform) && (is_scaffold(best) || xform->weight > best->weight))
            found = i;
    }
    return found;
}

Xform *add_sibling(Flame *flame)
{
    int model = main_xform(flame);
    Xform *sibling = flame_add_xform(flame);
    if (!sibling || !flame_copy_xaos_to_last(flame, model) ||
        !xform_lengthen_xaos(sibling, flame->xforms[model].xaos_count))
        return NULL;
    for (int to = 0; to < sibling->xaos_count; to++)
        sibling->xaos[to] = flame->xforms[model].xaos[to];
    return sibling;
}

void jolt(Affine *map, Random *random, double strength)
{
    *map = affine_turn(*map, strength * choose_between(random, -M_PI / 4, M_PI / 4));
    double growth = choose_factor(random, 1 + 0.2 * strength);
    for (int i = 0; i < 4; i++)
        map->m[i] *= growth;
    for (int i = 4; i < 6; i++)
        map->m[i] += strength * choose_between(random, -0.3, 0.3);
}

static bool nudge_all(Flame *flame, BreedContext *context)
{
    jolt(&pick_xform(flame, &context->random)->affine, &context->random, 0.2);
    for (int i = 0; i < flame->xform_count; i++) {
        Xform *xform = &flame->xforms[i];
        if (is_scaffold(xform))
            continue;
        jolt(&xform->affine, &context->random, 0.25);
        xform->weight *= choose_factor(&context->random, 1.5);
    }
    return true;
}

static bool move_one(Flame *flame, BreedContext *context)
{
    bool final = flame->final && choose_chance(&context->random, 0.3);
    Xform *xform = final ? flame->final : pick_xform(flame, &context->random);
    jolt(choose_chance(&context->random, 0.75) ? &xform->affine : &xform->post, &context->random,
         1);
    return true;
}

/* Whole numbers mostly count something, and so stay whole, and keep clear of zero. */
static bool retune(Flame *flame, BreedContext *context)
{
    Xform *xform = pick_xform(flame, &context->random);
    for (VariationUse *use = xform->uses; use < xform->uses + xform->use_count; use++) {
        use->weight *= choose_factor(&context->random, 1.3);
        for (int p = 0; p < use->variation->param_count; p++) {
            double value = use->params[p], retuned = value * choose_factor(&context->random, 1.5);
            use->params[p] = value == round(value) ? round(retuned) : retuned;
        }
    }
    jolt(&xform->affine, &context->random, 0.2);
    return true;
}

static bool add_variation(Flame *flame, BreedContext *context)
{
    UseRecipe recipe = SPARE_XFORM.uses[0];
    recipe.weight = (Interval){.low = 0.05, .high = 0.35};
    return generate_use(pick_xform(flame, &context->random), &recipe, context);
}

static bool swap_variation(Flame *flame, BreedContext *context)
{
    Xform *xform = pick_xform(flame, &context->random);
    while (xform->use_count > 0)
        xform_remove_use(xform, xform->use_count - 1);
    motion_remove(xform);
    return generate_use(xform, &SPARE_XFORM.uses[0], context);
}

bool add_part(Flame *flame, Xform *part, const XformRecipe *recipe, BreedContext *context)
{
    if (part)
        part->formulas = flame->xforms[0].formulas;
    return generate_xform(part, recipe, context);
}

static bool add_xform(Flame *flame, BreedContext *context)
{
    double typical = pick_xform(flame, &context->random)->weight;
    if (!add_part(flame, add_sibling(flame), &SPARE_XFORM, context))
        return false;
    flame->xforms[flame->xform_count - 1].weight *= 0.3 * typical;
    return true;
}

static bool new_final(Flame *flame, BreedContext *context)
{
    return add_part(flame, flame_add_final(flame), &SPARE_FINAL, context);
}

Flame *offspring_mutant(const Flame *parent, BreedContext *context)
{
    /* The gentle ones come up more often. */
    static bool (*const MUTATIONS[])(Flame *, BreedContext *) = {
        nudge_all,     nudge_all,     move_one,       move_one,  move_one, retune,
        add_variation, add_variation, swap_variation, add_xform, new_final};
    Flame *child = cuflame_flame_copy(parent);
    bool ok = child != NULL;
    for (int left = 1 + choose_index(&context->random, 2); ok && left > 0; left--)
        ok = MUTATIONS[choose_index(&context->random, COUNT_OF(MUTATIONS))](child, context);
    if (!ok) {
        cuflame_flame_free(child);
        return NULL;
    }
    if (choose_chance(&context->random, 0.25))
        generate_colors(child, &context->random);
    return child;
}
