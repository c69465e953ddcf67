/* The batched Jacobi SVD and the all-pairs minimum, on each device. */
#include "device/device.h"
#include "kernel/random.h"
#include "support/devices.h"
#include "support/scene.h"

#include <float.h>
#include <math.h>

enum { BATCH = 3000 }; /* not a whole number of blocks or tasks */

static Svd3 decomposed(Device *device, Matrix3 matrix)
{
    Svd3 svd;
    assert_ok(device->ops->decompose(device, &matrix, 1, &svd, &error));
    return svd;
}

static void assert_orthonormal(const Matrix3 *m)
{
    for (int i = 0; i < 3; i++)
        for (int j = 0; j < 3; j++)
            assert_near(m->at[i][0] * m->at[j][0] + m->at[i][1] * m->at[j][1] +
                            m->at[i][2] * m->at[j][2],
                        i == j, 1e-14);
}

static void assert_decomposes(const Matrix3 *matrix, const Svd3 *svd)
{
    assert_true(svd->values[0] >= svd->values[1] && svd->values[1] >= svd->values[2] &&
                svd->values[2] >= 0);
    assert_orthonormal(&svd->left);
    assert_orthonormal(&svd->right);
    for (int i = 0; i < 9; i++) {
        double entry = 0;
        for (int k = 0; k < 3; k++)
            entry += svd->left.at[k][i / 3] * svd->values[k] * svd->right.at[k][i % 3];
        assert_near(entry, matrix->at[i / 3][i % 3], 1e-14 * svd->values[0]);
    }
}

DEVICE_TEST(known_singular_values)
{
    const double golden = (1 + sqrt(5)) / 2;
    const struct {
        Matrix3 matrix;
        double values[3];
    } cases[] = {
        {{{{1, 0, 0}, {0, -3, 0}, {0, 0, 2}}}, {3, 2, 1}},
        {{{{1, 1, 0}, {0, 1, 0}, {0, 0, 1}}}, {golden, 1, 1 / golden}},
        {{{{3, 2, 2}, {2, 3, -2}, {0, 0, 0}}}, {5, 3, 0}},
        {{{{2, -1, 0}, {-1, 2, -1}, {0, -1, 2}}}, {2 + M_SQRT2, 2, 2 - M_SQRT2}},
        {{{{0}}}, {0, 0, 0}},
        {{{{0, 1, 0}, {0, 0, 1}, {1, 0, 0}}}, {1, 1, 1}},
        {{{{2, -1, 2}, {2, 2, -1}, {-1, 2, 2}}}, {3, 3, 3}},
        {{{{2, 1, 1}, {1, 2, 1}, {1, 1, 2}}}, {4, 1, 1}},
        {{{{1, 1, 1}, {1, 1, 1}, {1, 1, 1}}}, {3, 0, 0}},
        {{{{0, 1, 0}, {0, 0, 1}, {0, 0, 0}}}, {1, 1, 0}},
        {{{{3e300, 0, 0}, {4e300, 0, 0}, {0, 0, 1e300}}}, {5e300, 1e300, 0}},
        {{{{3e-300, 4e-300, 0}, {0, 0, 0}, {0, 0, 1e-300}}}, {5e-300, 1e-300, 0}},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Svd3 svd = decomposed(device, cases[i].matrix);
        assert_decomposes(&cases[i].matrix, &svd);
        for (int k = 0; k < 3; k++)
            assert_near(svd.values[k], cases[i].values[k], 1e-14 * cases[i].values[0]);
    }
}

DEVICE_TEST(matrices_that_are_not_finite_give_nan)
{
    const double faults[] = {NAN, INFINITY, -INFINITY};
    for (int i = 0; i < 27; i++) {
        Matrix3 matrix = {{{1, 2, 3}, {4, 5, 6}, {7, 8, 10}}};
        matrix.at[i / 3 % 3][i % 3] = faults[i / 9];
        Svd3 svd = decomposed(device, matrix);
        assert_true(isnan(svd.values[0]) && isnan(svd.values[1]) && isnan(svd.values[2]));
    }
}

DEVICE_TEST(a_batch_of_ill_scaled_matrices)
{
    static Matrix3 matrices[BATCH];
    static Svd3 svds[BATCH];
    Random random = random_stream(5, 0);
    for (int i = 0; i < 9 * BATCH; i++) {
        int exponent = (int)(random_next(&random) % (uint32_t)(1 + i / 9 % 80));
        matrices[i / 9].at[i / 3 % 3][i % 3] = ldexp((double)random_unit(&random) - 0.5, -exponent);
    }
    assert_ok(device->ops->decompose(device, matrices, BATCH, svds, &error));
    for (int i = 0; i < BATCH; i++)
        assert_decomposes(&matrices[i], &svds[i]);
}

DEVICE_TEST(nearest_points_of_a_row)
{
    enum { TARGETS = BATCH / 10 + 1 };
    static Position from[BATCH], to[TARGETS];
    static double squares[BATCH];
    for (int i = 0; i < BATCH; i++)
        from[i] = (Position){i, 3, 0};
    for (int i = 0; i < TARGETS; i++)
        to[i] = (Position){10 * i, 0, 4};
    assert_ok(device->ops->find_nearest(device, (Positions){from, BATCH}, (Positions){to, TARGETS},
                                        squares, &error));
    for (int i = 0; i < BATCH; i++)
        assert_near(squares[i], 25 + pow(remainder(i, 10), 2), 0);
}

DEVICE_TEST(empty_batches)
{
    Positions one = {&(Position){1, 2, 3}, 1}, none = {NULL, 0};
    double square = -1;
    assert_ok(device->ops->decompose(device, NULL, 0, NULL, &error));
    assert_ok(device->ops->find_nearest(device, none, one, &square, &error));
    assert_near(square, -1, 0);
    assert_ok(device->ops->find_nearest(device, one, none, &square, &error));
    assert_near(square, DBL_MAX, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_EACH_DEVICE(known_singular_values),
        ON_EACH_DEVICE(matrices_that_are_not_finite_give_nan),
        ON_EACH_DEVICE(a_batch_of_ill_scaled_matrices),
        ON_EACH_DEVICE(nearest_points_of_a_row),
        ON_EACH_DEVICE(empty_batches),
    };
    return cmocka_run_group_tests(tests, NULL, devices_close);
}
