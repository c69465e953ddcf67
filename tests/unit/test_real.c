/* The single-precision maths against the C library in double, and its helpers at their edges. */
#include "kernel/real.h"
#include "support/check.h"

#include <float.h>
#include <math.h>

enum { SAMPLES = 20000 };

typedef struct {
    const char *name;
    float (*ours)(float);
    double (*exact)(double);
    float low, high;
} Function;

/* The kernel's functions must be inlined, so each gets a twin that has an address. */
#define ADDRESSABLE(name)               \
    static float single_##name(float x) \
    {                                   \
        return r_##name(x);             \
    }
ADDRESSABLE(sin)
ADDRESSABLE(cos)
ADDRESSABLE(tan)
ADDRESSABLE(asin)
ADDRESSABLE(acos)
ADDRESSABLE(atan)
ADDRESSABLE(exp)
ADDRESSABLE(exp2)
ADDRESSABLE(log)
ADDRESSABLE(log2)
ADDRESSABLE(sinh)
ADDRESSABLE(cosh)
ADDRESSABLE(tanh)

#define FUNCTION(name) #name, single_##name, name

static const Function FUNCTIONS[] = {
    {FUNCTION(sin), -7, 7},       {FUNCTION(sin), -1e4f, 1e4f},
    {FUNCTION(sin), 1e-30f, 1},   {FUNCTION(cos), -7, 7},
    {FUNCTION(cos), -1e4f, 1e4f}, {FUNCTION(tan), -7, 7},
    {FUNCTION(asin), -1, 1},      {FUNCTION(acos), -1, 1},
    {FUNCTION(atan), -10, 10},    {FUNCTION(atan), 1e-30f, 1e30f},
    {FUNCTION(exp), -87, 88},     {FUNCTION(exp), -1, 1},
    {FUNCTION(exp2), -126, 127},  {FUNCTION(log), FLT_MIN, FLT_MAX},
    {FUNCTION(log), 0.5f, 2},     {FUNCTION(log2), FLT_MIN, FLT_MAX},
    {FUNCTION(sinh), -88, 88},    {FUNCTION(sinh), 1e-30f, 2},
    {FUNCTION(sinh), -1, 1},      {FUNCTION(cosh), -88, 88},
    {FUNCTION(tanh), -12, 12},    {FUNCTION(tanh), 1e-30f, 1e30f},
};

/* Evenly spaced, or in even ratios if the range is positive. */
static float sample(float low, float high, int index)
{
    double share = (index + 0.5) / SAMPLES, from = low, to = high;
    return (float)(from > 0 ? from * pow(to / from, share) : from + share * (to - from));
}

/* The promise: a few units in the last place of the result, or of the argument. */
static double allowed_error(double (*exact)(double), double x)
{
    const double few_units = 4 * (double)FLT_EPSILON;
    double shifted = fabs(exact(x * (1 - few_units)) - exact(x));
    return few_units * fabs(exact(x)) + shifted;
}

TEST(functions_of_one_argument_are_good_to_a_few_units)
{
    for (size_t row = 0; row < sizeof FUNCTIONS / sizeof *FUNCTIONS; row++) {
        const Function *f = &FUNCTIONS[row];
        for (int i = 0; i < SAMPLES; i++) {
            double x = sample(f->low, f->high, i), ours = f->ours((float)x);
            if (!(fabs(ours - f->exact(x)) <= allowed_error(f->exact, x)))
                fail_msg("%s(%.9g) is %.9g, not %.9g", f->name, x, ours, f->exact(x));
        }
    }
}

TEST(nan_passes_through_every_function)
{
    for (size_t row = 0; row < sizeof FUNCTIONS / sizeof *FUNCTIONS; row++)
        if (!isnan(FUNCTIONS[row].ours(NAN)))
            fail_msg("%s loses NaN", FUNCTIONS[row].name);
    assert_true(isnan(r_atan2(NAN, 1)) && isnan(r_atan2(1, NAN)));
    assert_true(isnan(r_pow(NAN, 2)) && isnan(r_pow(2, NAN)));
    assert_true(isnan(r_fmod(NAN, 1)) && isnan(r_fmod(1, NAN)));
}

TEST(sine_and_cosine_stay_bounded_however_large_the_angle)
{
    for (int i = 0; i < SAMPLES; i++) {
        float angle = sample(1, FLT_MAX, i);
        assert_near(r_sin(angle), 0, 1 + 2e-7);
        assert_near(r_cos(angle), 0, 1 + 2e-7);
    }
    assert_true(r_sin(0) == 0);
    assert_true(isnan(r_sin(INFINITY)) && isnan(r_cos(-INFINITY)));
}

TEST(atan2_is_right_in_every_direction_and_at_every_scale)
{
    const double golden_angle = 2.399963229728653;
    for (int i = 0; i < SAMPLES; i++) {
        double angle = i * golden_angle, radius = sample(1e-30f, 1e30f, i);
        float x = (float)(radius * cos(angle)), y = (float)(radius * sin(angle));
        assert_near(r_atan2(y, x), atan2((double)y, (double)x), 5e-7);
    }
}

TEST(atan2_on_the_axes)
{
    assert_true(r_atan2(0, 0) == 0 && r_atan2(0, 1) == 0);
    assert_true(r_atan2(0, -1) == PI && r_atan2(-0.0f, -1) == -PI);
    assert_true(r_atan2(1, 0) == PI / 2 && r_atan2(-1, 0) == -PI / 2);
    assert_true(r_atan(INFINITY) == PI / 2 && r_atan2(1, INFINITY) == 0);
}

TEST(inverse_sine_and_cosine_end_at_one)
{
    assert_true(r_asin(1) == PI / 2 && r_asin(-1) == -PI / 2);
    assert_true(r_acos(1) == 0 && r_acos(-1) == PI);
    assert_true(isnan(r_asin(1.001f)) && isnan(r_acos(-1.001f)));
}

TEST(exponentials_run_out_to_zero_and_infinity)
{
    assert_true(r_exp(0) == 1 && r_exp2(10) == 1024);
    assert_true(r_exp(-200) == 0 && r_exp(-INFINITY) == 0);
    assert_true(r_exp(200) == INFINITY && r_exp(INFINITY) == INFINITY);
    assert_true(r_sinh(-200) == -INFINITY && r_cosh(-200) == INFINITY);
    assert_true(r_tanh(INFINITY) == 1 && r_tanh(-200) == -1);
}

TEST(logarithms_at_the_ends_of_their_domain)
{
    assert_true(r_log(1) == 0 && r_log2(1024) == 10);
    assert_true(r_log(0) == -INFINITY && r_log(-0.0f) == -INFINITY);
    assert_true(r_log(INFINITY) == INFINITY);
    assert_true(isnan(r_log(-1)) && isnan(r_log(-INFINITY)));
    assert_true(r_log2(FLT_TRUE_MIN) <= -126);
}

TEST(powers_lose_no_more_than_their_logarithm_does)
{
    for (int i = 0; i < SAMPLES; i++) {
        float base = sample(1e-6f, 1e6f, i), exponent = sample(-6, 6, i * 7919 % SAMPLES);
        double exact = pow((double)base, (double)exponent);
        double tolerance = 4 * (double)FLT_EPSILON * exact * (1 + fabs(log(exact)));
        assert_near(r_powr(base, exponent), exact, tolerance);
        assert_near(r_pow(base, exponent), exact, tolerance);
    }
}

TEST(powers_of_zero_infinity_and_negative_bases)
{
    assert_true(r_powr(0, 0) == 1 && r_powr(INFINITY, 0) == 1);
    assert_true(r_powr(0, 0.5f) == 0 && r_powr(0, -0.5f) == INFINITY);
    assert_true(r_powr(INFINITY, -1) == 0 && r_powr(INFINITY, 1) == INFINITY);
    assert_true(r_pow(-2, 3) == -8 && r_pow(-2, -2) == 0.25f && r_pow(-2, 0) == 1);
    assert_true(isnan(r_pow(-2, 0.5f)));
}

TEST(a_remainder_has_the_sign_of_the_dividend)
{
    assert_true(r_fmod(5.5f, 2) == 1.5f && r_fmod(5.5f, -2) == 1.5f);
    assert_true(r_fmod(-5.5f, 2) == -1.5f && r_fmod(6, 2) == 0);
    assert_true(isnan(r_fmod(1, 0)));
}

TEST(rounding_and_parity)
{
    assert_true(r_round(2.5f) == 3 && r_round(-2.5f) == -3 && r_round(2.4f) == 2);
    assert_true(r_fract(-0.25f) == 0.75f);
    assert_true(r_is_odd(-3) && r_is_odd(16777215) && !r_is_odd(-4) && !r_is_odd(1e30f));
    assert_true(r_sign(-3) == -1 && r_sign(0) == 0 && r_sign(1e-30f) == 1);
}

TEST(guards_give_a_usable_number_for_any_input)
{
    assert_true(r_clamp(NAN, -1, 1) == -1 && r_clamp(INFINITY, -1, 1) == 1);
    assert_true(r_nonzero(0) > 0 && r_nonzero(-1e-30f) == -1e-30f);
    assert_true(r_to_int(-2.9f) == -2);
    assert_true(r_to_int(INFINITY) > 2000000000 && r_to_int(-1e30f) < -2000000000);
    assert_true(r_to_int(NAN) == r_to_int(-INFINITY));
}

TEST(an_index_is_out_of_range_for_all_but_small_positive_numbers)
{
    assert_true(r_to_index(0) == 0 && r_to_index(-0.0f) == 0 && r_to_index(0.99f) == 0);
    assert_true(r_to_index(7.5f) == 7 && r_to_index(8388607.5f) == 8388607);
    const float outside[] = {-1e-30f, -0.5f, -3, 8388608, 1e30f, INFINITY, -INFINITY, NAN, -NAN};
    for (size_t i = 0; i < sizeof outside / sizeof *outside; i++)
        assert_true(r_to_index(outside[i]) >= 8388608);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(functions_of_one_argument_are_good_to_a_few_units),
        cmocka_unit_test(nan_passes_through_every_function),
        cmocka_unit_test(sine_and_cosine_stay_bounded_however_large_the_angle),
        cmocka_unit_test(atan2_is_right_in_every_direction_and_at_every_scale),
        cmocka_unit_test(atan2_on_the_axes),
        cmocka_unit_test(inverse_sine_and_cosine_end_at_one),
        cmocka_unit_test(exponentials_run_out_to_zero_and_infinity),
        cmocka_unit_test(logarithms_at_the_ends_of_their_domain),
        cmocka_unit_test(powers_lose_no_more_than_their_logarithm_does),
        cmocka_unit_test(powers_of_zero_infinity_and_negative_bases),
        cmocka_unit_test(a_remainder_has_the_sign_of_the_dividend),
        cmocka_unit_test(rounding_and_parity),
        cmocka_unit_test(guards_give_a_usable_number_for_any_input),
        cmocka_unit_test(an_index_is_out_of_range_for_all_but_small_positive_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
