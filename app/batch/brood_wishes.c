#include "brood_wishes.h"

#include "allocation.h"
#include "suggestion.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

static const double USUAL_STRENGTH = 0.5;

/* In the order of the bits of cuflame_mutation. */
static const char *const ASPECTS[] = {"affines", "variations", "parameters", "weights", "structure",
                                      "colors",  "palette",    "camera",     NULL};

#define ASPECT_LIST "affines, variations, parameters, weights, structure, colors, palette, camera"

/* Like an OptionParser, for one word. */
static char *add_aspect(const char *word, unsigned *aspects)
{
    Suggestion suggestion = {.typed = word};
    for (int i = 0; ASPECTS[i]; i++) {
        if (strcasecmp(strcasecmp(word, "colours") == 0 ? "colors" : word, ASPECTS[i]) == 0) {
            *aspects |= 1u << i;
            return NULL;
        }
        suggestion_consider(&suggestion, ASPECTS[i]);
    }
    return suggestion.word ? format_text("names such as '%s'", suggestion.word)
                           : copy_text("some of " ASPECT_LIST);
}

static char *parse_aspects(const Option *option, const char *text, void *field)
{
    (void)option;
    unsigned *aspects = field;
    *aspects = 0;
    char *words = copy_text(text), *rest = words, *expected = NULL;
    for (const char *word; !expected && (word = strtok_r(rest, ", ", &rest));)
        expected = add_aspect(word, aspects);
    free(words);
    return expected || *aspects ? expected : add_aspect("", aspects);
}

static char *parse_strength(const Option *option, const char *text, void *field)
{
    (void)option;
    return read_numbers(text, "", field, 1, DBL_MIN, 1) ? NULL
                                                        : copy_text("a number above 0 and up to 1");
}

const Option RANDOM_OPTIONS[] = {
    {"recipe", "NAME,...", "these families in turn (default: all)", .parse = parse_text,
     .offset = offsetof(RandomWishes, recipes)},
    {"backdrop", "any|dark|light", "light on a dark ground, or ink on paper (default: mostly dark)",
     .parse = parse_choice, .offset = offsetof(RandomWishes, backdrop)},
    {0}};

const Option MUTATION_OPTIONS[] = {
    {"strength", "S", "how far a child strays, from 0.1 for a near relative to 1",
     .parse = parse_strength, .offset = offsetof(MutationWishes, strength)},
    {"change", "A,B,...", "only these: " ASPECT_LIST, .parse = parse_aspects,
     .offset = offsetof(MutationWishes, aspects)},
    {0}};

void wishes_check(const RandomWishes *random, const MutationWishes *mutation, int parents_each,
                  const Command *command)
{
    if (parents_each != 0 && (random->recipes || random->backdrop != CUFLAME_BACKDROP_ANY))
        usage_error(command, "--%s is for 'random'", random->recipes ? "recipe" : "backdrop");
    if (parents_each != 1 && (mutation->aspects || mutation->strength > 0))
        usage_error(command, "--%s is for 'mutate'", mutation->aspects ? "change" : "strength");
}

/* The colours and the exposure have to suit a background that is given. */
static cuflame_backdrop backdrop_for(Color background)
{
    if (!background.given)
        return CUFLAME_BACKDROP_ANY;
    double mean = (background.rgb[0] + background.rgb[1] + background.rgb[2]) / 3;
    return mean > 0.5 ? CUFLAME_BACKDROP_LIGHT : CUFLAME_BACKDROP_DARK;
}

void wishes_apply(const RandomWishes *random, const MutationWishes *mutation, BroodPlan *plan)
{
    plan->recipes = random->recipes;
    plan->backdrop = random->backdrop != CUFLAME_BACKDROP_ANY
                         ? random->backdrop
                         : backdrop_for(plan->overrides->background);
    plan->strength = mutation->strength > 0 ? mutation->strength : USUAL_STRENGTH;
    plan->aspects = mutation->aspects        ? mutation->aspects
                    : mutation->strength > 0 ? CUFLAME_MUTATE_ANYTHING
                                             : 0;
}
