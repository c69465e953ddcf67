/* Makes candidates until one is good enough, and keeps the best. */
#include "base/array.h"
#include "base/error.h"
#include "breeding/backdrop.h"
#include "breeding/evaluate.h"
#include "breeding/offspring.h"
#include "breeding/pedigree.h"
#include "breeding/recipe.h"
#include "breeding/vary.h"
#include "cuflame.h"
#include "flame/symmetry.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_TRIES = 64 };

/* The merit that ends the search. It is lowered with each try, since some parents and some
 * variations cannot do better. */
static const double CHILD_BAR = 0.6, BAR_LOWERING = 0.96;

/* Up to this strength a child is seen through its parent's camera, whatever it may change. */
static const double GENTLE = 0.3;

/* What the candidates for one new flame have in common. */
typedef struct Candidates Candidates;
struct Candidates {
    /* Makes one with its palette. It may set the next two. */
    Flame *(*make)(Candidates *candidates, cuflame_error *error);
    ViewOrigin view;
    double symmetry_chance;
    double bar;

    const Flame *mother, *father; /* both NULL for a random flame, and the father for a mutant */
    Licence licence;              /* zero but for cuflame_flame_mutate_within */
    Turn turn;
    cuflame_backdrop backdrop; /* that was asked for */
    bool on_paper;             /* unless a palette that is given decides */

    cuflame_breeding_options options;
    BreedContext context;
    cuflame_palettes *builtin;
    cuflame_device *device;
};

/* The xforms of symmetry have a weight of 1 each, and share the points evenly if the others
 * together have that too. A parent's own symmetry gives way. */
static bool add_symmetry(Candidates *candidates, Flame *flame)
{
    static const int KINDS[] = {-1, -1, 3, 4, 5, 6, -2, -3, -5};
    BreedContext *context = &candidates->context;
    int kind = candidates->options.symmetry, first = flame->xform_count;
    if (kind == 0 && !candidates->mother && context_allows(context, "linear") &&
        choose_chance(&context->random, candidates->symmetry_chance))
        kind = KINDS[choose_index(&context->random, COUNT_OF(KINDS))];
    if (kind == 0)
        return true;
    /* A final xform would bend it out of shape. */
    if (!candidates->mother && kind != 1)
        flame_remove_final(flame);
    for (int i = 0; candidates->mother && i < first; i++)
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

static bool names_palette(const cuflame_breeding_options *options)
{
    return options->palettes || options->palette_index > 0;
}

/* One that the options name, or else a built-in one that suits the backdrop. */
static bool add_palette(Candidates *candidates, Flame *flame, cuflame_error *error)
{
    const cuflame_breeding_options *options = &candidates->options;
    const cuflame_palettes *palettes = options->palettes ? options->palettes : candidates->builtin;
    Random *random = &candidates->context.random;
    if (!names_palette(options))
        return take_suitable_palette(flame, palettes, candidates->on_paper, random, error);
    int index = options->palette_index > 0 ? options->palette_index - 1
                                           : choose_index(random, cuflame_palettes_count(palettes));
    return cuflame_flame_set_palette(flame, palettes, index, error);
}

static Flame *kept_if(bool ok, Flame *flame)
{
    if (!ok)
        cuflame_flame_free(flame);
    return ok ? flame : NULL;
}

static Flame *make_random(Candidates *candidates, cuflame_error *error)
{
    Sketch sketch;
    if (!recipe_sketch(candidates->turn, &candidates->context, &sketch, error))
        return NULL;
    Flame *flame = sketch.flame;
    candidates->view = sketch.view;
    candidates->symmetry_chance = sketch.symmetry_chance;
    if (!add_palette(candidates, flame, error))
        return kept_if(false, flame);
    bool on_paper = candidates->backdrop == CUFLAME_BACKDROP_ANY ? palette_is_ink(&flame->palette)
                                                                 : candidates->on_paper;
    lay_backdrop(flame, on_paper, sketch.random);
    return kept_if(add_symmetry(candidates, flame) || fail_out_of_memory(error), flame);
}

static Flame *make_child(Candidates *candidates, cuflame_error *error)
{
    BreedContext *context = &candidates->context;
    Flame *flame = candidates->father
                       ? offspring_cross(candidates->mother, candidates->father, context)
                       : offspring_mutant(candidates->mother, context);
    if (!flame || !add_symmetry(candidates, flame))
        return kept_if(fail_out_of_memory(error), flame);
    remove_weightless(flame);
    bool recolors = names_palette(&candidates->options) ||
                    (!candidates->father && choose_chance(&context->random, 0.1));
    return kept_if(!recolors || add_palette(candidates, flame, error), flame);
}

static Flame *make_relative(Candidates *candidates, cuflame_error *error)
{
    Flame donor = {0};
    if (!add_palette(candidates, &donor, error))
        return NULL;
    Flame *flame =
        vary_flame(candidates->mother, candidates->licence, &donor.palette, &candidates->context);
    free(donor.palette.colors);
    if (!flame || !add_symmetry(candidates, flame))
        return kept_if(fail_out_of_memory(error), flame);
    if (candidates->options.symmetry != 0)
        remove_weightless(flame);
    return kept_if(!names_palette(&candidates->options) || add_palette(candidates, flame, error),
                   flame);
}

static bool score_candidate(Candidates *candidates, Flame *flame, double *merit,
                            cuflame_error *error)
{
    *merit = 0;
    if (!cuflame_flame_validate(flame, NULL))
        return true;
    if (!evaluate(candidates->device, flame, candidates->view, merit, error))
        return false;
    /* The parent's own shape passes, even in a view too close for the preview to show it. */
    unsigned aspects = candidates->licence.aspects;
    if (aspects && !(aspects & SHAPE_ASPECTS))
        *merit += CHILD_BAR / 2;
    return true;
}

static Flame *pick_best(Candidates *candidates, cuflame_error *error)
{
    Flame *best = NULL;
    double best_merit = 0, bar = candidates->bar;
    for (int attempt = 0; attempt < MOST_TRIES && best_merit < bar * pow(BAR_LOWERING, attempt);
         attempt++) {
        double merit = 0;
        Flame *flame = candidates->make(candidates, error);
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

/* Such as "Gnarl 3fa9c1". A child's tag takes the place of its mother's. */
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

/* Takes the options, and checks them and the parents. */
static bool prepare(Candidates *candidates, const cuflame_breeding_options *given,
                    cuflame_error *error)
{
    const cuflame_breeding_options *options = &candidates->options;
    if (given)
        candidates->options = *given;
    candidates->context = (BreedContext){random_stream(options->seed, 0), options->variations};
    if (options->symmetry < -SYMMETRY_MAX_ORDER || options->symmetry > SYMMETRY_MAX_ORDER)
        return fail(error, CUFLAME_BAD_INPUT, "a symmetry of %d is over the limit of %d",
                    options->symmetry, SYMMETRY_MAX_ORDER);
    if (candidates->mother) {
        candidates->view = VIEW_INHERITED;
        candidates->bar = CHILD_BAR;
        candidates->on_paper = lies_on_paper(candidates->mother);
    }
    return (!options->variations || check_variation_names(options->variations, error)) &&
           (!candidates->mother || cuflame_flame_validate(candidates->mother, error)) &&
           (!candidates->father || cuflame_flame_validate(candidates->father, error));
}

static Flame *breed(Candidates *candidates, cuflame_error *error)
{
    candidates->builtin = cuflame_palettes_builtin(error);
    candidates->device = candidates->builtin ? cuflame_device_open("cpu", 1, error) : NULL;
    Flame *flame = candidates->device ? pick_best(candidates, error) : NULL;
    if (flame) /* a parent's history and ids are not its child's */
        flame_forget_leftovers(flame);
    cuflame_device_free(candidates->device);
    cuflame_palettes_free(candidates->builtin);
    return kept_if(flame && tag_name(flame, candidates->options.seed, error) &&
                       (!candidates->mother ||
                        pedigree_write(flame, candidates->mother, candidates->father) ||
                        fail_out_of_memory(error)),
                   flame);
}

cuflame_flame *cuflame_flame_from_recipe(const char *recipe, cuflame_backdrop backdrop,
                                         const cuflame_breeding_options *options,
                                         cuflame_error *error)
{
    Candidates candidates = {.make = make_random, .backdrop = backdrop};
    if (!prepare(&candidates, options, error))
        return NULL;
    candidates.turn = recipe_choose(recipe, &candidates.options, error);
    if (!candidates.turn.recipe)
        return NULL;
    candidates.bar = candidates.turn.recipe->bar;
    candidates.on_paper =
        backdrop == CUFLAME_BACKDROP_LIGHT ||
        (backdrop == CUFLAME_BACKDROP_ANY &&
         choose_chance(&candidates.context.random, candidates.turn.recipe->paper_chance));
    return breed(&candidates, error);
}

cuflame_flame *cuflame_flame_random(const cuflame_breeding_options *options, cuflame_error *error)
{
    return cuflame_flame_from_recipe(NULL, CUFLAME_BACKDROP_ANY, options, error);
}

static Flame *breed_child(const Flame *mother, const Flame *father,
                          const cuflame_breeding_options *options, cuflame_error *error)
{
    Candidates candidates = {.make = make_child, .mother = mother, .father = father};
    return prepare(&candidates, options, error) ? breed(&candidates, error) : NULL;
}

cuflame_flame *cuflame_flame_mutate(const cuflame_flame *parent,
                                    const cuflame_breeding_options *options, cuflame_error *error)
{
    return breed_child(parent, NULL, options, error);
}

cuflame_flame *cuflame_flame_cross(const cuflame_flame *mother, const cuflame_flame *father,
                                   const cuflame_breeding_options *options, cuflame_error *error)
{
    return breed_child(mother, father, options, error);
}

cuflame_flame *cuflame_flame_mutate_within(const cuflame_flame *parent, double strength,
                                           unsigned aspects,
                                           const cuflame_breeding_options *options,
                                           cuflame_error *error)
{
    Candidates candidates = {
        .make = make_relative, .mother = parent, .licence = {strength, aspects}};
    if (!prepare(&candidates, options, error) ||
        !licence_narrow(&candidates.licence, parent, error))
        return NULL;
    aspects = candidates.licence.aspects;
    if (!(aspects & CUFLAME_MUTATE_CAMERA) || !(aspects & SHAPE_ASPECTS) || strength <= GENTLE)
        candidates.view = VIEW_KEPT;
    return breed(&candidates, error);
}
