/* Flames from recipes, and mutation by a strength and within aspects. */
#include "cuflame.h"
#include "flame/flame.h"
#include "support/check.h"
#include "support/editing.h"
#include "support/parse.h"
#include "support/scene.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* No recipe has more, and successive seeds take them in turn. */
enum { MOST_CONSTRUCTIONS = 7 };

static Flame *from_recipe(const char *recipe, cuflame_backdrop backdrop, uint64_t seed)
{
    const cuflame_breeding_options options = {.seed = seed};
    Flame *flame;
    assert_ok(flame = cuflame_flame_from_recipe(recipe, backdrop, &options, &error));
    return flame;
}

/* Takes over the flame. */
static char *into_xml(Flame *flame)
{
    char *xml = xml_of(flame);
    cuflame_flame_free(flame);
    return xml;
}

static void assert_reads_back_and_shows(const char *xml)
{
    const cuflame_entry *entry = parse_bytes(xml, strlen(xml));
    assert_non_null(entry->flame);
    assert_string_equal(parsed_warnings(), "");
    char *again = xml_of(entry->flame);
    assert_string_equal(again, xml);
    free(again);
    cuflame_blank blank;
    assert_ok(cuflame_flame_explain_blank(entry->flame, NULL, &blank, &error));
    assert_string_equal(blank.message, "");
}

TEST(every_construction_gives_a_flame_that_reads_back_and_shows)
{
    for (int i = 0; cuflame_recipe_name(i); i++) {
        assert_non_null(cuflame_recipe_summary(i));
        for (uint64_t seed = 0; seed < MOST_CONSTRUCTIONS; seed++) {
            char *xml = into_xml(from_recipe(cuflame_recipe_name(i), CUFLAME_BACKDROP_ANY, seed));
            assert_reads_back_and_shows(xml);
            free(xml);
        }
    }
    assert_null(cuflame_recipe_name(-1));
    assert_null(cuflame_recipe_summary(1000));
}

TEST(every_recipe_repeats_on_either_backdrop)
{
    for (int i = 0; cuflame_recipe_name(i); i++) {
        cuflame_backdrop backdrop = i % 2 ? CUFLAME_BACKDROP_LIGHT : CUFLAME_BACKDROP_DARK;
        Flame *flame = from_recipe(cuflame_recipe_name(i), backdrop, 99);
        assert_int_equal(flame->tone.background[1] > 0.5, backdrop == CUFLAME_BACKDROP_LIGHT);
        char *first = into_xml(flame);
        char *second = into_xml(from_recipe(cuflame_recipe_name(i), backdrop, 99));
        assert_string_equal(first, second);
        free(first);
        free(second);
    }
}

TEST(a_recipe_keeps_to_the_given_variations_or_says_which_it_needs)
{
    const cuflame_breeding_options options = {.variations = "swirl"};
    for (int i = 0; cuflame_recipe_name(i); i++) {
        const char *name = cuflame_recipe_name(i);
        if (strcmp(name, "freeform") != 0)
            assert_refused(cuflame_flame_from_recipe(name, CUFLAME_BACKDROP_ANY, &options, &error),
                           "needs a variation");
    }
    Flame *flame = cuflame_flame_random(&options, NULL);
    for (int i = 0; i < flame_xforms_with_final(flame); i++)
        assert_string_equal(flame_xform(flame, i)->uses->variation->name, "swirl");
    cuflame_flame_free(flame);
}

TEST(a_plant_stands_upright_and_only_3d_tilts_the_camera)
{
    for (uint64_t seed = 0; seed < MOST_CONSTRUCTIONS; seed++) {
        Flame *plant = from_recipe("plant", CUFLAME_BACKDROP_ANY, seed);
        cuflame_point root = cuflame_camera_to_pixel(&plant->camera, (cuflame_point){0, 0});
        assert_near(plant->camera.rotate, 0, 0);
        assert_in_range(root.y, 0.6 * plant->camera.height, plant->camera.height);
        assert_false(camera_is_3d(&plant->camera));
        cuflame_flame_free(plant);
        Flame *deep = from_recipe("3d", CUFLAME_BACKDROP_ANY, seed);
        assert_true(deep->camera.pitch > 0.5 && deep->camera.perspective > 0);
        cuflame_flame_free(deep);
    }
}

static Flame *relative_of(const Flame *parent, double strength, unsigned aspects, uint64_t seed)
{
    const cuflame_breeding_options options = {.seed = seed};
    Flame *child;
    assert_ok(child = cuflame_flame_mutate_within(parent, strength, aspects, &options, &error));
    return child;
}

/* Two flames, and the aspects in which they were found to differ. */
typedef struct {
    const Flame *other;
    unsigned aspects;
} Comparison;

static unsigned aspect_of(const cuflame_number *number)
{
    const char *path = number->path;
    if (number->kind == CUFLAME_NUMBER_VARIATION)
        return CUFLAME_MUTATE_VARIATIONS;
    if (number->kind == CUFLAME_NUMBER_PARAMETER)
        return CUFLAME_MUTATE_PARAMETERS;
    if (strstr(path, ".coefs") || strstr(path, ".post"))
        return CUFLAME_MUTATE_AFFINES;
    if (strstr(path, ".weight") || strstr(path, ".chaos"))
        return CUFLAME_MUTATE_WEIGHTS;
    return strstr(path, ".color") ? CUFLAME_MUTATE_COLORS : CUFLAME_MUTATE_CAMERA;
}

static bool compare_number(void *user, const cuflame_number *number)
{
    Comparison *comparison = user;
    double other = (double)NAN;
    cuflame_flame_get(comparison->other, number->path, &other, NULL);
    if (number->kind != CUFLAME_NUMBER_DERIVED && other != number->value)
        comparison->aspects |= aspect_of(number);
    return true;
}

/* For a child that has all its parent's xforms. */
static unsigned differences(const Flame *parent, const Flame *child)
{
    Comparison comparison = {.other = child};
    assert_ok(cuflame_flame_list(parent, "", compare_number, &comparison, &error));
    if (flame_xforms_with_final(child) != flame_xforms_with_final(parent))
        comparison.aspects |= CUFLAME_MUTATE_STRUCTURE;
    size_t size = (size_t)parent->palette.count * sizeof(Color);
    if (memcmp(parent->palette.colors, child->palette.colors, size) != 0)
        comparison.aspects |= CUFLAME_MUTATE_PALETTE;
    return comparison.aspects;
}

TEST(each_aspect_changes_and_nothing_else_does)
{
    Flame *parent = from_recipe("grand-julian", CUFLAME_BACKDROP_DARK, 1);
    parent->density_factor = 2;
    for (unsigned aspect = 1; aspect < CUFLAME_MUTATE_ANYTHING; aspect *= 2) {
        for (uint64_t seed = 0; seed < 4; seed++) {
            /* A stronger change of structure may take an xform away, and so renumber the rest. */
            double strength = aspect == CUFLAME_MUTATE_STRUCTURE ? 0.3 : 0.9;
            Flame *child = relative_of(parent, strength, aspect, seed);
            assert_int_equal(differences(parent, child), aspect);
            cuflame_flame_free(child);
        }
    }
    cuflame_flame_free(parent);
}

static cuflame_image *small_picture(const Flame *flame)
{
    Flame small = *flame;
    cuflame_flame_shrink(&small, 64, 36, CUFLAME_THUMBNAIL_PLAIN, 200);
    cuflame_image *image = cuflame_image_new(64, 36, CUFLAME_RGB8, NULL);
    assert_ok(cuflame_render_develop(scene_run(&small, 1), &small.tone, image, &error));
    return image;
}

static double mean_distance(const Flame *parent, double strength)
{
    enum { CHILDREN = 8, SAMPLES = 3 * 64 * 36 };
    cuflame_image *original = small_picture(parent);
    double sum = 0;
    for (uint64_t seed = 0; seed < CHILDREN; seed++) {
        Flame *child = relative_of(parent, strength, CUFLAME_MUTATE_ANYTHING, seed);
        if (strength <= 0.3)
            assert_false(differences(parent, child) & CUFLAME_MUTATE_CAMERA);
        cuflame_image *image = small_picture(child);
        for (int i = 0; i < SAMPLES; i++)
            sum += abs(((uint8_t *)image->pixels)[i] - ((uint8_t *)original->pixels)[i]);
        cuflame_image_free(image);
        cuflame_flame_free(child);
    }
    cuflame_image_free(original);
    return sum / (CHILDREN * SAMPLES);
}

TEST(strength_orders_how_far_the_picture_strays)
{
    static const char *const RECIPES[] = {"grand-julian", "tiling", "plant"};
    for (int i = 0; i < 3; i++) {
        Flame *parent = from_recipe(RECIPES[i], CUFLAME_BACKDROP_DARK, 0);
        double near = mean_distance(parent, 0.05), middling = mean_distance(parent, 0.3);
        assert_true(near < middling && middling < mean_distance(parent, 1));
        cuflame_flame_free(parent);
    }
}

TEST(a_mutant_of_a_tiling_keeps_its_steps)
{
    Flame *parent = from_recipe("tiling", CUFLAME_BACKDROP_DARK, 0);
    for (uint64_t seed = 0; seed < 12; seed++) {
        Flame *child =
            cuflame_flame_mutate(parent, &(cuflame_breeding_options){.seed = seed}, NULL);
        for (int step = 0; step < 4; step++)
            assert_memory_equal(&child->xforms[step].affine, &parent->xforms[step].affine,
                                sizeof(Affine));
        cuflame_flame_free(child);
    }
    cuflame_flame_free(parent);
}

TEST(a_view_too_close_to_preview_can_be_recoloured)
{
    Flame *parent = from_recipe("classic", CUFLAME_BACKDROP_DARK, 0);
    parent->camera.scale *= 1e9;
    Flame *child = relative_of(parent, 1, CUFLAME_MUTATE_PALETTE, 0);
    assert_int_equal(differences(parent, child), CUFLAME_MUTATE_PALETTE);
    cuflame_flame_free(child);
    cuflame_flame_free(parent);
}

TEST(a_mutation_that_cannot_be_is_refused)
{
    const Flame *lone = parse_flame("", "<xform weight='1' blur='1' color_speed='0'/>");
    static const struct {
        double strength;
        unsigned aspects;
        const char *cause;
    } CASES[] = {{0, CUFLAME_MUTATE_ANYTHING, "strength"},
                 {1.5, CUFLAME_MUTATE_ANYTHING, "strength"},
                 {(double)NAN, CUFLAME_MUTATE_ANYTHING, "strength"},
                 {1, 0, "no choice"},
                 {1, CUFLAME_MUTATE_ANYTHING + 1, "no choice"},
                 {1, CUFLAME_MUTATE_PARAMETERS, "has a parameter"},
                 {1, CUFLAME_MUTATE_WEIGHTS, "no two xforms"},
                 {1, CUFLAME_MUTATE_COLORS, "colour speed"}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++)
        assert_refused(
            cuflame_flame_mutate_within(lone, CASES[i].strength, CASES[i].aspects, NULL, &error),
            CASES[i].cause);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_construction_gives_a_flame_that_reads_back_and_shows),
        cmocka_unit_test(every_recipe_repeats_on_either_backdrop),
        cmocka_unit_test(a_recipe_keeps_to_the_given_variations_or_says_which_it_needs),
        cmocka_unit_test(a_plant_stands_upright_and_only_3d_tilts_the_camera),
        cmocka_unit_test(each_aspect_changes_and_nothing_else_does),
        cmocka_unit_test(strength_orders_how_far_the_picture_strays),
        cmocka_unit_test(a_mutant_of_a_tiling_keeps_its_steps),
        cmocka_unit_test(a_view_too_close_to_preview_can_be_recoloured),
        cmocka_unit_test(a_mutation_that_cannot_be_is_refused),
    };
    return cmocka_run_group_tests(tests, scene_open, scene_close);
}
