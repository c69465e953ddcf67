/* The complex maths that variations share, in single precision, against the C library's double. */
#include "support/check.h"

#include "variations/shared/cyclic.h"
#include "variations/shared/focal_coordinates.h"
#include "variations/shared/hyperbolic.h"
#include "variations/shared/jacobi.h"
#include "variations/shared/powers.h"
#include "variations/shared/roots.h"

#include <complex.h>
#include <math.h>

/* Every quadrant, and the places where the textbook forms cancel: next to the x axis. */
static const vec3 POINTS[] = {{0.3f, 0.4f, 0},   {-1.7f, 0.9f, 0}, {-0.2f, -2.5f, 0},
                              {3.1f, -0.6f, 0},  {0.5f, 1e-4f, 0}, {-0.5f, -1e-4f, 0},
                              {-2.0f, 1e-4f, 0}, {2.0f, -1e-4f, 0}};
enum { POINT_COUNT = sizeof POINTS / sizeof POINTS[0] };

static double complex exact(vec3 v)
{
    return (double)v.x + (double)v.y * (double complex)I;
}

#define assert_agrees(actual, expected) \
    assert_near(cabs(exact(actual) - (expected)), 0, 3e-6 * (1 + cabs(expected)))

TEST(elementary_functions_take_the_principal_branch)
{
    for (int i = 0; i < POINT_COUNT; i++) {
        vec3 v = POINTS[i];
        double complex z = exact(v);
        assert_agrees(c_square(v), z * z);
        assert_agrees(c_reciprocal(v), 1 / z);
        assert_agrees(c_div(v, POINTS[1]), z / exact(POINTS[1]));
        assert_agrees(c_sqrt(v), csqrt(z));
        assert_agrees(c_exp(v), cexp(z));
        assert_agrees(c_log(v), clog(z));
        assert_agrees(c_pow(v, -1.5f), cpow(z, -1.5));
        assert_agrees(c_sin(v), csin(z));
        assert_agrees(c_cos(v), ccos(z));
        assert_agrees(c_sinh(v), csinh(z));
        assert_agrees(c_cosh(v), ccosh(z));
    }
}

TEST(elliptic_coordinates_are_the_area_cosine)
{
    for (int i = 0; i < POINT_COUNT; i++) {
        assert_agrees(to_elliptic(POINTS[i]), cacosh(exact(POINTS[i])));
        assert_near((double)hyperbola_of(POINTS[i]), creal(casin(exact(POINTS[i]))), 1e-6);
    }
}

TEST(bipolar_coordinates_lead_back)
{
    for (int i = 0; i < POINT_COUNT; i++) {
        vec3 b = to_bipolar(POINTS[i]);
        assert_agrees(from_bipolar(b.x, b.y), exact(POINTS[i]));
    }
}

TEST(the_ball_moves_its_equator_as_the_disc_does)
{
    vec3 target = {0.3f, -0.5f, 0};
    assert_agrees(disc_shift(c_number(0, 0), target), exact(target));
    for (int i = 0; i < POINT_COUNT; i++) {
        vec3 v = POINTS[i];
        assert_agrees(ball_shift(v, norm2(v), target, 1), exact(disc_shift(v, target)));
    }
}

/* The integral of the first kind, by the midpoint rule. */
static double elliptic_integral(double amplitude, double m)
{
    const int steps = 2000;
    double sum = 0;
    for (int i = 0; i < steps; i++)
        sum += 1 / sqrt(1 - m * pow(sin(amplitude * (i + 0.5) / steps), 2));
    return sum * amplitude / steps;
}

TEST(jacobi_functions_invert_the_elliptic_integral)
{
    const double amplitude = 0.7;
    for (int quarters = -4; quarters <= 8; quarters++) {
        double m = quarters / 4.0;
        real ladder[JACOBI_LADDER];
        jacobi_ladder(ladder, (real)(1 - m));
        Jacobi values = jacobi_at((real)elliptic_integral(amplitude, m), ladder);
        assert_near((double)values.sn, sin(amplitude), 2e-5);
        assert_near((double)values.cn, cos(amplitude), 2e-5);
        assert_near((double)values.dn, sqrt(1 - m * pow(sin(amplitude), 2)), 2e-5);
    }
}

TEST(roots_are_counted_to_their_period)
{
    assert_near((double)root_count(-3), 3, 0);
    assert_near((double)root_count(2.5f), 5, 0);
    assert_near((double)root_count(0.125f), 1, 0);
    assert_near((double)root_count(0), 32767, 0);
    assert_near((double)root_count(1e9f), 32767, 0);
}

TEST(cyclic_parameters_keep_both_ends)
{
    assert_near((double)cyclic(2, 0, 2), 2, 0);
    assert_near((double)cyclic(0, 0, 2), 0, 0);
    assert_near((double)cyclic(4.5f, 0, 2), 0.5, 0);
    assert_near((double)cyclic(-0.5f, 0, 2), 1.5, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(elementary_functions_take_the_principal_branch),
        cmocka_unit_test(elliptic_coordinates_are_the_area_cosine),
        cmocka_unit_test(bipolar_coordinates_lead_back),
        cmocka_unit_test(the_ball_moves_its_equator_as_the_disc_does),
        cmocka_unit_test(jacobi_functions_invert_the_elliptic_integral),
        cmocka_unit_test(roots_are_counted_to_their_period),
        cmocka_unit_test(cyclic_parameters_keep_both_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
