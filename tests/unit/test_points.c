/* Holds every variation, in settings that reach its modes and branches, to the points that the
 * reference programs' own code gives. test_apophysis.c does so for Apophysis. */
#include "support/check.h"
#include "support/points.h"

#include <string.h>

/* The parameters that points cannot try. docs/reference-pictures.md gives the reasons. */
static const char *const UNTRIED[] = {
    "Circle_Rand_density", "coth_spiral_a",           "crackle_distort",
    "dc_perlin_range",     "dc_perlin_select_centre", "dc_perlin_select_range",
};

static void check_as_read_and_as_written(PointFile file)
{
    check_points(file, false);
    check_points(file, true);
}

TEST(xforms_give_the_points_that_flam3_gives)
{
    check_as_read_and_as_written(OF_FLAM3);
}

TEST(xforms_give_the_points_that_fractorium_gives)
{
    check_as_read_and_as_written(OF_FRACTORIUM);
}

TEST(other_editors_get_the_points_of_its_compatible_mode)
{
    check_as_read_and_as_written(OF_COMPATIBLE_MODE);
}

TEST(xforms_give_the_points_that_jwildfire_gives)
{
    check_as_read_and_as_written(OF_JWILDFIRE);
}

TEST(defaults_are_jwildfires)
{
    check_jwildfire_defaults();
}

TEST(the_writer_spells_parameters_as_jwildfire_does)
{
    check_jwildfire_spellings();
}

/* 0, 1 or 2 for any more, in JWildfire's settings or else in those of the other programs. */
static int count_values(const Variation *variation, int param, bool in_jwildfire)
{
    const Setting *first = NULL, *other;
    for (size_t i = 0; (other = stored_setting(variation, i)); i++) {
        if (ARE_JWILDFIRES((int)other->formulas) != in_jwildfire)
            continue;
        first = first ? first : other;
        if (other->use.params[param] != first->use.params[param])
            return 2;
    }
    return first != NULL;
}

static bool lacks_values(const Variation *variation, int param)
{
    const VariationParam *described = &variation->params[param];
    if (variation->traits & TRAIT_OF_JWILDFIRE || described->only_in_jwildfire)
        return count_values(variation, param, true) < 2;
    return count_values(variation, param, false) < 2 ||
           (count_values(variation, param, true) == 1 && !described->not_in_jwildfire);
}

static bool is_listed_as_untried(const char *attribute)
{
    for (size_t i = 0; i < sizeof UNTRIED / sizeof *UNTRIED; i++)
        if (strcmp(attribute, UNTRIED[i]) == 0)
            return true;
    return is_stated_as_untried(attribute);
}

/* Any parameter may choose a mode, not only a whole one. */
TEST(every_parameter_is_stored_in_more_than_one_setting)
{
    int lacking = 0;
    for (int i = 0; i < variation_count(); i++) {
        const Variation *variation = variation_at(i);
        for (int param = 0; param < variation->param_count; param++) {
            char attribute[VARIATION_NAME_SIZE];
            variation_param_attribute(variation, param, attribute);
            if (lacks_values(variation, param) && !is_listed_as_untried(attribute)) {
                print_error("%s needs points at another value\n", attribute);
                lacking++;
            }
        }
    }
    assert_int_equal(lacking, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(xforms_give_the_points_that_flam3_gives),
        cmocka_unit_test(xforms_give_the_points_that_fractorium_gives),
        cmocka_unit_test(other_editors_get_the_points_of_its_compatible_mode),
        cmocka_unit_test(xforms_give_the_points_that_jwildfire_gives),
        cmocka_unit_test(defaults_are_jwildfires),
        cmocka_unit_test(the_writer_spells_parameters_as_jwildfire_does),
        cmocka_unit_test(every_parameter_is_stored_in_more_than_one_setting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
