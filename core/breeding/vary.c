#include "breeding/vary.h"

#include "base/array.h"
#include "base/doubles.h"
#include "base/error.h"
#include "breeding/offspring.h"

typedef struct {
    Flame *flame;
    double strength;
    const Palette *other;
    BreedContext *context;
    Random *random;
} Change;

static bool is_free(const Flame *flame, int place)
{
    const Xform *xform = flame_xform(flame, place);
    return place >= flame->xform_count || (xform->weight > 0 && !gives_symmetry(xform));
}

/* From -strength to strength, but never so near to 0 that nothing is seen of it. */
static double choose_step(const Change *change)
{
    double size = change->strength * choose_between(change->random, 0.4, 1);
    return choose_chance(change->random, 0.5) ? size : -size;
}

/* An xform that takes most steps is applied many times in a row, and so is any change to it. */
static double tolerance_of(const Flame *flame, int place)
{
    if (place >= flame->xform_count)
        return 0.5;
    return clamp(2 * (1 - flame->xforms[place].weight / flame_total_weight(flame)), 0.05, 1);
}

/* The place of the xform that is to change most. A final xform blurs nothing, whatever it does. */
static int pick_place(const Change *change)
{
    const Flame *flame = change->flame;
    if (flame->final && choose_chance(change->random, 0.3))
        return flame->xform_count;
    return (int)(pick_xform(flame, change->random) - flame->xforms);
}

/* One xform moves by the full strength, and those that turn in a loop a little. */
static bool vary_affines(const Change *change)
{
    int lead = pick_place(change);
    for (int place = 0; place < flame_xforms_with_final(change->flame); place++) {
        Xform *xform = flame_place(change->flame, place);
        double strength = change->strength * tolerance_of(change->flame, place);
        if (place == lead)
            jolt(&xform->affine, change->random, 1.5 * strength);
        else if (is_free(change->flame, place) && xform->animate != 0)
            jolt(&xform->affine, change->random, 0.4 * strength);
        if (place == lead && !affine_equal(xform->post, AFFINE_IDENTITY))
            jolt(&xform->post, change->random, 0.5 * strength);
    }
    return true;
}

/* One xform takes a new variation, at the cost of those that it has. */
static bool vary_variations(const Change *change)
{
    int place = pick_place(change);
    Xform *xform = flame_place(change->flame, place);
    double tolerance = tolerance_of(change->flame, place);
    double share = fabs(choose_step(change)) * sqrt(change->strength) * tolerance;
    double total = 0;
    for (VariationUse *use = xform->uses; use < xform->uses + xform->use_count; use++) {
        if (use->stage == STAGE_MAIN) {
            total += fabs(use->weight);
            use->weight *= (1 - share) * pow(1.25, tolerance * choose_step(change));
        }
    }
    UseRecipe recipe = SPARE_XFORM.uses[0];
    recipe.weight.low = recipe.weight.high = share * (total > 0 ? total : 1);
    return generate_use(xform, &recipe, change->context);
}

/* A whole number above 1 mostly counts something, and so stays whole and above 1. The rest of those
 * that a variation declares whole are switches. */
static void vary_parameter(const Change *change, double *value, bool whole, double tolerance)
{
    double step = choose_step(change);
    if (fabs(*value) > 1 && *value == round(*value)) {
        double count =
            round(fabs(*value) * pow(1.6, step) + choose_between(change->random, -0.5, 0.5));
        *value = copysign(fmax(count, 2), *value);
    } else if (!whole) {
        *value = *value == 0 ? 0.1 * tolerance * step : *value * pow(1.5, sqrt(tolerance) * step);
    }
}

static bool is_tunable(const VariationUse *use, int param)
{
    return use->weight != 0 &&
           (!use->variation->params[param].whole || fabs(use->params[param]) > 1);
}

static bool can_be_tuned(const Xform *xform)
{
    for (const VariationUse *use = xform->uses; use < xform->uses + xform->use_count; use++)
        for (int p = 0; p < use->variation->param_count; p++)
            if (is_tunable(use, p))
                return true;
    return false;
}

static bool has_tunable(const Flame *flame, bool in_scaffold)
{
    for (int place = 0; place < flame_xforms_with_final(flame); place++) {
        const Xform *xform = flame_xform(flame, place);
        if (can_be_tuned(xform) && is_scaffold(xform) == in_scaffold)
            return true;
    }
    return false;
}

/* The scaffold's change only if there are no others. */
static bool vary_parameters(const Change *change)
{
    bool in_scaffold = !has_tunable(change->flame, false);
    for (int place = 0; place < flame_xforms_with_final(change->flame); place++) {
        Xform *xform = flame_place(change->flame, place);
        if (is_scaffold(xform) != in_scaffold)
            continue;
        for (VariationUse *use = xform->uses; use < xform->uses + xform->use_count; use++)
            for (int p = 0; p < use->variation->param_count; p++)
                if (is_tunable(use, p))
                    vary_parameter(change, &use->params[p], use->variation->params[p].whole,
                                   tolerance_of(change->flame, place));
    }
    return true;
}

static bool vary_weights(const Change *change)
{
    for (int place = 0; place < change->flame->xform_count; place++) {
        Xform *xform = flame_place(change->flame, place);
        if (!is_free(change->flame, place))
            continue;
        xform->weight *= pow(3, choose_step(change));
        for (int to = 0; to < xform->xaos_count; to++)
            xform->xaos[to] *= pow(2, choose_step(change));
    }
    return true;
}

static int count_free(const Flame *flame)
{
    int count = 0;
    for (int place = 0; place < flame->xform_count; place++)
        count += is_free(flame, place);
    return count;
}

/* A faint new xform is the only gentle change of structure. */
static bool vary_structure(const Change *change)
{
    Flame *flame = change->flame;
    if (choose_chance(change->random, change->strength - 0.3)) {
        if (count_free(flame) > 2 && choose_chance(change->random, 0.4)) {
            flame_remove_xform(flame, (int)(pick_xform(flame, change->random) - flame->xforms));
            return true;
        }
        return add_part(flame, flame_add_final(flame), &SPARE_FINAL, change->context);
    }
    double weight = 0.5 * change->strength * pick_xform(flame, change->random)->weight;
    weight = fmin(weight, 0.15 * change->strength * change->strength * flame_total_weight(flame));
    if (!add_part(flame, add_sibling(flame), &SPARE_XFORM, change->context))
        return false;
    flame->xforms[flame->xform_count - 1].weight *= weight;
    return true;
}

static bool vary_colors(const Change *change)
{
    for (int place = 0; place < change->flame->xform_count; place++) {
        Xform *xform = flame_place(change->flame, place);
        /* It turns back at the ends of the palette. */
        if (xform->color_speed != 0)
            xform->color = fabs(remainder(xform->color + 0.5 * choose_step(change), 2));
    }
    return true;
}

static bool vary_palette(const Change *change)
{
    Palette *palette = &change->flame->palette;
    /* Halfway between two palettes lies mud, so the middle is passed quickly. */
    double strength = change->strength, share = fmin(strength * (1 + strength), 1);
    for (int i = 0; i < palette->count; i++)
        palette->colors[i] = color_lerp(
            palette->colors[i], palette_lookup(change->other, (i + 0.5) / palette->count), share);
    return true;
}

static bool vary_camera(const Change *change)
{
    cuflame_camera *camera = &change->flame->camera;
    double height = camera->height / cuflame_camera_pixels_per_unit(camera);
    camera->center_x += 0.3 * height * choose_step(change);
    camera->center_y += 0.3 * height * choose_step(change);
    camera->scale *= pow(2, 0.5 * change->strength + 0.7 * choose_step(change));
    camera->rotate += 45 * choose_step(change);
    return true;
}

static bool has_parameters(const Flame *flame)
{
    return has_tunable(flame, false) || has_tunable(flame, true);
}

static bool has_weights(const Flame *flame)
{
    int weighted = 0;
    for (int i = 0; i < flame->xform_count; i++)
        weighted += flame->xforms[i].weight > 0;
    return weighted > 1 && count_free(flame) > 0;
}

static bool has_colors(const Flame *flame)
{
    for (int i = 0; i < flame->xform_count; i++)
        if (flame->xforms[i].weight > 0 && flame->xforms[i].color_speed != 0)
            return true;
    return false;
}

typedef struct {
    cuflame_mutation bit;
    bool (*vary)(const Change *change); /* fails only for want of memory */
    double odds;
    bool (*is_in)(const Flame *flame); /* NULL if every flame has it */
    const char *lack;
} Aspect;

static const Aspect ASPECTS[] = {
    {CUFLAME_MUTATE_AFFINES, vary_affines, 4},
    {CUFLAME_MUTATE_VARIATIONS, vary_variations, 2},
    {CUFLAME_MUTATE_PARAMETERS, vary_parameters, 2, has_parameters,
     "no variation of the flame has a parameter to tune"},
    {CUFLAME_MUTATE_WEIGHTS, vary_weights, 0.2, has_weights,
     "the flame has no two xforms to weigh against each other"},
    {CUFLAME_MUTATE_STRUCTURE, vary_structure, 1.5},
    {CUFLAME_MUTATE_COLORS, vary_colors, 2, has_colors, "no xform of the flame has a colour speed"},
    {CUFLAME_MUTATE_PALETTE, vary_palette, 1},
    {CUFLAME_MUTATE_CAMERA, vary_camera, 1}};

bool licence_narrow(Licence *licence, const Flame *parent, cuflame_error *error)
{
    if (!(licence->strength > 0 && licence->strength <= 1))
        return fail(error, CUFLAME_BAD_INPUT, "a strength is above 0 and up to 1, not %g",
                    licence->strength);
    if (licence->aspects == 0 || licence->aspects > CUFLAME_MUTATE_ANYTHING)
        return fail(error, CUFLAME_BAD_INPUT, "%u is no choice of what may change",
                    licence->aspects);
    for (const Aspect *aspect = ASPECTS; aspect < ASPECTS + COUNT_OF(ASPECTS); aspect++) {
        if (!(licence->aspects & aspect->bit) || !aspect->is_in || aspect->is_in(parent))
            continue;
        licence->aspects &= ~(unsigned)aspect->bit;
        if (licence->aspects == 0)
            return fail(error, CUFLAME_BAD_INPUT, "nothing that is named can change: %s",
                        aspect->lack);
    }
    return true;
}

static const Aspect *pick_aspect(unsigned aspects, Random *random)
{
    const Aspect *picked = NULL;
    double odds_so_far = 0;
    for (const Aspect *aspect = ASPECTS; aspect < ASPECTS + COUNT_OF(ASPECTS); aspect++) {
        if (!(aspects & aspect->bit))
            continue;
        odds_so_far += aspect->odds;
        if (choose_chance(random, aspect->odds / odds_so_far))
            picked = aspect;
    }
    return picked;
}

/* One change of shape, if the licence has any, and a second of any kind as often as it is strong.
 * The camera of a new shape is left to the framing. */
Flame *vary_flame(const Flame *parent, Licence licence, const Palette *other, BreedContext *context)
{
    Change change = {cuflame_flame_copy(parent), licence.strength, other, context,
                     &context->random};
    unsigned shapes = licence.aspects & SHAPE_ASPECTS;
    const Aspect *first = pick_aspect(shapes ? shapes : licence.aspects, change.random);
    unsigned rest =
        licence.aspects & ~(unsigned)(first->bit | (shapes ? CUFLAME_MUTATE_CAMERA : 0));
    const Aspect *second =
        choose_chance(change.random, licence.strength) ? pick_aspect(rest, change.random) : NULL;
    if (change.flame && first->vary(&change) && (!second || second->vary(&change)))
        return change.flame;
    cuflame_flame_free(change.flame);
    return NULL;
}
