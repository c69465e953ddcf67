/* The kernels' random numbers: uniform, and independent within a stream and between streams. */
#include "kernel/variation.h"
#include "support/check.h"

#include <math.h>

enum { DRAWS = 1 << 20, SIDE = 64, CELLS = SIDE * SIDE };

/* Pearson's statistic must be within five standard deviations: counts can also be too even. */
static void assert_uniform(const int counts[CELLS])
{
    const double expected = (double)DRAWS / CELLS;
    double statistic = 0;
    for (int i = 0; i < CELLS; i++)
        statistic += (counts[i] - expected) * (counts[i] - expected) / expected;
    assert_near(statistic, CELLS - 1, 5 * sqrt(2.0 * (CELLS - 1)));
}

static int draw_coordinate(Random *random)
{
    float unit = random_unit(random);
    assert_true(unit >= 0 && unit < 1);
    return (int)(unit * SIDE);
}

static int draw_cell(Random *for_row, Random *for_column)
{
    int row = draw_coordinate(for_row);
    return row * SIDE + draw_coordinate(for_column);
}

TEST(successive_draws_fill_the_square_evenly)
{
    for (uint64_t seed = 0; seed < 4; seed++) {
        int counts[CELLS] = {0};
        Random random = random_stream(seed, 0);
        for (int i = 0; i < DRAWS; i++)
            counts[draw_cell(&random, &random)]++;
        assert_uniform(counts);
    }
}

TEST(the_lowest_bits_of_successive_words_are_uniform)
{
    int counts[CELLS] = {0};
    Random random = random_stream(1, 0);
    for (int i = 0; i < DRAWS; i++) {
        uint32_t row = random_next(&random) % SIDE;
        counts[row * SIDE + random_next(&random) % SIDE]++;
    }
    assert_uniform(counts);
}

TEST(neighbouring_streams_are_independent)
{
    int counts[CELLS] = {0};
    Random one = random_stream(1, 0), next = random_stream(1, 1);
    for (int i = 0; i < DRAWS; i++)
        counts[draw_cell(&one, &next)]++;
    assert_uniform(counts);
}

TEST(the_first_draws_of_neighbouring_seeds_are_independent)
{
    int counts[CELLS] = {0};
    for (uint64_t stream = 0; stream < DRAWS; stream++) {
        Random one = random_stream(1, stream), next = random_stream(2, stream);
        counts[draw_cell(&one, &next)]++;
    }
    assert_uniform(counts);
}

TEST(a_walkers_draws_have_the_right_means_and_spreads)
{
    Walker walker = {.random = random_stream(1, 0)};
    double bits = 0, signed_units = 0, dice = 0, bells = 0, bell_squares = 0;
    for (int i = 0; i < DRAWS; i++) {
        bits += random_bit(&walker);
        signed_units += (double)random11(&walker);
        dice += (double)random_below(&walker, 6);
        double bell = random_bell(&walker);
        bells += bell;
        bell_squares += bell * bell;
    }
    const double five_sigma = 5 / sqrt(DRAWS); /* of the mean, if one draw's sigma is 1 */
    assert_near(bits / DRAWS, 0.5, 0.5 * five_sigma);
    assert_near(signed_units / DRAWS, 0, 0.58 * five_sigma);
    assert_near(dice / DRAWS, 2.5, 1.71 * five_sigma);
    assert_near(bells / DRAWS, 0, 0.58 * five_sigma);
    assert_near(bell_squares / DRAWS, 1.0 / 3, 0.44 * five_sigma);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(successive_draws_fill_the_square_evenly),
        cmocka_unit_test(the_lowest_bits_of_successive_words_are_uniform),
        cmocka_unit_test(neighbouring_streams_are_independent),
        cmocka_unit_test(the_first_draws_of_neighbouring_seeds_are_independent),
        cmocka_unit_test(a_walkers_draws_have_the_right_means_and_spreads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
