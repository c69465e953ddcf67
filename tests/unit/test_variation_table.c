/* The variation table: its order, its names, and the numbers that it prepares. */
#include "support/check.h"
#include "variations/table.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef char Name[VARIATION_NAME_SIZE];

static void copy_in_upper_case(Name copy, const char *text)
{
    assert_true(strlen(text) < sizeof(Name));
    for (size_t i = 0; i <= strlen(text); i++)
        copy[i] = (char)toupper((unsigned char)text[i]);
}

static int compare_names(const void *a, const void *b)
{
    return strcasecmp(a, b);
}

TEST(names_are_sorted_and_found_in_any_letter_case)
{
    for (int i = 0; i < variation_count(); i++) {
        const Variation *variation = variation_at(i);
        Name shouted;
        copy_in_upper_case(shouted, variation->name);
        assert_true(i == 0 || strcasecmp(variation_at(i - 1)->name, variation->name) < 0);
        assert_ptr_equal(variation_find(variation->name), variation);
        assert_ptr_equal(variation_find(shouted), variation);
        assert_true(variation_index(variation) == i);
    }
}

TEST(other_names_are_not_found)
{
    const char *const names[] = {"", "a", "zzz", "linea", "linear ", "pre_linear", "julian_power"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        assert_null(variation_find(names[i]));
    assert_true(variation_find_param(variation_find("julian"), "julian_power") == -1);
    assert_true(variation_find_param(variation_find("linear"), "") == -1);
}

TEST(parameters_are_found_in_any_letter_case)
{
    for (int i = 0; i < variation_count(); i++) {
        const Variation *variation = variation_at(i);
        for (int k = 0; k < variation->param_count; k++) {
            Name shouted;
            copy_in_upper_case(shouted, variation->params[k].name);
            if (variation_find_param(variation, shouted) != k)
                fail_msg("%s has two parameters called %s", variation->name, shouted);
        }
    }
}

/* Weights and parameters are all attributes of the one <xform> element. */
TEST(no_attribute_has_two_meanings)
{
    Name *names = calloc((size_t)variation_count() * (VARIATION_MAX_PARAMS + 1), sizeof(Name));
    assert_non_null(names);
    size_t count = 0;
    for (int i = 0; i < variation_count(); i++) {
        const Variation *variation = variation_at(i);
        copy_in_upper_case(names[count++], variation->name);
        for (int k = 0; k < variation->param_count; k++)
            variation_param_attribute(variation, k, names[count++]);
    }
    qsort(names, count, sizeof(Name), compare_names);
    for (size_t i = 1; i < count; i++)
        if (compare_names(names[i - 1], names[i]) == 0)
            fail_msg("%s has two meanings", names[i]);
    free(names);
}

TEST(flam3_has_its_own_defaults)
{
    const Variation *rings2 = variation_find("rings2"), *curl = variation_find("curl");
    assert_near(variation_param_fallback(rings2, 0, FORMULAS_FLAM3), 0, 0);
    assert_near(variation_param_fallback(rings2, 0, FORMULAS_APOPHYSIS), 1, 0);
    assert_near(variation_param_fallback(curl, 0, FORMULAS_FLAM3), 1, 0);
}

TEST(whole_parameters_are_rounded_except_as_in_flam3)
{
    const Variation *cpow = variation_find("cpow");
    const double identity[6] = {1, 0, 0, 1, 0, 0}, params[] = {0.25, 0, 2.5};
    double numbers[16];
    assert_in_range(cpow->constant_count, 5, 16);

    variation_constants(cpow, 0.5, params, FORMULAS_FRACTORIUM, identity, numbers);
    assert_memory_equal(numbers, ((double[]){0.5, FORMULAS_FRACTORIUM, 0.25, 0, 3}),
                        sizeof(double[5]));
    variation_constants(cpow, 0.5, params, FORMULAS_FLAM3, identity, numbers);
    assert_memory_equal(numbers, ((double[]){0.5, FORMULAS_FLAM3, 0.25, 0, 2.5}),
                        sizeof(double[5]));
}

TEST(a_variation_has_neutral_values_just_if_it_blends_with_them)
{
    for (int i = 0; i < variation_count(); i++) {
        const Variation *variation = variation_at(i);
        bool has_neutral = false;
        for (int k = 0; k < variation->param_count; k++)
            has_neutral |= variation->params[k].has_neutral;
        if (has_neutral != !!(variation->traits & TRAIT_BLENDS_WITH_NEUTRAL))
            fail_msg("%s needs both NEUTRAL and BLENDS_WITH_NEUTRAL, or neither", variation->name);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_are_sorted_and_found_in_any_letter_case),
        cmocka_unit_test(other_names_are_not_found),
        cmocka_unit_test(parameters_are_found_in_any_letter_case),
        cmocka_unit_test(no_attribute_has_two_meanings),
        cmocka_unit_test(flam3_has_its_own_defaults),
        cmocka_unit_test(whole_parameters_are_rounded_except_as_in_flam3),
        cmocka_unit_test(a_variation_has_neutral_values_just_if_it_blends_with_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
