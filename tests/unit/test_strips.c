/* Pictures in strips, held against the same pictures in one piece. */
#include "support/check.h"
#include "support/parse.h"
#include "support/scene.h"

#include <string.h>

enum { WIDTH = 120, HEIGHT = 101 };

typedef struct {
    cuflame_image *image;
    int rows;
    double share;
    int reports_left, rows_allowed;
} Sheet;

static bool take_rows(void *user, const cuflame_image *rows, cuflame_error *error)
{
    Sheet *sheet = user;
    if (sheet->rows + rows->height > sheet->rows_allowed) {
        *error = (cuflame_error){CUFLAME_IO_FAILED, "the sheet is full"};
        return false;
    }
    size_t row_size = WIDTH * cuflame_pixel_size(rows->format);
    memcpy((char *)sheet->image->pixels + (size_t)sheet->rows * row_size, rows->pixels,
           (size_t)rows->height * row_size);
    sheet->rows += rows->height;
    return true;
}

static bool follow(void *user, double share)
{
    Sheet *sheet = user;
    assert_true(share >= sheet->share && share <= 1);
    sheet->share = share;
    return count_down(&sheet->reports_left, share);
}

/* The least memory for the top rows of the picture in one piece. */
static uint64_t memory_for(int rows)
{
    const Flame *flame = scene_flame(WIDTH, rows, 1);
    uint64_t too_little = 1, enough = 1 << 30;
    while (enough - too_little > 1) {
        uint64_t limit = (too_little + enough) / 2;
        cuflame_device_limit_memory(scene_device(), limit);
        bool fits = cuflame_render_fits(scene_device(), flame, CUFLAME_RGB16, NULL);
        *(fits ? &enough : &too_little) = limit;
    }
    cuflame_device_limit_memory(scene_device(), 0);
    return enough;
}

static Sheet new_sheet(void)
{
    return (Sheet){scene_image(scene_flame(WIDTH, HEIGHT, 1)), .reports_left = 1000,
                   .rows_allowed = HEIGHT};
}

static bool print_on(Sheet *sheet, cuflame_print print, uint64_t memory,
                     cuflame_print_result *result, cuflame_error *error)
{
    print.format = CUFLAME_RGB16;
    print.take_rows = take_rows;
    print.progress = follow;
    print.user = sheet;
    scene_start(NULL, 0);
    cuflame_device_limit_memory(scene_device(), memory);
    bool printed = cuflame_render_strips(scene_device(), &print, NULL, result, error);
    cuflame_device_limit_memory(scene_device(), 0);
    return printed;
}

static cuflame_print_result expect_picture(cuflame_print print, int rows,
                                           const cuflame_image *whole)
{
    Sheet sheet = new_sheet();
    cuflame_print_result result;
    assert_ok(print_on(&sheet, print, memory_for(rows), &result, &error));
    assert_int_equal(result.strips, (HEIGHT + rows - 1) / rows);
    assert_int_equal(sheet.rows, HEIGHT);
    assert_near(image_difference(sheet.image, whole), 0, 0);
    return result;
}

TEST(strips_of_any_height_give_the_whole_pictures_pixels_and_sums)
{
    Flame *flame = scene_flame(WIDTH, HEIGHT, 3);
    cuflame_render *render = scene_run(flame, 1);
    cuflame_image *whole = scene_develop(render);
    cuflame_density density;
    assert_ok(cuflame_render_density(render, &density, &error));
    static const int HEIGHTS[] = {HEIGHT, HEIGHT - 1, 17, 1};
    for (size_t i = 0; i < sizeof HEIGHTS / sizeof *HEIGHTS; i++) {
        cuflame_print_result result =
            expect_picture((cuflame_print){.flame = flame}, HEIGHTS[i], whole);
        assert_int_equal(result.status.samples, WIDTH * HEIGHT * 3);
        assert_near(result.density.hits, density.hits, 1e-6);
        assert_near(result.density.peak, density.peak, 0);
        assert_near(result.density.on_screen, density.on_screen, 1e-12);
        assert_near(result.density.covered, density.covered, 1e-12);
    }
}

TEST(states_are_saved_and_resumed_in_strips)
{
    const char *path = scene_path("strips");
    Flame *flame = scene_flame(WIDTH, HEIGHT, 3), *better = scene_flame(WIDTH, HEIGHT, 8);
    cuflame_image *whole = scene_develop(scene_run(flame, 1));
    expect_picture((cuflame_print){.flame = flame, .save_state = path}, 30, whole);
    cuflame_render *render;
    assert_ok(render = scene_resume(path, better, 1, &error));
    assert_near(image_difference(scene_develop(render), whole), 0, 0);
    assert_ok(cuflame_render_run(render, NULL, NULL, &error));
    cuflame_image *grown = scene_develop(render);

    cuflame_state *opened = cuflame_state_open(path, NULL);
    expect_picture((cuflame_print){.state = opened}, 23, whole);
    expect_picture((cuflame_print){better, opened, .save_state = path}, 23, grown);
    cuflame_state_free(opened);
    assert_ok(render = scene_resume(path, NULL, 1, &error));
    assert_near(image_difference(scene_develop(render), grown), 0, 0);
}

TEST(frame_keeps_its_motion_blur_and_cannot_be_saved)
{
    Flame *flame = scene_flame(WIDTH, HEIGHT, 10);
    cuflame_animation *loop = scene_loop(flame);
    cuflame_render *render = scene_run_frame(loop);
    cuflame_image *whole = scene_develop(render);
    const char *path = scene_path("frame");
    assert_refused(cuflame_render_save(render, path, &error), "motion blur");
    cuflame_render_free(render);

    cuflame_print print = {.animation = loop, .time = 2};
    expect_picture(print, 40, whole);
    print.save_state = path;
    Sheet sheet = new_sheet();
    assert_refused(print_on(&sheet, print, 0, NULL, &error), "motion blur");
    cuflame_animation_free(loop);
}

TEST(cancel_and_failed_rows_end_the_print_and_leave_no_state)
{
    cuflame_print print = {scene_flame(WIDTH, HEIGHT, 3), .save_state = scene_path("cut")};
    int files = scene_file_count();
    Sheet sheet = new_sheet();
    sheet.reports_left = 4;
    assert_refused(print_on(&sheet, print, memory_for(20), NULL, &error), "cancelled");
    assert_in_range(sheet.rows, 1, HEIGHT - 1);
    sheet = new_sheet();
    sheet.rows_allowed = 50;
    assert_refused(print_on(&sheet, print, memory_for(20), NULL, &error), "the sheet is full");
    assert_int_equal(scene_file_count(), files);
}

TEST(rows_are_finished_though_the_state_is_lost)
{
    cuflame_print print = {scene_flame(WIDTH, HEIGHT, 3), .save_state = "/dev/full"};
    Sheet sheet = new_sheet();
    assert_refused(print_on(&sheet, print, memory_for(20), NULL, &error), "No space left");
    assert_near(image_difference(sheet.image, scene_develop(scene_run(print.flame, 1))), 0, 0);
}

TEST(what_cannot_fit_is_refused_with_its_size)
{
    Flame *flame = scene_flame(WIDTH, HEIGHT, 3);
    Sheet sheet = new_sheet();
    assert_refused(print_on(&sheet, (cuflame_print){0}, 0, NULL, &error), "needs a flame");
    assert_refused(
        print_on(&sheet, (cuflame_print){.flame = flame}, memory_for(1) - 1, NULL, &error),
        "even in strips, the size 120x101");
    cuflame_device_limit_memory(scene_device(), 64 << 20);
    assert_refused(cuflame_render_start(scene_device(), scene_flame(999, 999, 1), NULL, &error),
                   "the memory limit is 64 MiB");
    cuflame_device_limit_memory(scene_device(), 0);
    assert_refused(
        cuflame_render_fits(scene_device(), scene_flame(99999, 99999, 1), CUFLAME_RGB8, &error),
        "too many bins");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(strips_of_any_height_give_the_whole_pictures_pixels_and_sums),
        cmocka_unit_test(states_are_saved_and_resumed_in_strips),
        cmocka_unit_test(frame_keeps_its_motion_blur_and_cannot_be_saved),
        cmocka_unit_test(cancel_and_failed_rows_end_the_print_and_leave_no_state),
        cmocka_unit_test(rows_are_finished_though_the_state_is_lost),
        cmocka_unit_test(what_cannot_fit_is_refused_with_its_size),
    };
    return cmocka_run_group_tests(tests, scene_open, scene_close);
}
