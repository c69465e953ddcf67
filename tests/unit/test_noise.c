/* The noises of weighting fields. test_weighting.c holds their patterns to JWildfire's. */
#define REAL_IS_DOUBLE 1
#include "program/noise.h"
#include "support/check.h"

#include <math.h>

static Weighting plain_weighting(WeightingType type)
{
    Weighting weighting = xform_default().weighting;
    weighting.type = type;
    weighting.weight_intensity = 1;
    return weighting;
}

static vec3 random_point(Random *random)
{
    real x = random_unit(random), y = random_unit(random), z = random_unit(random);
    return scaled(minus(xyz(x, y, z), xyz(0.5, 0.5, 0.5)), 40);
}

static void check_range(Weighting weighting)
{
    Noise noise = noise_of(&weighting);
    Range range = noise_range(&noise), seen = {HUGE_VAL, -HUGE_VAL};
    Random random = random_stream(2, 0);
    for (int i = 0; i < 2000; i++) {
        double value = noise_at(&noise, random_point(&random));
        assert_true(value >= range.low && value <= range.high);
        seen = (Range){fmin(seen.low, value), fmax(seen.high, value)};
    }
    assert_true(seen.high - seen.low > (range.high - range.low) / 8);
}

TEST(the_levels_span_every_noise)
{
    for (WeightingType type = WEIGHTING_CUBIC; type <= WEIGHTING_WHITE; type++)
        for (FractalSum sum = FRACTAL_FBM; sum <= FRACTAL_RIGID; sum++) {
            Weighting weighting = plain_weighting(type);
            weighting.fractal = sum;
            weighting.gain = type % 4 == 1 ? -0.6 : 0.5;
            check_range(weighting);
        }
    for (CellResult result = CELLS_VALUE; result <= CELLS_RATIO; result++)
        for (CellMetric metric = METRIC_EUCLIDEAN; metric <= METRIC_NATURAL; metric++) {
            Weighting weighting = plain_weighting(WEIGHTING_CELLULAR);
            weighting.cell_result = result;
            weighting.cell_metric = metric;
            check_range(weighting);
        }
}

static double cells_at(CellResult result, CellMetric metric, vec3 v)
{
    Weighting weighting = plain_weighting(WEIGHTING_CELLULAR);
    weighting.cell_result = result;
    weighting.cell_metric = metric;
    Noise noise = noise_of(&weighting);
    return noise_at(&noise, v) + 1;
}

TEST(cellular_noise_measures_to_the_two_nearest_sites)
{
    LatticePoint cell = lattice_at(xyz(3, -2, 1));
    vec3 offset = site_offset(1337, cell);
    assert_near(dot(offset, offset), 0.45 * 0.45, 1e-12);
    vec3 v = plus(plus(xyz(3, -2, 1), offset), xyz(0.01, -0.02, 0));
    assert_near(cells_at(CELLS_VALUE, METRIC_EUCLIDEAN, v) - 1, lattice_value(0, cell), 1e-12);
    for (CellMetric metric = METRIC_EUCLIDEAN; metric <= METRIC_NATURAL; metric++) {
        double nearest = (double[]){0.0005, 0.03, 0.0305}[metric];
        double second = cells_at(CELLS_SECOND, metric, v);
        assert_true(second > nearest);
        assert_near(cells_at(CELLS_NEAREST, metric, v), nearest, 1e-12);
        assert_near(cells_at(CELLS_SUM, metric, v), second + nearest, 1e-12);
        assert_near(cells_at(CELLS_DIFFERENCE, metric, v), second - nearest, 1e-12);
        assert_near(cells_at(CELLS_PRODUCT, metric, v), second * nearest, 1e-12);
        assert_near(cells_at(CELLS_RATIO, metric, v), nearest / second, 1e-12);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_levels_span_every_noise),
        cmocka_unit_test(cellular_noise_measures_to_the_two_nearest_sites),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
