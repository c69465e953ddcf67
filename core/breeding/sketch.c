#include "breeding/sketch.h"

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

bool sketch_check_variations(const char *names, cuflame_error *error)
{
    char name[VARIATION_NAME_SIZE];
    int count = 0;
    for (; next_name(&names, name); count++)
        if (!variation_find(name))
            return fail_for_unknown(name, error);
    return count > 0 || fail(error, CUFLAME_BAD_INPUT, "the list of variations is empty");
}

bool studio_allows(const Studio *studio, const char *variation)
{
    char name[VARIATION_NAME_SIZE];
    for (const char *list = studio->variations; list && next_name(&list, name);)
        if (strcasecmp(name, variation) == 0)
            return true;
    return !studio->variations;
}

/* NULL if the studio allows none. */
static const Variation *pick_variation(const char *choice, Studio *studio)
{
    if (strcmp(choice, ANY_VARIATION) == 0)
        choice = studio->variations ? studio->variations : FAVOURITE_VARIATIONS;
    const Variation *picked = NULL;
    char name[VARIATION_NAME_SIZE];
    for (int seen = 0; next_name(&choice, name);)
        if (studio_allows(studio, name) && roll_below(&studio->dice, ++seen) == 0)
            picked = variation_find(name);
    return picked;
}

static const char BLUR[] = "gaussian_blur";

static bool can_draw(const XformRecipe *recipe, Studio *studio)
{
    for (int i = 0; i < RECIPE_USES && recipe->uses[i].choice; i++)
        if (!pick_variation(recipe->uses[i].choice, studio))
            return false;
    return recipe->blur.high == 0 || studio_allows(studio, BLUR);
}

const Recipe *sketch_pick_recipe(Studio *studio)
{
    const Recipe *picked = NULL;
    double odds_so_far = 0;
    for (const Recipe *recipe = RECIPES; recipe < RECIPES + RECIPE_COUNT; recipe++) {
        bool possible = can_draw(&recipe->final, studio);
        for (int i = 0; i < RECIPE_XFORMS; i++)
            possible &= can_draw(&recipe->xforms[i], studio);
        odds_so_far += possible ? recipe->odds : 0;
        if (possible && roll_chance(&studio->dice, recipe->odds / odds_so_far))
            picked = recipe;
    }
    return picked;
}

static double roll_or_one(Random *dice, Span span)
{
    return span.low == 0 && span.high == 0 ? 1 : roll_span(dice, span);
}

bool sketch_use(Xform *xform, const UseRecipe *recipe, Studio *studio)
{
    const Variation *variation = pick_variation(recipe->choice, studio);
    VariationUse *use = xform_find_use(xform, variation, STAGE_MAIN);
    if (!use && !(use = xform_add_use(xform, variation, STAGE_MAIN, 0)))
        return false;
    use->weight += roll_or_one(&studio->dice, recipe->weight);
    /* Many variations do nothing with their defaults, and no recipe knows them all. */
    double spread = roll_factor(&studio->dice, 3);
    for (int p = 0; strcmp(recipe->choice, ANY_VARIATION) == 0 && p < variation->param_count; p++) {
        if (use->params[p] == 0 && !variation->params[p].whole)
            use->params[p] = roll(&studio->dice, -spread, spread);
    }
    for (int i = 0; i < RECIPE_PARAMS && recipe->params[i].name; i++) {
        int p = variation_find_param(variation, recipe->params[i].name);
        if (p >= 0)
            use->params[p] = roll_span(&studio->dice, recipe->params[i].value);
    }
    return true;
}

static Affine sketch_map(const MapRecipe *recipe, Random *dice)
{
    double size = roll_or_one(dice, recipe->size);
    double stretch = roll_or_one(dice, recipe->stretch);
    double x = roll_span(dice, recipe->x);
    double away = roll_span(dice, recipe->away);
    double direction = roll(dice, 0, 2 * M_PI);
    Affine map = {{size, 0, 0, size * stretch, x + away * cos(direction), away * sin(direction)}};
    return affine_turn(map, to_radians(roll_span(dice, recipe->turn)));
}

bool sketch_xform(Xform *xform, const XformRecipe *recipe, Studio *studio)
{
    if (!xform)
        return false;
    Random *dice = &studio->dice;
    xform->weight = roll_or_one(dice, recipe->weight);
    xform->color = roll(dice, 0, 1);
    xform->color_speed = roll_span(dice, recipe->color_speed);
    xform->animate = !recipe->holds_still;
    xform->affine = sketch_map(&recipe->affine, dice);
    xform->post = sketch_map(&recipe->post, dice);
    if (recipe->blur.high > 0 &&
        !xform_add_use(xform, variation_find(BLUR), STAGE_PRE, roll_span(dice, recipe->blur)))
        return false;
    for (int i = 0; i < RECIPE_USES && recipe->uses[i].choice; i++)
        if (!sketch_use(xform, &recipe->uses[i], studio))
            return false;
    return true;
}

void sketch_colors(Flame *flame, Random *dice)
{
    int end = roll_below(dice, 2);
    for (int i = 0; i < flame->xform_count; i++) {
        double inwards = roll(dice, 0, i < 2 ? 0.2 : 1);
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

Flame *sketch_flame(const Recipe *recipe, Studio *studio)
{
    Flame *flame = flame_new();
    bool ok = flame && flame_set_name(flame, recipe->name);
    for (int i = 0; ok && i < RECIPE_XFORMS && recipe->xforms[i].uses[0].choice; i++)
        for (int n = (int)roll_or_one(&studio->dice, recipe->xforms[i].count); ok && n > 0; n--)
            ok = sketch_xform(flame_add_xform(flame), &recipe->xforms[i], studio);
    if (ok && roll_chance(&studio->dice, recipe->final_chance))
        ok = sketch_xform(flame_add_final(flame), &recipe->final, studio);
    if (!ok) {
        cuflame_flame_free(flame);
        return NULL;
    }
    sketch_colors(flame, &studio->dice);
    set_up_camera(flame, recipe->reach);
    return flame;
}
