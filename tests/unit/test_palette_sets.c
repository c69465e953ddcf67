/* Sampling a set of palettes, and the colours and the order that a picture's palette gets. */
#include "support/check.h"

#include "base/array.h"
#include "palette/palettes.h"
#include "palette/picture/tour.h"

#include <math.h>

TEST(samples_run_evenly_from_end_to_end)
{
    cuflame_palettes *palettes = palettes_new(NULL);
    const Stop stops[] = {{0, {0, 255, 51}}, {1, {255, 0, 51}}};
    assert_true(palettes_add(palettes, "ramp", 4, stops, COUNT_OF(stops), NULL));
    double rgb[1000][3];
    const int counts[] = {1, 2, 7, 256, COUNT_OF(rgb)};
    for (const int *count = counts; count < counts + COUNT_OF(counts); count++) {
        assert_true(cuflame_palettes_sample(palettes, 0, rgb, *count, NULL));
        for (int i = 0; i < *count; i++) {
            double place = i / fmax(*count - 1, 1);
            assert_true(fabs(rgb[i][0] - place) + fabs(rgb[i][1] - (1 - place)) < 1e-12);
            assert_true(fabs(rgb[i][2] - 0.2) < 1e-12);
        }
    }
    cuflame_palettes_free(palettes);
}

TEST(what_is_not_there_cannot_be_sampled)
{
    cuflame_palettes *palettes = palettes_new(NULL);
    assert_true(palettes_add_gap(palettes, "lost", "it was never there", NULL));
    assert_true(palettes_add(palettes, "black", 5, &(Stop){0}, 1, NULL));
    double rgb[1][3];
    cuflame_error error;
    assert_false(cuflame_palettes_sample(palettes, 0, rgb, 1, &error));
    assert_non_null(strstr(error.message, "never there"));
    assert_false(cuflame_palettes_sample(palettes, -1, rgb, 1, NULL));
    assert_false(cuflame_palettes_sample(palettes, 2, rgb, 1, NULL));
    assert_false(cuflame_palettes_sample(palettes, 1, rgb, -1, NULL));
    assert_true(cuflame_palettes_sample(palettes, 1, rgb, 1, NULL));
    cuflame_palettes_free(palettes);
}

TEST(oklab_has_a_neutral_white_and_gives_colours_back)
{
    assert_true(oklab_distance(oklab_from_srgb((double[]){255, 255, 255}), (Oklab){1, 0, 0}) <
                1e-6);
    for (int bits = 0; bits < 1 << 24; bits += 997) {
        uint8_t rgb[3] = {(uint8_t)(bits >> 16), (uint8_t)(bits >> 8), (uint8_t)bits}, again[3];
        oklab_to_srgb(oklab_from_srgb((double[]){rgb[0], rgb[1], rgb[2]}), again);
        assert_memory_equal(rgb, again, sizeof rgb);
    }
}

TEST(shuffled_greys_come_out_from_dark_to_light)
{
    for (int count = 1; count <= MOST_SWATCHES; count++) {
        Swatches swatches = {.count = count};
        for (int i = 0; i < count; i++)
            swatches.items[i].color.lightness = (double)((5 * i + 7) % 13) / 13;
        assert_true(tour_order(&swatches, NULL));
        for (int i = 1; i < count; i++)
            assert_true(swatches.items[i].color.lightness > swatches.items[i - 1].color.lightness);
    }
}

TEST(a_picture_of_every_colour_has_swatches_that_share_it_out)
{
    Census *census = calloc(1, sizeof *census);
    for (int i = 0; i < CENSUS_CELLS; i++)
        census_count(
            census, (uint8_t[]){(uint8_t)(i >> 10 << 3), (uint8_t)(i >> 5 << 3), (uint8_t)(i << 3)},
            UINT8_MAX);
    Swatches swatches;
    assert_true(swatches_find(census, &swatches, NULL));
    assert_int_equal(swatches.count, MOST_SWATCHES);
    double total = 0;
    for (int i = 0; i < swatches.count; i++)
        total += swatches.items[i].share;
    assert_true(fabs(total - 1) < 1e-9);
    free(census);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(samples_run_evenly_from_end_to_end),
        cmocka_unit_test(what_is_not_there_cannot_be_sampled),
        cmocka_unit_test(oklab_has_a_neutral_white_and_gives_colours_back),
        cmocka_unit_test(shuffled_greys_come_out_from_dark_to_light),
        cmocka_unit_test(a_picture_of_every_colour_has_swatches_that_share_it_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
