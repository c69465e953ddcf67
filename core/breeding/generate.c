#include "breeding/generate.h"

#include "base/doubles.h"
#include "base/error.h"
#include "flame/affine.h"

#include <stdio.h>
#include <string.h>

static const char SEPARATORS[] = ", ";

/* Steps over the next name of a list. False at its end. */
static bool next_name(const char **list, char name[VARIATION_NAME_SIZE])
{
    *list += strspn(*list, SEPARATORS);
    size_t length = strcspn(*list, SEPARATORS);
    snprintf(name, VARIATION_NAME_SIZE, "%.*s", (int)length, *list);
    *list += length;
    return length > 0;
}

static bool fail_for_unknown(const char *name, cuflame_error *error)
{
    const char *guess = NULL;
    for (int i = 0; i < variation_count(); i++)
        guess = cuflame_nearer_word(name, variation_at(i)->name, guess);
    if (!guess)
        return fail(error, CUFLAME_BAD_INPUT, "there is no variation called '%s'", name);
    return fail(error, CUFLAME_BAD_INPUT, "there is no variation called '%s'; did you mean '%s'?",
                name, guess);
}

bool check_variation_names(const char *names, cuflame_error *error)
{
    char name[VARIATION_NAME_SIZE];
    int count = 0;
    for (; next_name(&names, name); count++)
        if (!variation_find(name))
            return fail_for_unknown(name, error);
    return count > 0 || fail(error, CUFLAME_BAD_INPUT, "the list of variations is empty");
}

bool context_allows(const BreedContext *context, const char *variation)
{
    char name[VARIATION_NAME_SIZE];
    for (const char *list = context->variations; list && next_name(&list, name);)
        if (strcasecmp(name, variation) == 0)
            return true;
    return !context->variations;
}

/* NULL if the context allows none. */
static const Variation *pick_variation(const char *choice, BreedContext *context)
{
    if (strcmp(choice, ANY_VARIATION) == 0)
        choice = context->variations ? context->variations : FAVOURITE_VARIATIONS;
    const Variation *picked = NULL;
    char name[VARIATION_NAME_SIZE];
    for (int seen = 0; next_name(&choice, name);)
        if (context_allows(context, name) && choose_index(&context->random, ++seen) == 0)
            picked = variation_find(name);
    return picked;
}

static const char BLUR[] = "gaussian_blur";

const char *context_lacks(BreedContext *context, const XformRecipe *recipe)
{
    for (int i = 0; i < RECIPE_USES && recipe->uses[i].choice; i++)
        if (!pick_variation(recipe->uses[i].choice, context))
            return recipe->uses[i].choice;
    return recipe->blur.high == 0 || context_allows(context, BLUR) ? NULL : BLUR;
}

static bool is_left_out(Interval interval)
{
    return interval.low == 0 && interval.high == 0 && interval.step == 0;
}

static double choose_or(Random *random, Interval interval, double usual)
{
    return is_left_out(interval) ? usual : choose_in(random, interval);
}

bool generate_use(Xform *xform, const UseRecipe *recipe, BreedContext *context)
{
    const Variation *variation = pick_variation(recipe->choice, context);
    Stage stage = recipe->is_post ? STAGE_POST : STAGE_MAIN;
    VariationUse *use = xform_find_use(xform, variation, stage);
    if (!use && !(use = xform_add_use(xform, variation, stage, 0)))
        return false;
    use->weight += choose_or(&context->random, recipe->weight, 1);
    /* Many variations do nothing with their defaults, and no recipe knows them all. */
    double spread = choose_factor(&context->random, 3);
    for (int p = 0; strcmp(recipe->choice, ANY_VARIATION) == 0 && p < variation->param_count; p++) {
        if (use->params[p] == 0 && !variation->params[p].whole)
            use->params[p] = choose_between(&context->random, -spread, spread);
    }
    for (int i = 0; i < RECIPE_PARAMS && recipe->params[i].name; i++) {
        int p = variation_find_param(variation, recipe->params[i].name);
        if (p >= 0)
            use->params[p] = choose_in(&context->random, recipe->params[i].value);
    }
    return true;
}

static Affine generate_map(const MapRecipe *recipe, Random *random)
{
    double size = choose_or(random, recipe->size, 1);
    double stretch = choose_or(random, recipe->stretch, 1);
    double x = choose_in(random, recipe->x);
    double y = choose_or(random, recipe->y, 0);
    double away = choose_in(random, recipe->away);
    double direction = choose_between(random, 0, 2 * M_PI);
    Affine map = {
        {size, 0, 0, size * stretch, x + away * cos(direction), y + away * sin(direction)}};
    return affine_turn(map, to_radians(choose_in(random, recipe->turn)));
}

bool generate_xform(Xform *xform, const XformRecipe *recipe, BreedContext *context)
{
    if (!xform)
        return false;
    Random *random = &context->random;
    xform->weight = choose_or(random, recipe->weight, 1);
    xform->color = choose_in(random, is_left_out(recipe->color) ? (Interval){0, 1} : recipe->color);
    xform->color_speed = choose_in(random, recipe->color_speed);
    xform->animate = !recipe->holds_still;
    xform->affine = generate_map(&recipe->affine, random);
    xform->post = generate_map(&recipe->post, random);
    if (recipe->blur.high > 0 &&
        !xform_add_use(xform, variation_find(BLUR), STAGE_PRE, choose_in(random, recipe->blur)))
        return false;
    for (int i = 0; i < RECIPE_USES && recipe->uses[i].choice; i++)
        if (!generate_use(xform, &recipe->uses[i], context))
            return false;
    return true;
}

void generate_colors(Flame *flame, Random *random)
{
    int end = choose_index(random, 2);
    for (int i = 0; i < flame->xform_count; i++) {
        double inwards = choose_between(random, 0, i < 2 ? 0.2 : 1);
        flame->xforms[i].color = (i + end) % 2 ? 1 - inwards : inwards;
    }
}
