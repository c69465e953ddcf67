/* The bytes of a state: the released format, its code for rows, and every kind of damage. */
#include "support/check.h"
#include "support/parse.h"
#include "support/scene.h"

#include "cuflame.h"
#include "kernel/random.h"
#include "render/render.h"
#include "state/format.h"
#include "state/reader.h"
#include "state/row_code.h"
#include "state/writer.h"

#include <stdio.h>
#include <string.h>

/* Written by release 1.0.0, as a merge of seeds 11 and 12. Never write it again. */
static const char *const FIXTURE = "tests/data/version-1.state";

static uint8_t bytes[16 << 10];

static size_t read_fixture(void)
{
    FILE *file = fopen(FIXTURE, "rb");
    assert_non_null(file);
    size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    assert_in_range(size, 1, sizeof bytes - 1);
    return size;
}

static bool opens(const char *path, size_t size, cuflame_error *error)
{
    assert_true(cuflame_file_save(path, bytes, size, NULL));
    return scene_resume(path, NULL, 1, error) != NULL;
}

TEST(version_1_opens)
{
    cuflame_state *opened;
    assert_true(cuflame_file_is_state(FIXTURE));
    assert_ok(opened = cuflame_state_open(FIXTURE, &error));
    cuflame_state_info info = cuflame_state_describe(opened);
    assert_string_equal(info.flame->name, "Version 1");
    assert_int_equal(info.seed, 11);
    assert_int_equal(info.samples, 12 * 8 * 100);
    assert_non_null(used_seeds_find(&opened->used_seeds, 12));
    cuflame_state_free(opened);

    cuflame_render *render;
    cuflame_density density;
    assert_ok(render = scene_resume(FIXTURE, NULL, 11, &error));
    assert_ok(cuflame_render_density(render, &density, &error));
    assert_near(density.hits, 7380.6132, 1e-3);
    assert_near(density.peak, 121.0000, 1e-3);

    /* The flame and the colours must still mean what they meant. */
    cuflame_image *old = scene_develop(render);
    Flame *flame = cuflame_flame_copy(render->flame);
    double noise =
        image_difference(scene_develop(scene_run(flame, 1)), scene_develop(scene_run(flame, 2)));
    assert_true(image_difference(scene_develop(scene_run(flame, 1)), old) < 2 * noise);
    cuflame_flame_free(flame);
}

TEST(every_changed_byte_and_every_cut_is_refused)
{
    const char *path = scene_path("damaged");
    size_t size = read_fixture();
    for (size_t at = 0; at < size; at++) {
        bytes[at] ^= (uint8_t)(1 << at % 8);
        assert_refused(opens(path, size, &error), "state");
        bytes[at] ^= (uint8_t)(1 << at % 8);
        assert_refused(opens(path, at, &error),
                       at < STATE_MAGIC_SIZE ? "not a cuflame state" : "truncated");
    }
    assert_ok(opens(path, size, &error));
    assert_refused(opens(path, size + 1, &error), "goes on after its last row");
}

TEST(refusals_name_their_cause)
{
    const char *path = scene_path("odd");
    size_t size = read_fixture();
    bytes[size - 1] ^= 1;
    assert_refused(opens(path, size, &error), "damaged: its histogram fails its checksum");
    assert_refused(cuflame_state_merge(&path, 1, scene_path("sum"), &error), "odd: the state is");
    bytes[offsetof(StoredHead, samples)] ^= 1;
    assert_refused(opens(path, size, &error), "damaged: its head fails its checksum");
    bytes[offsetof(StoredHead, version)] = 4;
    assert_refused(opens(path, size, &error), "version 4, newer");
    assert_true(cuflame_file_is_state(path));

    assert_false(cuflame_file_is_state("flames/silk.flame"));
    assert_refused(cuflame_state_open("flames/silk.flame", &error), "not a cuflame state");
    assert_refused(cuflame_state_open("flames", &error), "plain file");
}

enum { COLUMNS = 40 };

TEST(rows_of_any_numbers_come_back_exactly_and_within_their_bound)
{
    static const uint64_t FACTORS[] = {1, 4, FULL_HIT, 1ull << 40, UINT64_MAX};
    for (uint64_t trial = 0; trial < 2000; trial++) {
        Bin row[COLUMNS] = {0}, back[COLUMNS] = {0};
        for (uint64_t i = 0; i < (uint64_t)4 * COLUMNS; i++)
            if (seed_branch(~trial, i / 4) % 4 < trial % 7)
                row[i / 4].sums[i % 4] = (seed_branch(trial, i) >> trial % 64) * FACTORS[trial % 5];
        size_t size = row_encode(row, COLUMNS, bytes);
        assert_true(size <= row_code_bound(COLUMNS));
        RowMapping same = {COLUMNS, COLUMNS, .scale = 1};
        assert_true(row_decode_and_add(bytes, size, same, back));
        assert_memory_equal(row, back, sizeof row);
        assert_false(row_decode_and_add(bytes, size - 1, same, back));
        assert_false(row_decode_and_add(bytes, size + 1, same, back));
    }
}

TEST(row_is_coded_as_documented_and_takes_another_unit)
{
    Bin row[4] = {{{0}}, {{8, 1200, 0, 50}}, {{4, 4, 4, 100}}}, back[2] = {0};
    static const uint8_t CODE[] = {4, 50, 1, 2, 2, 0xac, 2, 0, 1, 1, 1, 1, 2, 1, 0};
    assert_int_equal(row_encode(row, 4, bytes), sizeof CODE);
    assert_memory_equal(bytes, CODE, sizeof CODE);
    assert_true(row_decode_and_add(CODE, sizeof CODE, (RowMapping){4, 2, .scale = 0.5}, back));
    assert_memory_equal(back, ((Bin[]){{{4, 600, 0, 25}}, {{2, 2, 2, 50}}}), sizeof back);
}

static bool rows_of_state(void *state, BinGrid rows, Bin *bins, cuflame_error *error)
{
    memset(bins, 0, (size_t)rows.width * rows.height * sizeof *bins);
    return state_add_rows(state, rows, bins, error);
}

static cuflame_render *resume_with_margin(State *state, uint32_t margin)
{
    const char *path = scene_path("margin");
    StateWriter *writer;
    StateFacts facts = {state->flame, margin, state->counts, .used_seeds = &state->used_seeds};
    uint32_t rows = state->grid.height - 2 * state->margin + 2 * margin;
    assert_ok(writer = state_writer_open(path, facts, &error));
    assert_ok(state_writer_add(writer, rows, rows_of_state, state, &error));
    assert_ok(state_writer_commit(writer, &error));
    state_writer_free(writer);
    cuflame_render *render;
    assert_ok(render = scene_resume(path, NULL, 1, &error));
    return render;
}

TEST(state_with_another_margin_keeps_its_place)
{
    const char *path = scene_path("wide");
    cuflame_render *render = scene_run(scene_flame(50, 30, 20), 1);
    cuflame_image *picture = scene_develop(render);
    cuflame_density before, after;
    assert_ok(cuflame_render_density(render, &before, &error));
    assert_ok(cuflame_render_save(render, path, &error));
    State *opened = cuflame_state_open(path, NULL);

    render = resume_with_margin(opened, opened->margin + 5);
    assert_near(image_difference(scene_develop(render), picture), 0, 0);
    assert_ok(cuflame_render_density(resume_with_margin(opened, 0), &after, &error));
    assert_near(after.hits, before.hits, 0);
    cuflame_state_free(opened);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_opens),
        cmocka_unit_test(every_changed_byte_and_every_cut_is_refused),
        cmocka_unit_test(refusals_name_their_cause),
        cmocka_unit_test(rows_of_any_numbers_come_back_exactly_and_within_their_bound),
        cmocka_unit_test(row_is_coded_as_documented_and_takes_another_unit),
        cmocka_unit_test(state_with_another_margin_keeps_its_place),
    };
    return cmocka_run_group_tests(tests, scene_open, scene_close);
}
