/* What a device choice does, and tells, when its GPU fails. */
#include "support/check.h"
#include "support/scene.h"

#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 64, HEIGHT = 40, STRIPS = 4 };

typedef struct {
    cuflame_device_choice *choice;
    cuflame_request *request;
    cuflame_result *result;
    const cuflame_image *expected;
    int notices, rows, rewinds;
    char notice[256];
} Trial;

static void hear(void *user, cuflame_notice kind, const char *message)
{
    Trial *trial = user;
    assert_int_equal(kind, CUFLAME_NOTICE_FALLBACK);
    snprintf(trial->notice, sizeof trial->notice, "%s", message);
    trial->notices++;
}

static void open_trial(Trial *trial, const char *device, const char *fault)
{
    setenv("FAULT", fault, 1);
    Flame *flame = scene_flame(WIDTH, HEIGHT, 2);
    *trial = (Trial){cuflame_device_choice_new(device, 2), cuflame_request_new(),
                     .expected = scene_develop(scene_run(flame, 1))};
    cuflame_device_choice_set_listener(trial->choice, hear, trial);
    cuflame_request_set_flame(trial->request, flame);
    cuflame_request_set_format(trial->request, CUFLAME_RGB16);
}

static void close_trial(Trial *trial)
{
    cuflame_result_free(trial->result);
    cuflame_request_free(trial->request);
    cuflame_device_choice_free(trial->choice);
}

static void expect_run_on(Trial *trial, const char *device)
{
    cuflame_result_free(trial->result);
    assert_ok(cuflame_request_run(trial->request, trial->choice, &trial->result, &error));
    assert_string_equal(cuflame_result_device(trial->result)->name, device);
    if (cuflame_result_image(trial->result))
        assert_near(image_difference(cuflame_result_image(trial->result), trial->expected), 0, 0);
}

static const char *first_device(const Trial *trial)
{
    return cuflame_device_choice_describe(trial->choice, NULL)->name;
}

TEST(picture_that_was_tried_without_asking_goes_on_in_strips)
{
    Trial trial;
    open_trial(&trial, "auto", "crowded 12000");
    expect_run_on(&trial, "cuda:0");
    assert_true(cuflame_result_strips(trial.result) > 1);
    assert_int_equal(trial.notices, 0);
    close_trial(&trial);
}

TEST(gpu_that_has_failed_gets_no_more_work)
{
    Trial trial;
    open_trial(&trial, NULL, "develop 2");
    expect_run_on(&trial, "cuda:0");
    expect_run_on(&trial, "cpu");
    unsetenv("FAULT");
    expect_run_on(&trial, "cpu");
    assert_string_equal(first_device(&trial), "cpu");
    assert_int_equal(trial.notices, 1);
    assert_string_equal(trial.notice, "using the CPU in place of cuda:0: the launch timed out");
    close_trial(&trial);
}

TEST(full_gpu_is_tried_again)
{
    Trial trial;
    open_trial(&trial, "auto", "full");
    expect_run_on(&trial, "cpu");
    expect_run_on(&trial, "cpu");
    assert_int_equal(trial.notices, 1);
    assert_string_equal(first_device(&trial), "cuda:0");
    unsetenv("FAULT");
    expect_run_on(&trial, "cuda:0");
    close_trial(&trial);
}

TEST(named_gpu_is_not_replaced)
{
    Trial trial;
    open_trial(&trial, "cuda", "develop 1");
    assert_refused(cuflame_request_run(trial.request, trial.choice, &trial.result, &error),
                   "timed out");
    assert_null(cuflame_result_image(trial.result));
    assert_int_equal(trial.notices, 0);
    close_trial(&trial);
}

static bool check_rows(void *user, const cuflame_image *rows, cuflame_error *error)
{
    (void)error;
    Trial *trial = user;
    size_t row_size = WIDTH * cuflame_pixel_size(rows->format);
    assert_in_range(trial->rows + rows->height, 1, HEIGHT);
    assert_memory_equal(rows->pixels,
                        (char *)trial->expected->pixels + (size_t)trial->rows * row_size,
                        (size_t)rows->height * row_size);
    trial->rows += rows->height;
    return true;
}

static void rewind_rows(void *user)
{
    Trial *trial = user;
    assert_int_equal(trial->rows, HEIGHT / 2);
    trial->rows = 0;
    trial->rewinds++;
}

TEST(strips_begin_again_or_go_on_where_they_cannot_be_taken_back)
{
    for (int rewinds = 0; rewinds < 2; rewinds++) {
        Trial trial;
        open_trial(&trial, "auto", "develop 3");
        cuflame_request_set_strips(trial.request, STRIPS);
        cuflame_request_set_rows(trial.request, check_rows, rewinds ? rewind_rows : NULL, &trial);
        expect_run_on(&trial, "cpu");
        assert_int_equal(trial.rows, HEIGHT);
        assert_int_equal(trial.rewinds, rewinds);
        close_trial(&trial);
    }
}

TEST(gathered_strips_begin_again)
{
    Trial trial;
    open_trial(&trial, "auto", "develop 3");
    cuflame_request_set_strips(trial.request, STRIPS);
    expect_run_on(&trial, "cpu");
    assert_non_null(cuflame_result_image(trial.result));
    close_trial(&trial);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gpu_that_has_failed_gets_no_more_work),
        cmocka_unit_test(full_gpu_is_tried_again),
        cmocka_unit_test(picture_that_was_tried_without_asking_goes_on_in_strips),
        cmocka_unit_test(named_gpu_is_not_replaced),
        cmocka_unit_test(strips_begin_again_or_go_on_where_they_cannot_be_taken_back),
        cmocka_unit_test(gathered_strips_begin_again),
    };
    return cmocka_run_group_tests(tests, scene_open, scene_close);
}
