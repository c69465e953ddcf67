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

static bool takes_two_values(const Variation *variation, int param)
{
    const Setting *first = stored_setting(variation, 0), *other;
    for (size_t i = 1; (other = stored_setting(variation, i)); i++)
        if (other->use.params[param] != first->use.params[param])
            return true;
    return false;
}

static bool is_listed_as_untried(const char *attribute)
{
    for (size_t i = 0; i < sizeof UNTRIED / sizeof *UNTRIED; i++)
        if (strcmp(attribute, UNTRIED[i]) == 0)
            return true;
    return false;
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
            if (!takes_two_values(variation, param) && !is_listed_as_untried(attribute)) {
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
        cmocka_unit_test(every_parameter_is_stored_in_more_than_one_setting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
