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

static bool sketch_within(const Recipe *recipe, BreedContext *context, bool on_paper, int tries,
                          Sketch *sketch, cuflame_error *error)
{
    do {
        if (!sketch_begin(sketch, context, on_paper))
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

bool recipe_sketch(const Recipe *recipe, BreedContext *context, bool on_paper, Sketch *sketch,
                   cuflame_error *error)
{
    return sketch_within(recipe, context, on_paper, MOST_SKETCHES, sketch, error);
}

static bool goes_with(const Recipe *recipe, const cuflame_breeding_options *options,
                      cuflame_error *error)
{
    if (!recipe->takes_symmetry && options->symmetry != 0 && options->symmetry != 1)
        return fail(error, CUFLAME_BAD_INPUT,
                    "the recipe '%s' takes no symmetry, which would undo its construction",
                    recipe->name);
    BreedContext trial = {random_stream(0, 0), options->variations};
    Sketch sketch;
    if (!sketch_within(recipe, &trial, false, TRIAL_SKETCHES, &sketch, error))
        return false;
    cuflame_flame_free(sketch.flame);
    return true;
}

static const Recipe *take_turn(const cuflame_breeding_options *options, cuflame_error *error)
{
    const Recipe *possible[RECIPE_COUNT];
    uint64_t count = 0;
    for (const Recipe *recipe = RECIPES; recipe < RECIPES + RECIPE_COUNT; recipe++)
        if (goes_with(recipe, options, NULL))
            possible[count++] = recipe;
    /* "freeform" goes with any options. */
    if (count == 0)
        fail_out_of_memory(error);
    return count > 0 ? possible[options->seed % count] : NULL;
}

/* People write "Grand Julian" too. */
static void tidy_name(const char *typed, char name[NAME_SIZE])
{
    snprintf(name, NAME_SIZE, "%s", typed);
    for (char *letter = name; *letter; letter++)
        *letter = (char)(strchr(" _", *letter) ? '-' : tolower((unsigned char)*letter));
}

/* Of a name of two words, people remember one. */
static const char *nearest_name(const char *name)
{
    const char *guess = NULL;
    for (int i = 0; i < RECIPE_COUNT; i++)
        guess = cuflame_nearer_word(name, RECIPES[i].name, guess);
    for (int i = 0; !guess && strlen(name) > 2 && i < RECIPE_COUNT; i++)
        if (strstr(RECIPES[i].name, name) || strstr(name, RECIPES[i].name))
            guess = RECIPES[i].name;
    return guess;
}

const Recipe *recipe_choose(const char *typed, const cuflame_breeding_options *options,
                            cuflame_error *error)
{
    if (!typed)
        return take_turn(options, error);
    char name[NAME_SIZE];
    tidy_name(typed, name);
    for (const Recipe *recipe = RECIPES; recipe < RECIPES + RECIPE_COUNT; recipe++)
        if (strcmp(name, recipe->name) == 0)
            return goes_with(recipe, options, error) ? recipe : NULL;
    const char *guess = nearest_name(name);
    if (guess)
        fail(error, CUFLAME_BAD_INPUT, "there is no recipe called '%s'; did you mean '%s'?", typed,
             guess);
    else
        fail(error, CUFLAME_BAD_INPUT, "there is no recipe called '%s'", typed);
    return NULL;
}
