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

static bool can_generate(const XformRecipe *recipe, BreedContext *context)
{
    for (int i = 0; i < RECIPE_USES && recipe->uses[i].choice; i++)
        if (!pick_variation(recipe->uses[i].choice, context))
            return false;
    return recipe->blur.high == 0 || context_allows(context, BLUR);
}

const Recipe *pick_recipe(BreedContext *context)
{
    const Recipe *picked = NULL;
    double odds_so_far = 0;
    for (const Recipe *recipe = RECIPES; recipe < RECIPES + RECIPE_COUNT; recipe++) {
        bool possible = can_generate(&recipe->final, context);
        for (int i = 0; i < RECIPE_XFORMS; i++)
            possible &= can_generate(&recipe->xforms[i], context);
        odds_so_far += possible ? recipe->odds : 0;
        if (possible && choose_chance(&context->random, recipe->odds / odds_so_far))
            picked = recipe;
    }
    return picked;
}

static double choose_or_one(Random *random, Interval interval)
{
    return interval.low == 0 && interval.high == 0 ? 1 : choose_in(random, interval);
}

bool generate_use(Xform *xform, const UseRecipe *recipe, BreedContext *context)
{
    const Variation *variation = pick_variation(recipe->choice, context);
    VariationUse *use = xform_find_use(xform, variation, STAGE_MAIN);
    if (!use && !(use = xform_add_use(xform, variation, STAGE_MAIN, 0)))
        return false;
    use->weight += choose_or_one(&context->random, recipe->weight);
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
    double size = choose_or_one(random, recipe->size);
    double stretch = choose_or_one(random, recipe->stretch);
    double x = choose_in(random, recipe->x);
    double away = choose_in(random, recipe->away);
    double direction = choose_between(random, 0, 2 * M_PI);
    Affine map = {{size, 0, 0, size * stretch, x + away * cos(direction), away * sin(direction)}};
    return affine_turn(map, to_radians(choose_in(random, recipe->turn)));
}

bool generate_xform(Xform *xform, const XformRecipe *recipe, BreedContext *context)
{
    if (!xform)
        return false;
    Random *random = &context->random;
    xform->weight = choose_or_one(random, recipe->weight);
    xform->color = choose_between(random, 0, 1);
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

static void set_up_camera(Flame *flame, double reach)
{
    flame->camera.width = 1920;
    flame->camera.height = 1080;
    flame->camera.scale = flame->camera.height / (2 * (reach > 0 ? reach : 1));
    flame->sampling.quality = 1000;
    flame->sampling.supersample = 2;
    flame->sampling.estimator_radius = 5;
    flame->sampling.estimator_curve = 0.5;
    flame->tone.gamma = 3;
    flame->tone.gamma_threshold = 0.02;
    flame->tone.highlight_power = 1;
    flame->palette.linear = true;
}

Flame *generate_flame(const Recipe *recipe, BreedContext *context)
{
    Flame *flame = flame_new();
    bool ok = flame && flame_set_name(flame, recipe->name);
    for (int i = 0; ok && i < RECIPE_XFORMS && recipe->xforms[i].uses[0].choice; i++)
        for (int n = (int)choose_or_one(&context->random, recipe->xforms[i].count); ok && n > 0;
             n--)
            ok = generate_xform(flame_add_xform(flame), &recipe->xforms[i], context);
    if (ok && choose_chance(&context->random, recipe->final_chance))
        ok = generate_xform(flame_add_final(flame), &recipe->final, context);
    if (!ok) {
        cuflame_flame_free(flame);
        return NULL;
    }
    generate_colors(flame, &context->random);
    set_up_camera(flame, recipe->reach);
    return flame;
}
