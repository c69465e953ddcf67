#include "breeding/recipe.h"

#include "base/array.h"
#include "base/error.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static const Recipe RECIPES[] = {
#define RECIPE(...) {__VA_ARGS__},
#include "breeding/recipes.def"
#undef RECIPE
};

static const char ALL_NAMES[] =
#define RECIPE(construction, name, ...) ", " name
#include "breeding/recipes.def"
#undef RECIPE
    ;

enum { RECIPE_COUNT = COUNT_OF(RECIPES), NAME_SIZE = 64 };

/* Which variations a sketch needs is known only once it is drawn. A recipe goes with a list of them
 * if one of so many sketches does; for a flame it then has all but no end of them. */
enum { TRIAL_SKETCHES = 100, MOST_SKETCHES = 100000 };

const char *cuflame_recipe_name(int index)
{
    return index >= 0 && index < RECIPE_COUNT ? RECIPES[index].name : NULL;
}

const char *cuflame_recipe_summary(int index)
{
    return index >= 0 && index < RECIPE_COUNT ? RECIPES[index].summary : NULL;
}

/* "Grand julian" for "grand-julian". */
static bool name_after(Flame *flame, const Recipe *recipe)
{
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%c%s", toupper((unsigned char)*recipe->name), recipe->name + 1);
    for (char *dash = name; (dash = strchr(dash, '-'));)
        *dash = ' ';
    return flame_set_name(flame, name);
}

static bool sketch_within(Turn turn, BreedContext *context, int tries, Sketch *sketch,
                          cuflame_error *error)
{
    const Recipe *recipe = turn.recipe;
    do {
        if (!sketch_begin(sketch, context, turn.round++))
            return fail_out_of_memory(error);
        recipe->construct(sketch);
        sketch->out_of_memory |= !name_after(sketch->flame, recipe);
        if (!sketch->lacking && !sketch->out_of_memory)
            return true;
        cuflame_flame_free(sketch->flame);
        if (sketch->out_of_memory)
            return fail_out_of_memory(error);
    } while (--tries > 0);
    return fail(error, CUFLAME_BAD_INPUT,
                "the recipe '%s' needs a variation that is not among those given, such as '%.*s'",
                recipe->name, (int)strcspn(sketch->lacking, ","), sketch->lacking);
}

bool recipe_sketch(Turn turn, BreedContext *context, Sketch *sketch, cuflame_error *error)
{
    return sketch_within(turn, context, MOST_SKETCHES, sketch, error);
}

static bool goes_with(const Recipe *recipe, const cuflame_breeding_options *options,
                      cuflame_error *error)
{
    if (!recipe->takes_symmetry && options->symmetry != 0 && options->symmetry != 1)
        return fail(error, CUFLAME_BAD_INPUT,
                    "the recipe '%s' takes no symmetry, which would blur it", recipe->name);
    BreedContext trial = {random_stream(0, 0), options->variations};
    Sketch sketch;
    if (!sketch_within((Turn){recipe}, &trial, TRIAL_SKETCHES, &sketch, error))
        return false;
    cuflame_flame_free(sketch.flame);
    return true;
}

/* People write "Grand Julian" too. */
static void tidy_name(const char *typed, int length, char name[NAME_SIZE])
{
    snprintf(name, NAME_SIZE, "%.*s", length, typed);
    for (char *letter = name; *letter; letter++)
        *letter = (char)(strchr(" _", *letter) ? '-' : tolower((unsigned char)*letter));
}

/* People also remember one word of a name, or what the recipe makes. */
static const char *nearest_name(const char *name)
{
    const char *guess = NULL;
    for (int i = 0; i < RECIPE_COUNT; i++)
        guess = cuflame_nearer_word(name, RECIPES[i].name, guess);
    for (int i = 0; !guess && strlen(name) > 2 && i < RECIPE_COUNT; i++)
        if (strstr(RECIPES[i].name, name) || strstr(name, RECIPES[i].name))
            guess = RECIPES[i].name;
    for (int i = 0; !guess && strlen(name) > 3 && i < RECIPE_COUNT; i++)
        if (strcasestr(RECIPES[i].summary, name))
            guess = RECIPES[i].name;
    return guess;
}

static const Recipe *find_recipe(const char *typed, int length, cuflame_error *error)
{
    char name[NAME_SIZE];
    tidy_name(typed, length, name);
    for (const Recipe *recipe = RECIPES; recipe < RECIPES + RECIPE_COUNT; recipe++)
        if (strcmp(name, recipe->name) == 0)
            return recipe;
    const char *guess = nearest_name(name);
    if (guess)
        fail(error, CUFLAME_BAD_INPUT, "there is no recipe called '%.*s'; did you mean '%s'?",
             length, typed, guess);
    else
        fail(error, CUFLAME_BAD_INPUT, "there is no recipe called '%.*s'; there are%s", length,
             typed, &ALL_NAMES[1]);
    return NULL;
}

static bool mark_named(const char *names, const cuflame_breeding_options *options,
                       bool named[RECIPE_COUNT], cuflame_error *error)
{
    while (*(names += strspn(names, ", "))) {
        int length = (int)strcspn(names, ",");
        while (names[length - 1] == ' ')
            length--;
        const Recipe *recipe = find_recipe(names, length, error);
        if (!recipe || (!named[recipe - RECIPES] && !goes_with(recipe, options, error)))
            return false;
        named[recipe - RECIPES] = true;
        names += length;
    }
    return true;
}

Turn recipe_choose(const char *names, const cuflame_breeding_options *options, cuflame_error *error)
{
    bool named[RECIPE_COUNT] = {0};
    if (names && !mark_named(names, options, named, error))
        return (Turn){0};
    const Recipe *possible[RECIPE_COUNT];
    uint64_t count = 0;
    for (int i = 0; i < RECIPE_COUNT; i++)
        if (names ? named[i] : goes_with(&RECIPES[i], options, NULL))
            possible[count++] = &RECIPES[i];
    if (count > 0)
        return (Turn){possible[options->seed % count], options->seed / count};
    if (names)
        fail(error, CUFLAME_BAD_INPUT, "the list of recipes is empty");
    else /* since "freeform" goes with any options */
        fail_out_of_memory(error);
    return (Turn){0};
}
