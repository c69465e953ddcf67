/* Makes candidates until one is good enough, and keeps the best. */
#include "base/array.h"
#include "base/error.h"
#include "breeding/audition.h"
#include "breeding/offspring.h"
#include "breeding/pedigree.h"
#include "cuflame.h"
#include "flame/symmetry.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TRIES_OF_A_RECIPE = 8, MOST_TRIES = 64 };

/* The merit that ends the search. It is lowered with each try, since some parents and some
 * variations cannot do better. */
static const double RANDOM_BAR = 0.9, CHILD_BAR = 0.6, BAR_LOWERING = 0.96;

typedef struct {
    const Flame *mother, *father; /* both NULL for a random flame, and the father for a mutant */
    cuflame_breeding_options options;
    Studio studio;
    const Recipe *recipe;
    cuflame_palettes *builtin;
    cuflame_device *device;
} Litter;

/* The xforms of symmetry have a weight of 1 each, and share the points evenly if the others
 * together have that too. A parent's own symmetry gives way. */
static bool add_symmetry(Litter *litter, Flame *flame)
{
    static const int KINDS[] = {-1, -1, 3, 4, 5, 6, -2, -3, -5};
    Studio *studio = &litter->studio;
    int kind = litter->options.symmetry, first = flame->xform_count;
    if (kind == 0 && litter->recipe && studio_allows(studio, "linear") &&
        roll_chance(&studio->dice, litter->recipe->symmetry_chance))
        kind = KINDS[roll_below(&studio->dice, COUNT_OF(KINDS))];
    if (kind == 0)
        return true;
    /* A final xform would bend it out of shape. */
    if (litter->recipe && kind != 1)
        flame_remove_final(flame);
    for (int i = 0; i < first; i++)
        flame->xforms[i].weight *= !gives_symmetry(&flame->xforms[i]);
    double total = flame_total_weight(flame);
    for (int i = 0; total > 0 && i < first; i++)
        flame->xforms[i].weight /= total;
    if (!flame_add_symmetry(flame, kind))
        return false;
    for (int i = first; i < flame->xform_count; i++)
        flame->xforms[i].formulas = flame->xforms[0].formulas;
    return true;
}

/* Apophysis takes the first xform without weight for the end of the flame. */
static void remove_weightless(Flame *flame)
{
    for (int i = flame->xform_count - 1; i >= 0; i--)
        if (flame->xforms[i].weight == 0 && flame->xforms[i].motion_count == 0)
            flame_remove_xform(flame, i);
}

static bool add_palette(Litter *litter, Flame *flame, cuflame_error *error)
{
    const cuflame_palettes *palettes = litter->options.palettes;
    Random *dice = &litter->studio.dice;
    int index = litter->options.palette_index - 1;
    if (!palettes && index < 0 && litter->mother && (litter->father || !roll_chance(dice, 0.1)))
        return true;
    palettes = palettes ? palettes : litter->builtin;
    if (index < 0)
        index = roll_below(dice, cuflame_palettes_count(palettes));
    return cuflame_flame_set_palette(flame, palettes, index, error);
}

static Flame *conceive(Litter *litter, int attempt, cuflame_error *error)
{
    Studio *studio = &litter->studio;
    /* Staying with a recipe keeps those that score easily from crowding out the rest. */
    if (!litter->mother && attempt % TRIES_OF_A_RECIPE == 0)
        litter->recipe = sketch_pick_recipe(studio);
    Flame *flame = litter->father   ? offspring_cross(litter->mother, litter->father, studio)
                   : litter->mother ? offspring_mutant(litter->mother, studio)
                                    : sketch_flame(litter->recipe, studio);
    if (!flame || !add_symmetry(litter, flame)) {
        fail_out_of_memory(error);
    } else if (add_palette(litter, flame, error)) {
        remove_weightless(flame);
        return flame;
    }
    cuflame_flame_free(flame);
    return NULL;
}

static bool try_out(Litter *litter, Flame *flame, double *merit, cuflame_error *error)
{
    View view = litter->mother              ? VIEW_INHERITED
                : litter->recipe->reach > 0 ? VIEW_PROPOSED
                                            : VIEW_NONE;
    *merit = 0;
    return !cuflame_flame_validate(flame, NULL) ||
           audition(litter->device, flame, view, merit, error);
}

static Flame *pick_best(Litter *litter, cuflame_error *error)
{
    Flame *best = NULL;
    double best_merit = 0, bar = litter->mother ? CHILD_BAR : RANDOM_BAR;
    for (int attempt = 0; attempt < MOST_TRIES && best_merit < bar * pow(BAR_LOWERING, attempt);
         attempt++) {
        double merit = 0;
        Flame *flame = conceive(litter, attempt, error);
        if (!flame || !try_out(litter, flame, &merit, error)) {
            cuflame_flame_free(flame);
            cuflame_flame_free(best);
            return NULL;
        }
        cuflame_flame_free(merit > best_merit ? best : flame);
        best = merit > best_merit ? flame : best;
        best_merit = fmax(merit, best_merit);
    }
    if (!best)
        fail(error, CUFLAME_BAD_INPUT, "all %d candidates were blank, diverged or collapsed",
             MOST_TRIES);
    return best;
}

/* Such as "Plume 3fa9c1". A child's tag takes the place of its mother's. */
static bool tag_name(Flame *flame, uint64_t seed, cuflame_error *error)
{
    enum { TAG = 6 };
    size_t length = strlen(flame->name);
    if (length > TAG && flame->name[length - TAG - 1] == ' ' &&
        strspn(flame->name + length - TAG, "0123456789abcdef") == TAG)
        length -= TAG + 1;
    char *name = NULL;
    if (asprintf(&name, "%.*s%s%0*" PRIx64, (int)length, flame->name, length ? " " : "", TAG,
                 seed_branch(seed, 1) >> (64 - 4 * TAG)) < 0)
        return fail_out_of_memory(error);
    free(flame->name);
    flame->name = name;
    return true;
}

static bool check_request(const Litter *litter, cuflame_error *error)
{
    const cuflame_breeding_options *options = &litter->options;
    if (options->symmetry < -SYMMETRY_MAX_ORDER || options->symmetry > SYMMETRY_MAX_ORDER)
        return fail(error, CUFLAME_BAD_INPUT, "a symmetry of %d is over the limit of %d",
                    options->symmetry, SYMMETRY_MAX_ORDER);
    return (!options->variations || sketch_check_variations(options->variations, error)) &&
           (!litter->mother || cuflame_flame_validate(litter->mother, error)) &&
           (!litter->father || cuflame_flame_validate(litter->father, error));
}

static Flame *breed(const Flame *mother, const Flame *father,
                    const cuflame_breeding_options *options, cuflame_error *error)
{
    Litter litter = {.mother = mother, .father = father};
    if (options)
        litter.options = *options;
    litter.studio = (Studio){random_stream(litter.options.seed, 0), litter.options.variations};
    if (!check_request(&litter, error))
        return NULL;
    litter.builtin = cuflame_palettes_builtin(error);
    litter.device = litter.builtin ? cuflame_device_open("cpu", 1, error) : NULL;
    Flame *flame = litter.device ? pick_best(&litter, error) : NULL;
    cuflame_device_free(litter.device);
    cuflame_palettes_free(litter.builtin);
    if (flame && tag_name(flame, litter.options.seed, error) &&
        (!mother || pedigree_write(flame, mother, father) || fail_out_of_memory(error)))
        return flame;
    cuflame_flame_free(flame);
    return NULL;
}

cuflame_flame *cuflame_flame_random(const cuflame_breeding_options *options, cuflame_error *error)
{
    return breed(NULL, NULL, options, error);
}

cuflame_flame *cuflame_flame_mutate(const cuflame_flame *parent,
                                    const cuflame_breeding_options *options, cuflame_error *error)
{
    return breed(parent, NULL, options, error);
}

cuflame_flame *cuflame_flame_cross(const cuflame_flame *mother, const cuflame_flame *father,
                                   const cuflame_breeding_options *options, cuflame_error *error)
{
    return breed(mother, father, options, error);
}
