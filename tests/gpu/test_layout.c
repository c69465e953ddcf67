/* How renders are fitted to cards. This needs no GPU. */
#include "cuda_device.h"
#include "support/check.h"

static const uint32_t CARDS[] = {48 << 10, 64 << 10, 99 << 10, 163 << 10, 227 << 10};
enum { CARD_COUNT = sizeof CARDS / sizeof *CARDS };

static Compiled flame_with(uint32_t width, uint32_t height, uint32_t weight_count)
{
    return (Compiled){.program = {.grid = {width, height, 0}, .orbit_length = 10000},
                      .weight_count = weight_count};
}

static Layout layout_on(uint32_t shared_bytes, Compiled compiled, uint64_t samples)
{
    GpuTraits card = {.multiprocessors = 132, .shared_bytes = shared_bytes};
    return layout_for(&card, compiled.is_double ? MAX_THREADS / 2 : MAX_THREADS, &compiled,
                      samples);
}

static void check_tiling(const Tiling *tiling, uint64_t bins, uint32_t weight_count)
{
    assert_true((uint64_t)tile_count(tiling) * tiling->tile_bins >= bins);
    assert_true(tiling->tile_bins <= 1 << PLACE_BITS);
    assert_true(tiling->tile_bins << tiling->split_bits <= tiling->places);
    assert_true((uint64_t)tiling->places * ENTRY_COUNT * weight_count <= 1ul << 32);
    assert_true(tiling->zones + SPARE_ZONES <= UINT16_MAX);
    assert_true(tiling->chunk_size > 0 && tiling->chunk_steps % CHUNK_STEP_UNIT == 0);
    for (uint32_t granule = (uint32_t)(bins / GRANULE); granule > 0; granule -= 1 + granule / 500)
        assert_int_equal(multiply_high(granule, tiling->reciprocal) >> tiling->reciprocal_shift,
                         granule / tiling->zones);
}

static void check_layout(uint32_t shared_bytes, Compiled compiled)
{
    Layout layout = layout_on(shared_bytes, compiled, 1000000000);
    assert_true(layout.iterate_shared_bytes < shared_bytes);
    assert_true(layout.sum_shared_bytes < shared_bytes);
    assert_true(2 * layout.split_shared_bytes < shared_bytes);
    assert_int_equal(layout.batch_chunks > 0, layout.tiling.split_bits > 0);
    assert_true(logs_size(&layout, 1) <= MIN_WORKSPACE);
    assert_true(logs_size(&layout, 1ul << 50) / sizeof(uint32_t) <= UINT32_MAX);
    BinGrid grid = compiled.program.grid;
    if (!layout.tiling.is_direct)
        check_tiling(&layout.tiling, (uint64_t)grid.width * grid.height, compiled.weight_count);
}

TEST(every_size_fits_every_card)
{
    const uint32_t needs[] = {0, NEEDS_Z, NEEDS_XAOS | NEEDS_Z}, weights[] = {1, 3, 65, 128};
    for (size_t card = 0; card < CARD_COUNT; card++)
        for (uint32_t side = 1; side < 65000; side += 1 + side / 3)
            for (size_t kind = 0; kind < 24; kind++) {
                Compiled compiled = flame_with(side, side, weights[kind / 6]);
                compiled.program.needs = needs[kind / 2 % 3];
                compiled.is_double = kind % 2;
                check_layout(CARDS[card], compiled);
            }
}

/* A record has less room for its place where the flame has many opacities. */
TEST(hits_are_sorted_up_to_large_prints)
{
    for (size_t card = 1; card < CARD_COUNT; card++) {
        assert_false(
            layout_on(CARDS[card], flame_with(7680, 4320, 128), 1ul << 32).tiling.is_direct);
        assert_false(
            layout_on(CARDS[card], flame_with(32800, 32800, 4), 1ul << 32).tiling.is_direct);
    }
}

TEST(zones_are_split_only_where_runs_would_be_short)
{
    Compiled hd = flame_with(1920, 1080, 1), large = flame_with(7680, 4320, 1);
    assert_int_equal(layout_on(64 << 10, hd, 1ul << 32).tiling.split_bits, 0);
    assert_int_equal(layout_on(227 << 10, large, 1ul << 32).tiling.split_bits, 0);
    assert_true(layout_on(99 << 10, large, 1ul << 32).tiling.split_bits > 0);
}

/* Free memory decides the strips, and must not decide the pixels. */
TEST(a_strip_has_the_teams_of_the_whole_picture)
{
    for (uint32_t side = 500; side < 20000; side += side / 3) {
        Compiled compiled = flame_with(side, side, 128);
        compiled.program.needs = NEEDS_Z;
        Layout whole = layout_on(64 << 10, compiled, 1000000000);
        for (; compiled.program.grid.height > 0; compiled.program.grid.height /= 2) {
            Layout strip = layout_on(64 << 10, compiled, 1000000000);
            assert_int_equal(strip.team_size, whole.team_size);
            assert_int_equal(strip.teams, whole.teams);
        }
    }
}

TEST(the_teams_cover_whole_orbits_of_about_the_flames_length)
{
    for (uint64_t samples = 6000000; samples < 100000000000; samples += samples / 3) {
        Layout layout = layout_on(227 << 10, flame_with(500, 500, 1), samples);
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
        cmocka_unit_test(hits_are_sorted_up_to_large_prints),
        cmocka_unit_test(zones_are_split_only_where_runs_would_be_short),
        cmocka_unit_test(a_strip_has_the_teams_of_the_whole_picture),
        cmocka_unit_test(the_teams_cover_whole_orbits_of_about_the_flames_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
