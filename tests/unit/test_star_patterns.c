/* The star patterns of taprats. tests/data/jwildfire/taprats.txt holds them to JWildfire's. */
#include "support/check.h"
#include "support/parse.h"
#include "variations/figures/host/star_pattern.h"
#include "variations/figures/host/star_tilings.h"

#include <stdlib.h>

static double side_length(Tile tile)
{
    return cabs(tile_side(tile, 0).to - tile_side(tile, 0).from);
}

static bool holds_well_within(Tile tile, Spot place)
{
    for (int i = 0; i < tile.sides; i++) {
        Segment side = tile_side(tile, i);
        if (spot_cross(side.to - side.from, place - side.from) < 1e-6 * side_length(tile))
            return false;
    }
    return true;
}

static void assert_apart(const Tiling *tiling, Tile one, Tile other)
{
    for (int i = 0; i < other.sides; i++) {
        Segment side = tile_side(other, i);
        if (holds_well_within(one, side.from) || holds_well_within(one, (side.from + side.to) / 2))
            fail_msg("tiles of %s overlap", tiling->name);
    }
}

TEST(no_tiles_overlap)
{
    for (int number = 0; number < STAR_TILINGS; number++) {
        Tiling tiling = star_tiling(number);
        for (int cell = 0; cell < 9; cell++) {
            int column = cell % 3 - 1, row = cell / 3 - 1;
            for (int i = 0; i < tiling.tile_count; i++) {
                Tile moved = tiling.tiles[i];
                moved.centre += column * tiling.periods[0] + row * tiling.periods[1];
                for (int k = 0; k < tiling.tile_count; k++)
                    assert_apart(&tiling, tiling.tiles[k], moved);
            }
        }
    }
}

static const char *fault_of(StarPattern pattern)
{
    static Table table;
    table = (Table){.count = 0};
    star_pattern_grow(&pattern, &table);
    for (size_t i = 0; i < table.count; i++)
        assert_true(isfinite(table.numbers[i]));
    free(table.numbers);
    return table.fault;
}

TEST(every_tiling_is_drawn_in_every_style)
{
    for (int tiling = 0; tiling < STAR_TILINGS; tiling++)
        for (int style = STAR_PLAIN; style <= STAR_SKETCHED; style++)
            assert_string_equal(fault_of((StarPattern){tiling, style, .width = 0.06, .gap = 0.08,
                                                       .is_filled = tiling % 2,
                                                       .has_rosettes = (tiling + style) % 3 > 0,
                                                       .stride = 2.5, .crossings = 2}),
                                "");
}

TEST(what_cannot_be_inferred_is_refused_by_name)
{
    StarPattern pattern = {.tiling = 35, .has_rosettes = 1, .crossings = 2, .infers = 1};
    assert_has(fault_of(pattern), "tiles of tiling 35 (Mamluk Quran) are not built in");
    pattern.tiling = 0;
    assert_has(fault_of(pattern), "tiling 0 (csk_7) has no single inferred motif");
    pattern.flare = 0.1;
    assert_string_equal(fault_of(pattern), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_tiles_overlap),
        cmocka_unit_test(every_tiling_is_drawn_in_every_style),
        cmocka_unit_test(what_cannot_be_inferred_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
