/* What holds for every path: of every field, and of every variation at every stage. */
#include "base/array.h"
#include "edit/use_names.h"
#include "flame/fields.h"
#include "support/check.h"
#include "support/editing.h"
#include "support/parse.h"

#include <ctype.h>
#include <stdio.h>

#define MOVING_XFORM                                                                            \
    "<xform weight='2' color='0.3' julian='0.5' julian_power='3' pre_blur='0.1' chaos='0.5 2' " \
    "coefs='0.6 0.2 -0.1 0.7 0.3 0.4'><motion motion_frequency='2' julian='0.1' color='0.2'/>"  \
    "</xform>"
#define TRACK(name)                                                                         \
    name "_enabled='true' " name "_point_count='2' " name "_x0='0' " name "_y0='0.5' " name \
         "_x1='10' " name "_y1='2' "

static const char *const SAMPLES[] = {
    "<flame red_curve='0 0 0.5 0.7 1 1'>" MOVING_XFORM PLAIN_XFORM
    "<finalxform spherical='1'/>" GREY_PALETTE "</flame>",

    "<flame version='Apophysis 7x' curves='0 0 1 0.2 0.4 1 1 1 1 1 1 1 0 0 1 0 0 1 1 1 1 1 1 1 "
    "0 0 1 0 0 1 1 1 1 1 1 1 0 0 1 0 0 1 1 1 1 1 1 1'>" MOVING_XFORM PLAIN_XFORM GREY_PALETTE
    "</flame>",

    "<flame version='JWildfire V8' sld_render_enabled='1' background='0.2 0.3 0.4'>" PLAIN_XFORM
        GREY_PALETTE "</flame>",

    "<jwf-flame rotate='30' cam_pitch='0.4' center='0.3 0.2' mixer_mode='RGB' " TRACK(
        "centreXCurve") TRACK("gammaCurve")
        TRACK("camZoomCurve") "><layer " TRACK(
            "weightCurve") "><xform weight='1' julian='1' julian_fx_priority='1' "
                           "julian#1#='0.5' " TRACK("xyCoeff20Curve") TRACK("julian_dist") TRACK(
                               "julian_amountCurve") "/>" PLAIN_XFORM
                                                     "<finalxform linear='1'/><finalxform "
                                                     "bubble='1'/>" GREY_PALETTE
                                                     "</layer><layer>" PLAIN_XFORM GREY_PALETTE
                                                     "</layer></jwf-flame>",
};

enum { MOST_NUMBERS = 2000 };

typedef struct {
    cuflame_number of[MOST_NUMBERS];
    int count;
} Numbers;

static bool keep(void *user, const cuflame_number *number)
{
    Numbers *numbers = user;
    assert_true(numbers->count < MOST_NUMBERS);
    numbers->of[numbers->count++] = *number;
    return true;
}

static void list(const Flame *flame, const char *part, Numbers *numbers)
{
    numbers->count = 0;
    assert_true(cuflame_flame_list(flame, part, keep, numbers, NULL));
}

static void expect(const Flame *flame, const char *path, double value, const char *after)
{
    double got = path_get(flame, path);
    if (!(fabs(got - value) <= 1e-12 * (1 + fabs(value))))
        fail_msg("after %s, %s is %.17g and not %.17g", after, path, got, value);
}

static Flame *sample(int index)
{
    const cuflame_entry *entry = parse_text("%s", SAMPLES[index]);
    assert_non_null(entry->flame);
    Flame *flame = cuflame_flame_copy(entry->flame);
    cuflame_palettes *palettes = cuflame_palettes_builtin(NULL);
    assert_true(cuflame_flame_set_palette(flame, palettes, 0, NULL));
    cuflame_palettes_free(palettes);
    return flame;
}

static void for_each_number(void (*check)(const Flame *flame, const cuflame_number *number))
{
    static Numbers numbers;
    for (int i = 0; i < COUNT_OF(SAMPLES); i++) {
        Flame *flame = sample(i);
        list(flame, NULL, &numbers);
        for (int n = 0; n < numbers.count; n++)
            check(flame, &numbers.of[n]);
        cuflame_flame_free(flame);
    }
}

static void check_described(const Flame *flame, const cuflame_number *listed)
{
    cuflame_number number;
    assert_true(cuflame_flame_describe(flame, listed->path, &number, NULL));
    assert_string_equal(number.path, listed->path);
    assert_true(number.value == listed->value && number.usual == listed->usual &&
                number.low == listed->low && number.high == listed->high &&
                number.kind == listed->kind && number.whole == listed->whole);
    assert_true(number.low <= number.value && number.value <= number.high);
    assert_true(number.low <= number.usual && number.usual <= number.high);
    char shouted[sizeof number.path];
    for (size_t i = 0; i < sizeof shouted; i++)
        shouted[i] = (char)toupper(listed->path[i]);
    assert_true(path_get(flame, shouted) == listed->value);
}

TEST(what_is_listed_is_found)
{
    for_each_number(check_described);
}

static void check_unchanged(const Flame *flame, const cuflame_number *number)
{
    Flame *copy = cuflame_flame_copy(flame);
    path_set(copy, number->path, number->value);
    const double wrong[] = {NAN, INFINITY, -INFINITY, nextafter(number->low, -INFINITY),
                            nextafter(number->high, INFINITY)};
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        cuflame_error error;
        assert_false(cuflame_flame_set(copy, number->path, wrong[i], &error));
        assert_has(error.message, number->path);
    }
    char *before = xml_of(flame), *after = xml_of(copy);
    assert_string_equal(before, after);
    free(before);
    free(after);
    cuflame_flame_free(copy);
}

TEST(a_set_that_fails_or_repeats_the_value_changes_nothing)
{
    for_each_number(check_unchanged);
}

static bool has(const char *path, const char *word)
{
    return strstr(path, word) != NULL;
}

static bool is_of_a_map(const char *path)
{
    return strcasestr(path, "coefs.") || strcasestr(path, "post.") || has(path, ".turn") ||
           has(path, ".size");
}

/* The numbers that are views of each other, and the switches that docs/paths.md names. */
static bool may_follow(const cuflame_number *set_one, const cuflame_number *other)
{
    const char *path = set_one->path;
    bool is_view = set_one->kind == CUFLAME_NUMBER_DERIVED || other->kind == CUFLAME_NUMBER_DERIVED;
    return (is_view && is_of_a_map(path) && is_of_a_map(other->path)) ||
           (has(path, "background_") && has(other->path, "background")) ||
           strcmp(path, "frame") == 0 || strcmp(path, "renderer") == 0 || has(path, ".formulas");
}

static double another_value(const cuflame_number *number)
{
    double step = number->whole ? 1 : 0.125;
    return number->value + (number->value + step <= number->high ? step : -step);
}

static void check_set(const Flame *flame, const cuflame_number *number)
{
    static Numbers numbers;
    const char *path = number->path;
    bool is_fixed = strcmp(path, "layer.0.visible") == 0 ||
                    (strcmp(path, "renderer") == 0 && flame->further_layers > 0);
    Flame *copy = cuflame_flame_copy(flame);
    double value = another_value(number);
    if (is_fixed) {
        assert_false(cuflame_flame_set(copy, path, value, NULL));
        value = number->value;
    }
    path_set(copy, path, value);
    expect(copy, path, value, path);
    list(flame, NULL, &numbers);
    for (const cuflame_number *other = numbers.of; other < numbers.of + numbers.count; other++)
        if (strcmp(other->path, path) != 0 && !may_follow(number, other))
            expect(copy, other->path, other->value, path);
    const Flame *again = read_back(copy);
    list(copy, NULL, &numbers);
    for (const cuflame_number *other = numbers.of; other < numbers.of + numbers.count; other++)
        expect(again, other->path, has(other->path, "palette.") ? other->usual : other->value,
               path);
    cuflame_flame_free(copy);
}

TEST(a_set_changes_its_number_alone_and_survives_the_file)
{
    for_each_number(check_set);
}

static bool is_listed(const Numbers *numbers, const char *lead, const Field *field)
{
    char path[NAME_SIZE];
    size_t length = (size_t)snprintf(path, sizeof path, "%s%s", lead, field->name);
    int items = 0;
    for (const cuflame_number *at = numbers->of; at < numbers->of + numbers->count; at++)
        items += at->kind == CUFLAME_NUMBER_FIELD && strncmp(at->path, path, length) == 0 &&
                 (!at->path[length] || at->path[length] == '.');
    assert_true(items == 0 || items == field->count);
    return items > 0;
}

TEST(each_field_that_applies_is_listed)
{
    static Numbers numbers;
    const Field *const tables[] = {FLAME_FIELDS, LAYER_FIELDS, XFORM_FIELDS, NULL};
    const char *const leads[] = {"", "layer.0.", "xform.0."};
    for (int i = 0; i < COUNT_OF(SAMPLES); i++) {
        Flame *flame = sample(i);
        list(flame, "", &numbers);
        for (int t = 0; tables[t]; t++)
            for (const Field *field = tables[t]; field->name; field++)
                assert_int_equal(is_listed(&numbers, leads[t], field),
                                 field_applies(field, flame->is_jwildfires));
        cuflame_flame_free(flame);
    }
}

static const char *path_in_xform(const char *name, const char *rest)
{
    static char path[2 * NAME_SIZE];
    snprintf(path, sizeof path, "xform.0.%s%s", name, rest);
    return path;
}

/* What the reader makes of the name alone, under the same formulas. */
static void check_as_read(const Flame *flame, const char *name, const VariationUse *added)
{
    const Field *formulas = field_named(XFORM_FIELDS, "formulas");
    const cuflame_entry *entry = parse_text(
        "<flame version='cuflame' renderer='%s'><xform weight='1' formulas='%s' %s='1'/>%s</flame>",
        flame->is_jwildfires ? "jwildfire" : "flam3", formulas->words[flame->xforms->formulas],
        name, GREY_PALETTE);
    const VariationUse *read = entry->flame ? entry->flame->xforms->uses : NULL;
    bool is_same = read && uses_are_alike(read, added);
    for (int i = 0; is_same && i < added->variation->param_count; i++)
        is_same = read->params[i] == added->params[i];
    if (!is_same)
        fail_msg("%s is not as the reader has it: %s", name, entry->error ? entry->error : "");
}

/* Two uses, the second without weight, and every number of both with a value of its own. */
static void check_variation(const Flame *plain, const Variation *variation, Stage stage)
{
    static Numbers numbers;
    Flame *flame = cuflame_flame_copy(plain);
    const Part whole = part_whole(flame), part = part_at(&whole, PART_XFORM, 0);
    const Spelling name = spell_use(&part, (UseName){variation, stage, false}, 0);
    assert_true(path_get(flame, path_in_xform(name.text, "")) == 0);
    if (variation->text_count > 0 && variation->texts->holds_flame) {
        assert_false(cuflame_flame_set(flame, path_in_xform(name.text, ""), 1, NULL));
        cuflame_flame_free(flame);
        return;
    }
    path_set(flame, path_in_xform(name.text, ""), 0.75);
    path_set(flame, path_in_xform(name.text, "#1"), 0);
    assert_int_equal(flame->xforms->use_count, 2);
    assert_ptr_equal(flame->xforms->uses->variation, variation);
    check_as_read(flame, name.text, flame->xforms->uses);

    list(flame, "xform.0", &numbers);
    int params = 0;
    for (cuflame_number *at = numbers.of; at < numbers.of + numbers.count; at++)
        if (at->kind == CUFLAME_NUMBER_PARAMETER) {
            double step = ++params / 1024.0;
            at->value += at->value + step <= at->high ? step : -step;
            path_set(flame, at->path, at->value);
        }
    for (int i = 0; i < variation->param_count; i++)
        params -= flame->is_jwildfires || !variation->params[i].only_in_jwildfire ? 2 : 0;
    assert_int_equal(params, 0);
    const Flame *again = read_back(flame);
    for (const cuflame_number *at = numbers.of; at < numbers.of + numbers.count; at++)
        if (at->kind == CUFLAME_NUMBER_VARIATION || at->kind == CUFLAME_NUMBER_PARAMETER) {
            expect(flame, at->path, at->value, name.text);
            expect(again, at->path, at->value, name.text);
        }
    assert_true(cuflame_flame_remove(flame, path_in_xform(name.text, ""), NULL));
    assert_true(flame->xforms->use_count == 1 && flame->xforms->uses->weight == 0);
    cuflame_flame_free(flame);
}

TEST(each_variation_can_be_added_set_written_and_removed)
{
    for (int is_jwildfires = 0; is_jwildfires < 2; is_jwildfires++) {
        Flame *plain = cuflame_flame_blank(NULL);
        path_set(plain, "renderer", is_jwildfires);
        path_set(plain, "xform.0.formulas", is_jwildfires ? FORMULAS_JWILDFIRE : FORMULAS_FLAM3);
        assert_true(cuflame_flame_remove(plain, "xform.0.linear", NULL));
        for (int i = 0; i < variation_count(); i++)
            for (Stage stage = STAGE_PRE; stage <= STAGE_POST; stage++)
                check_variation(plain, variation_at(i), stage);
        cuflame_flame_free(plain);
    }
}

/* These are the names that a program gets from the library, and offers to its user. */
TEST(the_names_of_the_variation_table_are_paths)
{
    Flame *flame = cuflame_flame_blank(NULL);
    assert_true(cuflame_flame_remove(flame, "xform.0.linear", NULL));
    cuflame_variation_info variation;
    cuflame_parameter_info parameter;
    for (int i = 0; cuflame_variation_describe(i, &variation); i++) {
        if (strcmp(variation.family, "subflames") == 0)
            continue;
        path_set(flame, path_in_xform(variation.name, ""), 1);
        for (int p = 0; cuflame_parameter_describe(i, p, &parameter); p++)
            if (!variation_at(i)->params[p].only_in_jwildfire)
                assert_true(path_get(flame, path_in_xform(parameter.attribute, "")) ==
                            flame->xforms->uses->params[p]);
        assert_true(cuflame_flame_remove(flame, path_in_xform(variation.name, ""), NULL));
    }
    cuflame_flame_free(flame);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_listed_is_found),
        cmocka_unit_test(a_set_that_fails_or_repeats_the_value_changes_nothing),
        cmocka_unit_test(a_set_changes_its_number_alone_and_survives_the_file),
        cmocka_unit_test(each_field_that_applies_is_listed),
        cmocka_unit_test(each_variation_can_be_added_set_written_and_removed),
        cmocka_unit_test(the_names_of_the_variation_table_are_paths),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
