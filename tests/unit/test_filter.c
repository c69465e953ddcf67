/* The spatial filters' formulas, which look too alike in pictures to be told apart there. */
#include "develop/filter.h"
#include "support/check.h"

#include <math.h>

TEST(each_shape_has_its_known_values)
{
    const double sinc_half = 2 / M_PI;
    const struct {
        cuflame_filter shape;
        double support, at_zero, at_half, at_five_quarters;
    } known[] = {
        {CUFLAME_FILTER_GAUSSIAN, 1.5, 0.7978846, 0.4839414, 0.0350566},
        {CUFLAME_FILTER_HERMITE, 1, 1, 0.5, 0},
        {CUFLAME_FILTER_BOX, 0.5, 1, 1, 0},
        {CUFLAME_FILTER_TRIANGLE, 1, 1, 0.5, 0},
        {CUFLAME_FILTER_BELL, 1.5, 0.75, 0.5, 1.0 / 32},
        {CUFLAME_FILTER_BSPLINE, 2, 2.0 / 3, 23.0 / 48, 9.0 / 128},
        {CUFLAME_FILTER_MITCHELL, 2, 8.0 / 9, 77.0 / 144, -3.0 / 128},
        {CUFLAME_FILTER_BLACKMAN, 1, 1, 0.34 * sinc_half, -0.0119646},
        {CUFLAME_FILTER_CATROM, 2, 1, 9.0 / 16, -9.0 / 128},
        {CUFLAME_FILTER_HANNING, 1, 1, 0.5 * sinc_half, -0.0263697},
        {CUFLAME_FILTER_HAMMING, 1, 1, 0.54 * sinc_half, -0.0386651},
        {CUFLAME_FILTER_LANCZOS3, 3, 1, 0.5805276, -0.0980474},
        {CUFLAME_FILTER_LANCZOS2, 2, 1, 0.5160246, -0.0398654},
        {CUFLAME_FILTER_QUADRATIC, 1.5, 0.75, 0.5, 1.0 / 32},
    };
    assert_int_equal(sizeof known / sizeof known[0], CUFLAME_FILTER_QUADRATIC + 1);
    for (int i = 0; i <= CUFLAME_FILTER_QUADRATIC; i++) {
        assert_near(filter_support(known[i].shape), known[i].support, 0);
        assert_near(filter_value(known[i].shape, 0), known[i].at_zero, 1e-6);
        assert_near(filter_value(known[i].shape, 0.5), known[i].at_half, 1e-6);
        assert_near(filter_value(known[i].shape, 1.25), known[i].at_five_quarters, 1e-6);
        assert_near(filter_value(known[i].shape, -1.25), known[i].at_five_quarters, 1e-6);
    }
}

TEST(the_width_has_the_parity_of_the_supersampling)
{
    assert_int_equal(filter_width(&(cuflame_sampling){.supersample = 1, .filter_radius = 0.5}), 3);
    assert_int_equal(filter_width(&(cuflame_sampling){.supersample = 1, .filter_radius = 1}), 5);
    assert_int_equal(filter_width(&(cuflame_sampling){.supersample = 2, .filter_radius = 1}), 8);
    assert_int_equal(filter_width(&(cuflame_sampling){.supersample = 2, .filter_radius = 0}), 2);
}

TEST(weights_sum_to_one_however_narrow_the_filter)
{
    const double radii[] = {0, 1e-9, 0.05, 0.5, 2.3};
    for (int shape = 0; shape <= CUFLAME_FILTER_QUADRATIC; shape++)
        for (int supersample = 1; supersample <= 3; supersample++)
            for (size_t r = 0; r < sizeof radii / sizeof radii[0]; r++) {
                cuflame_sampling sampling = {.supersample = supersample,
                                             .filter = (cuflame_filter)shape,
                                             .filter_radius = radii[r]};
                float weights[64];
                filter_weights(&sampling, weights);
                double sum = 0;
                for (int i = 0; i < filter_width(&sampling); i++)
                    sum += (double)weights[i];
                assert_near(sum, 1, 1e-6);
            }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_shape_has_its_known_values),
        cmocka_unit_test(the_width_has_the_parity_of_the_supersampling),
        cmocka_unit_test(weights_sum_to_one_however_narrow_the_filter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
