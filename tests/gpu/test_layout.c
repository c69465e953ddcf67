/* How renders are fitted to cards. This needs no GPU. */
#include "layout.h"
#include "support/check.h"

static Layout layout_on(uint32_t shared_bytes, BinGrid grid, uint32_t needs, bool is_double,
                        uint64_t samples)
{
    GpuTraits card = {.multiprocessors = 132, .shared_bytes = shared_bytes};
    Compiled compiled = {.program = {.grid = grid, .needs = needs, .orbit_length = 10000},
                         .is_double = is_double,
                         .whole_height = grid.height};
    return layout_for(&card, is_double ? MAX_THREADS / 2 : MAX_THREADS, &compiled, samples);
}

static void check_tiling(const Tiling *tiling, uint64_t bins)
{
    assert_true((uint64_t)tiling->tiles * tiling->tile_bins >= bins);
    assert_true(tiling->tile_bins <= 1 << PLACE_BITS);
    assert_true(tiling->chunk_size <= UINT16_MAX && tiling->chunk_steps % CHUNK_STEP_UNIT == 0);
    for (uint32_t granule = (uint32_t)(bins / GRANULE); granule > 0; granule -= 1 + granule / 5000)
        assert_int_equal(multiply_high(granule, tiling->reciprocal) >> tiling->reciprocal_shift,
                         granule / tiling->tiles);
}

TEST(every_size_fits_every_card)
{
    const uint32_t cards[] = {64 << 10, 99 << 10, 163 << 10, 227 << 10};
    const uint32_t needs[] = {0, NEEDS_Z, NEEDS_XAOS | NEEDS_Z};
    for (size_t card = 0; card < 4; card++)
        for (uint32_t side = 1; side < 20000; side += 1 + side / 3)
            for (size_t kind = 0; kind < 6; kind++) {
                Layout layout = layout_on(cards[card], (BinGrid){side, side, 0}, needs[kind / 2],
                                          kind % 2, 1000000000);
                assert_true(layout.iterate_shared_bytes < cards[card]);
                assert_true(layout.sum_shared_bytes < cards[card]);
                assert_true(layout.tiling.tiles > 0 || side * side > 3840 * 2160);
                if (layout.tiling.tiles > 0)
                    check_tiling(&layout.tiling, (uint64_t)side * side);
            }
}

/* Free memory decides the strips, and must not decide the pixels. */
TEST(a_strip_has_the_teams_of_the_whole_picture)
{
    GpuTraits card = {.multiprocessors = 30, .shared_bytes = 64 << 10};
    for (uint32_t side = 500; side < 20000; side += side / 3) {
        Compiled compiled = {
            .program = {.grid = {side, side, 0}, .needs = NEEDS_Z, .orbit_length = 10000},
            .whole_height = side};
        Layout whole = layout_for(&card, MAX_THREADS, &compiled, 1000000000);
        for (; compiled.program.grid.height > 0; compiled.program.grid.height /= 2) {
            Layout strip = layout_for(&card, MAX_THREADS, &compiled, 1000000000);
            assert_int_equal(strip.team_size, whole.team_size);
            assert_int_equal(strip.teams, whole.teams);
            assert_true(strip.iterate_shared_bytes < card.shared_bytes);
        }
    }
}

TEST(the_teams_cover_whole_orbits_of_about_the_flames_length)
{
    for (uint64_t samples = 6000000; samples < 100000000000; samples += samples / 3) {
        Layout layout = layout_on(227 << 10, (BinGrid){500, 500, 0}, 0, false, samples);
        Job job = job_make(1, samples, layout.teams, layout.team_size);
        double orbits =
            (double)job.steps * (layout.stagger ? layout.teams : 1) / layout.orbit_length;
        assert_near(layout.orbit_length, 10000, 2500);
        assert_near(orbits / (double)(uint64_t)(orbits + 0.5), 1, 1e-3);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_size_fits_every_card),
        cmocka_unit_test(a_strip_has_the_teams_of_the_whole_picture),
        cmocka_unit_test(the_teams_cover_whole_orbits_of_about_the_flames_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
