/* The double-precision maths of the vector loops, against the C library in long double. */
#define REAL_IS_DOUBLE 1
#define DOUBLE_ON_VECTORS
#include "kernel/real.h"
#include "support/check.h"

#include <float.h>
#include <math.h>

enum { SAMPLES = 20000 };

static const double FEW_UNITS = 4 * DBL_EPSILON;

/* Evenly spaced, or in even ratios if the range is positive. */
static double spaced(double low, double high, int index)
{
    double share = (index + 0.5) / SAMPLES;
    return low > 0 ? exp(r_lerp(log(low), log(high), share)) : r_lerp(low, high, share);
}

/* The promise: a few units in the last place of the result, or of the argument. */
static void check(const char *name, long double (*exact)(long double), double x, double ours)
{
    long double right = exact((long double)x), units = (long double)FEW_UNITS;
    long double shifted = exact((long double)x * (1 - units));
    if (!(fabsl((long double)ours - right) <= units * fabsl(right) + fabsl(shifted - right)))
        fail_msg("%s(%.17g) is %.17g, not %.17Lg", name, x, ours, right);
}

#define CHECK_RANGE(name, low, high)                                                 \
    for (int i = 0; i < SAMPLES; i++)                                                \
        check(#name, name##l, spaced(low, high, i), r_##name(spaced(low, high, i))); \
    assert_true(isnan(r_##name((double)NAN)))

TEST(circular_functions_are_good_to_a_few_units)
{
    CHECK_RANGE(sin, -7, 7);
    CHECK_RANGE(sin, 1e-300, 1);
    CHECK_RANGE(cos, -7, 7);
    CHECK_RANGE(tan, -7, 7);
    CHECK_RANGE(asin, -1, 1);
    CHECK_RANGE(acos, -1, 1);
    CHECK_RANGE(atan, -10, 10);
    CHECK_RANGE(atan, 1e-300, 1e300);
}

TEST(exponentials_and_logarithms_are_good_to_a_few_units)
{
    CHECK_RANGE(exp, -700, 709);
    CHECK_RANGE(exp, -1, 1);
    CHECK_RANGE(log, DBL_TRUE_MIN, 1e308);
    CHECK_RANGE(log, 0.5, 2);
    CHECK_RANGE(sinh, -700, 700);
    CHECK_RANGE(sinh, 1e-300, 2);
    CHECK_RANGE(sinh, -1, 1);
    CHECK_RANGE(cosh, -700, 700);
    CHECK_RANGE(tanh, -25, 25);
}

TEST(the_sine_of_a_huge_angle_keeps_its_digits_and_its_bounds)
{
    for (int i = 0; i < SAMPLES; i++) {
        double angle = spaced(1, 1e15, i);
        assert_near(r_sin(angle), sin(angle), FEW_UNITS);
        assert_near(r_cos(angle), cos(angle), FEW_UNITS);
        assert_near(r_sin(spaced(1e15, 1e308, i)), 0, 1 + FEW_UNITS);
    }
    assert_true(r_sin(0) == 0 && r_cos(0) == 1 && r_sin(PI / 2) == 1 && isnan(r_sin(HUGE_VAL)));
}

TEST(atan2_is_right_in_every_direction_and_on_the_axes)
{
    for (int i = 0; i < SAMPLES; i++) {
        double radius = spaced(1e-300, 1e300, i), x = radius * cos(i), y = radius * sin(i);
        assert_near(r_atan2(y, x), atan2(y, x), FEW_UNITS);
    }
    const double axes[] = {0.0, -0.0, 1, -1};
    for (int i = 0; i < 16; i++)
        assert_near(r_atan2(axes[i / 4], axes[i % 4]), atan2(axes[i / 4], axes[i % 4]), 0);
    assert_true(r_atan(HUGE_VAL) == PI / 2 && isnan(r_atan2(1, (double)NAN)));
}

TEST(powers_lose_no_more_than_their_logarithm_does)
{
    for (int i = 0; i < SAMPLES; i++) {
        double base = spaced(1e-30, 1e30, i), exponent = spaced(-6, 6, i * 7919 % SAMPLES);
        double exact = pow(base, exponent);
        assert_near(r_pow(base, exponent), exact, FEW_UNITS * exact * (1 + fabs(log(exact))));
    }
    assert_true(r_pow(-2, 3) == -8 && r_pow(0, 0) == 1 && isnan(r_pow(-2, 0.5)));
    assert_true(r_powr(0, 0.5) == 0 && r_powr(0, -0.5) == HUGE_VAL);
}

TEST(the_ends_of_the_range_are_those_of_a_double)
{
    assert_true(r_exp2(-1074) == DBL_TRUE_MIN && r_exp2(-1076) == 0 && r_exp(-HUGE_VAL) == 0);
    assert_true(r_exp2(1023.5) < HUGE_VAL && r_exp2(1024) == HUGE_VAL);
    assert_true(r_log2(DBL_TRUE_MIN) == -1074 && r_log2(DBL_MAX) == 1024 && r_log(1) == 0);
    assert_true(r_log(0) == -HUGE_VAL && r_log(HUGE_VAL) == HUGE_VAL && isnan(r_log(-1)));
}

TEST(a_remainder_is_exact)
{
    const double divisors[] = {0.1, -3, TAU, 2147483647};
    for (int i = 0; i < SAMPLES; i++) {
        double divisor = divisors[i % 4], x = spaced(1e-3, 1e29, i) * (i % 3 ? 1 : -1);
        assert_near(r_fmod(x, divisor), fmod(x, divisor), 0);
        double below_a_multiple = nextafter(i * divisor, 0);
        assert_near(r_fmod(below_a_multiple, divisor), fmod(below_a_multiple, divisor), 0);
    }
    assert_true(isnan(r_fmod(1, 0)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(circular_functions_are_good_to_a_few_units),
        cmocka_unit_test(exponentials_and_logarithms_are_good_to_a_few_units),
        cmocka_unit_test(the_sine_of_a_huge_angle_keeps_its_digits_and_its_bounds),
        cmocka_unit_test(atan2_is_right_in_every_direction_and_on_the_axes),
        cmocka_unit_test(powers_lose_no_more_than_their_logarithm_does),
        cmocka_unit_test(the_ends_of_the_range_are_those_of_a_double),
        cmocka_unit_test(a_remainder_is_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
