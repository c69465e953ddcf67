/* Makes candidates until one is good enough, and keeps the best. */
#include "base/array.h"
#include "base/error.h"
#include "breeding/evaluate.h"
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

/* What the candidates for one new flame have in common. */
typedef struct {
    const Flame *mother, *father; /* both NULL for a random flame, and the father for a mutant */
    cuflame_breeding_options options;
    BreedContext context;
    const Recipe *recipe;
    cuflame_palettes *builtin;
    cuflame_device *device;
} Candidates;

/* The xforms of symmetry have a weight of 1 each, and share the points evenly if the others
 * together have that too. A parent's own symmetry gives way. */
static bool add_symmetry(Candidates *candidates, Flame *flame)
{
    static const int KINDS[] = {-1, -1, 3, 4, 5, 6, -2, -3, -5};
    BreedContext *context = &candidates->context;
    int kind = candidates->options.symmetry, first = flame->xform_count;
    if (kind == 0 && candidates->recipe && context_allows(context, "linear") &&
        choose_chance(&context->random, candidates->recipe->symmetry_chance))
        kind = KINDS[choose_index(&context->random, COUNT_OF(KINDS))];
    if (kind == 0)
        return true;
    /* A final xform would bend it out of shape. */
    if (candidates->recipe && kind != 1)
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

static bool add_palette(Candidates *candidates, Flame *flame, cuflame_error *error)
{
    const cuflame_palettes *palettes = candidates->options.palettes;
    Random *random = &candidates->context.random;
    int index = candidates->options.palette_index - 1;
    if (!palettes && index < 0 && candidates->mother &&
        (candidates->father || !choose_chance(random, 0.1)))
        return true;
    palettes = palettes ? palettes : candidates->builtin;
    if (index < 0)
        index = choose_index(random, cuflame_palettes_count(palettes));
    return cuflame_flame_set_palette(flame, palettes, index, error);
}

static Flame *make_candidate(Candidates *candidates, int attempt, cuflame_error *error)
{
    BreedContext *context = &candidates->context;
    /* Staying with a recipe keeps those that score easily from crowding out the rest. */
    if (!candidates->mother && attempt % TRIES_OF_A_RECIPE == 0)
        candidates->recipe = pick_recipe(context);
    Flame *flame = candidates->father
                       ? offspring_cross(candidates->mother, candidates->father, context)
                   : candidates->mother ? offspring_mutant(candidates->mother, context)
                                        : generate_flame(candidates->recipe, context);
    if (!flame || !add_symmetry(candidates, flame)) {
        fail_out_of_memory(error);
    } else if (add_palette(candidates, flame, error)) {
        remove_weightless(flame);
        return flame;
    }
    cuflame_flame_free(flame);
    return NULL;
}

static bool score_candidate(Candidates *candidates, Flame *flame, double *merit,
                            cuflame_error *error)
{
    ViewOrigin origin = candidates->mother              ? VIEW_INHERITED
                        : candidates->recipe->reach > 0 ? VIEW_PROPOSED
                                                        : VIEW_NONE;
    *merit = 0;
    return !cuflame_flame_validate(flame, NULL) ||
           evaluate(candidates->device, flame, origin, merit, error);
}

static Flame *pick_best(Candidates *candidates, cuflame_error *error)
{
    Flame *best = NULL;
    double best_merit = 0, bar = candidates->mother ? CHILD_BAR : RANDOM_BAR;
    for (int attempt = 0; attempt < MOST_TRIES && best_merit < bar * pow(BAR_LOWERING, attempt);
         attempt++) {
        double merit = 0;
        Flame *flame = make_candidate(candidates, attempt, error);
        if (!flame || !score_candidate(candidates, flame, &merit, error)) {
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

static bool check_request(const Candidates *candidates, cuflame_error *error)
{
    const cuflame_breeding_options *options = &candidates->options;
    if (options->symmetry < -SYMMETRY_MAX_ORDER || options->symmetry > SYMMETRY_MAX_ORDER)
        return fail(error, CUFLAME_BAD_INPUT, "a symmetry of %d is over the limit of %d",
                    options->symmetry, SYMMETRY_MAX_ORDER);
    return (!options->variations || check_variation_names(options->variations, error)) &&
           (!candidates->mother || cuflame_flame_validate(candidates->mother, error)) &&
           (!candidates->father || cuflame_flame_validate(candidates->father, error));
}

static Flame *breed(const Flame *mother, const Flame *father,
                    const cuflame_breeding_options *options, cuflame_error *error)
{
    Candidates candidates = {.mother = mother, .father = father};
    if (options)
        candidates.options = *options;
    candidates.context =
        (BreedContext){random_stream(candidates.options.seed, 0), candidates.options.variations};
    if (!check_request(&candidates, error))
        return NULL;
    candidates.builtin = cuflame_palettes_builtin(error);
    candidates.device = candidates.builtin ? cuflame_device_open("cpu", 1, error) : NULL;
    Flame *flame = candidates.device ? pick_best(&candidates, error) : NULL;
    cuflame_device_free(candidates.device);
    cuflame_palettes_free(candidates.builtin);
    if (flame && tag_name(flame, candidates.options.seed, error) &&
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
