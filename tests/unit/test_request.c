/* Requests and their results, held against the frozen calls. */
#include "support/check.h"
#include "support/scene.h"

#include <math.h>
#include <unistd.h>

enum { WIDTH = 96, HEIGHT = 61 };

static cuflame_device_choice *cpu;
static cuflame_request *request;
static cuflame_result *result;

static int open_all(void **state)
{
    cpu = cuflame_device_choice_new("cpu", 2);
    return scene_open(state);
}

static int close_all(void **state)
{
    cuflame_result_free(result);
    cuflame_request_free(request);
    cuflame_device_choice_free(cpu);
    return scene_close(state);
}

static void ask_for(const Flame *flame)
{
    cuflame_request_free(request);
    request = cuflame_request_new();
    cuflame_request_set_flame(request, flame);
    cuflame_request_set_format(request, CUFLAME_RGB16);
}

static bool run(cuflame_error *error)
{
    cuflame_result_free(result);
    return cuflame_request_run(request, cpu, &result, error);
}

static void assert_same_bytes(const cuflame_image *image, const cuflame_image *expected)
{
    assert_non_null(image);
    assert_int_equal(image->height, expected->height);
    assert_memory_equal(image->pixels, expected->pixels,
                        (size_t)image->width * (size_t)image->height * 6);
}

static void expect_picture(const cuflame_image *expected)
{
    assert_ok(run(&error));
    assert_same_bytes(cuflame_result_image(result), expected);
}

static uint64_t samples_in(const char *path)
{
    cuflame_state *state;
    assert_ok(state = cuflame_state_open(path, &error));
    uint64_t samples = cuflame_state_describe(state).samples;
    cuflame_state_free(state);
    return samples;
}

TEST(flame_gives_the_frozen_calls_bytes_for_each_seed)
{
    Flame *flame = scene_flame(WIDTH, HEIGHT, 4);
    ask_for(flame);
    expect_picture(scene_develop(scene_run(flame, cuflame_render_defaults().seed)));
    for (uint64_t seed = 0; seed < 3; seed += 2) {
        cuflame_request_set_seed(request, seed);
        expect_picture(scene_develop(scene_run(flame, seed)));
    }
    assert_string_equal(cuflame_result_device(result)->name, "cpu");
    assert_int_equal(cuflame_result_status(result).samples, WIDTH * HEIGHT * 4);
    assert_int_equal(cuflame_result_status(result).precision, CUFLAME_PRECISION_SINGLE);
    assert_int_equal(cuflame_result_outcome(result)->stop, CUFLAME_STOP_QUALITY);
    assert_int_equal(cuflame_result_strips(result), 0);
    assert_true(cuflame_result_is_finished(result));
    assert_false(cuflame_result_has_saved_state(result));

    cuflame_request_set_precision(request, CUFLAME_PRECISION_DOUBLE);
    assert_ok(run(&error));
    assert_int_equal(cuflame_result_status(result).precision, CUFLAME_PRECISION_DOUBLE);
}

TEST(started_render_outlives_its_request_and_its_flame)
{
    Flame *flame = scene_flame(WIDTH, HEIGHT, 4), *copy = cuflame_flame_copy(flame);
    cuflame_image *expected = scene_develop(scene_run(flame, 7));
    scene_start(NULL, 0);
    ask_for(copy);
    cuflame_request_set_seed(request, 7);
    cuflame_render *render;
    assert_ok(render = cuflame_request_start(request, scene_device(), &error));
    assert_refused(cuflame_request_start(request, scene_device(), &error), "already has a render");
    ask_for(NULL);
    cuflame_flame_free(copy);
    assert_ok(cuflame_render_run(render, NULL, NULL, &error));
    assert_same_bytes(scene_develop(render), expected);
    cuflame_render_free(render);
}

TEST(animation_keeps_its_motion_blur_and_takes_no_second_source)
{
    Flame *flame = scene_flame(WIDTH, HEIGHT, 4);
    cuflame_animation *loop = scene_loop(flame);
    cuflame_render *render = scene_run_frame(loop);
    cuflame_image *expected = scene_develop(render);
    cuflame_render_free(render);

    ask_for(flame);
    cuflame_request_set_animation(request, loop, 2);
    assert_refused(run(&error), "animation cannot also take a flame");
    cuflame_request_set_flame(request, NULL);
    expect_picture(expected);
    cuflame_request_set_state_output(request, scene_path("frame"), 0);
    assert_refused(run(&error), "motion blur");
    assert_null(cuflame_result_device(result));
    cuflame_animation_free(loop);
}

TEST(state_is_saved_and_resumed_with_its_own_seed)
{
    const char *path = scene_path("saved");
    ask_for(scene_flame(WIDTH, HEIGHT, 3));
    cuflame_request_set_seed(request, 9);
    cuflame_request_set_state_output(request, path, 0);
    assert_ok(run(&error));
    assert_true(cuflame_result_has_saved_state(result));

    Flame *better = scene_flame(WIDTH, HEIGHT, 8);
    cuflame_render *render;
    assert_ok(render = scene_resume(path, better, 9, &error));
    assert_ok(cuflame_render_run(render, NULL, NULL, &error));
    cuflame_state *saved = cuflame_state_open(path, NULL);
    ask_for(better);
    cuflame_request_set_state(request, saved);
    expect_picture(scene_develop(render));
    cuflame_request_set_flame(request, scene_flame(WIDTH + 1, HEIGHT, 8));
    assert_refused(run(&error), "a state cannot take another");
    cuflame_request_set_flame(request, NULL);
    expect_picture(scene_develop(scene_run(scene_flame(WIDTH, HEIGHT, 3), 9)));
    cuflame_state_free(saved);
}

TEST(strips_are_gathered_into_the_same_picture)
{
    Flame *flame = scene_flame(WIDTH, HEIGHT, 2);
    cuflame_image *whole = scene_develop(scene_run(flame, 1));
    ask_for(flame);
    static const int ASKED[] = {1, 7, 1000}, MADE[] = {1, 7, HEIGHT};
    for (int i = 0; i < 3; i++) {
        cuflame_request_set_strips(request, ASKED[i]);
        expect_picture(whole);
        assert_int_equal(cuflame_result_strips(result), MADE[i]);
        assert_near(cuflame_result_outcome(result)->quality, 2, 1e-9);
    }
}

static bool count_rows(void *rows_left, const cuflame_image *rows, cuflame_error *error)
{
    *(int *)rows_left -= rows->height;
    *error = (cuflame_error){CUFLAME_IO_FAILED, "the sheet is full"};
    return *(int *)rows_left >= 0;
}

TEST(memory_limit_brings_strips_and_does_not_outlast_its_run)
{
    int rows_left = 600;
    ask_for(scene_flame(600, 600, 0.1));
    cuflame_request_set_rows(request, count_rows, NULL, &rows_left);
    cuflame_request_set_memory_limit(request, 64 << 20);
    assert_ok(run(&error));
    assert_true(cuflame_result_strips(result) > 1);
    assert_null(cuflame_result_image(result));
    assert_int_equal(rows_left, 0);

    cuflame_request_set_goal(request, 0, 5, false);
    assert_refused(run(&error), "cannot work in strips: in one piece, the size 600x600");
    cuflame_request_set_goal(request, 0, 0, false);
    cuflame_request_set_memory_limit(request, 1);
    assert_refused(run(&error), "even in strips");
    cuflame_request_set_memory_limit(request, 0);
    assert_ok(run(&error));
    assert_non_null(cuflame_result_image(result));
    assert_int_equal(rows_left, 0);
}

TEST(either_output_outlasts_the_loss_of_the_other)
{
    Flame *flame = scene_flame(WIDTH, HEIGHT, 2);
    const char *path = scene_path("outlasting");
    int rows_left = 20;
    ask_for(flame);
    cuflame_request_set_strips(request, 4);
    cuflame_request_set_rows(request, count_rows, NULL, &rows_left);
    cuflame_request_set_state_output(request, path, 0);
    assert_refused(run(&error), "the sheet is full");
    assert_true(cuflame_result_is_finished(result) && cuflame_result_has_saved_state(result));
    assert_non_null(cuflame_result_rows_loss(result));
    assert_null(cuflame_result_state_loss(result));
    assert_int_equal(samples_in(path), WIDTH * HEIGHT * 2);

    ask_for(flame);
    cuflame_request_set_state_output(request, "/dev/full", 0);
    assert_refused(run(&error), "No space left");
    assert_true(cuflame_result_is_finished(result) && !cuflame_result_has_saved_state(result));
    assert_non_null(cuflame_result_state_loss(result));
    assert_same_bytes(cuflame_result_image(result), scene_develop(scene_run(flame, 1)));
}

TEST(goal_of_noise_goes_past_the_quality)
{
    ask_for(scene_flame(WIDTH, HEIGHT, 1));
    cuflame_request_set_goal(request, 0, 20, false);
    assert_ok(run(&error));
    const cuflame_outcome *outcome = cuflame_result_outcome(result);
    assert_int_equal(outcome->stop, CUFLAME_STOP_NOISE);
    assert_true(outcome->quality > 1 && outcome->noise > 0 && outcome->noise <= 20);
}

static bool say_stop(void *user)
{
    (void)user;
    return true;
}

TEST(cancel_keeps_the_state_and_on_request_the_picture_so_far)
{
    const char *path = scene_path("cancelled");
    ask_for(scene_flame(WIDTH, HEIGHT, 1e8));
    cuflame_request_set_state_output(request, path, 0);
    for (int keeps = 0; keeps < 2; keeps++) {
        int reports_left = 2;
        cuflame_request_set_progress(request, count_down, &reports_left);
        cuflame_request_set_partial(request, keeps);
        assert_refused(run(&error), "cancelled");
        assert_false(cuflame_result_is_finished(result));
        assert_null(cuflame_result_outcome(result));
        assert_int_equal(cuflame_result_image(result) != NULL, keeps);
        assert_int_equal(samples_in(path), cuflame_result_status(result).samples);
    }
    cuflame_request_set_progress(request, NULL, NULL);
    cuflame_request_set_stop(request, say_stop, NULL);
    assert_refused(run(&error), "cancelled");
    assert_null(cuflame_result_device(result));
}

typedef struct {
    const char *path;
    bool refuses;
    int guarded, warned;
    uint64_t samples_offered, samples_there;
} Watch;

static bool guard(void *user, const cuflame_state_info *offered, cuflame_error *error)
{
    Watch *watch = user;
    watch->guarded++;
    watch->samples_offered = offered->samples;
    watch->samples_there = access(watch->path, F_OK) == 0 ? samples_in(watch->path) : 0;
    *error = (cuflame_error){CUFLAME_IO_FAILED, "not there"};
    return !watch->refuses;
}

static void hear(void *user, cuflame_notice kind, const char *message)
{
    Watch *watch = user;
    assert_int_equal(kind, CUFLAME_NOTICE_WARNING);
    assert_string_equal(message, "a checkpoint was lost: not there");
    watch->warned++;
}

TEST(guard_sees_the_new_state_while_the_old_one_is_there)
{
    Watch watch = {.path = scene_path("guarded"), .refuses = true};
    assert_ok(cuflame_render_save(scene_run(scene_flame(WIDTH, HEIGHT, 1), 1), watch.path, &error));
    int files = scene_file_count();
    ask_for(scene_flame(WIDTH, HEIGHT, 2));
    cuflame_request_set_state_output(request, watch.path, 0);
    cuflame_request_set_state_guard(request, guard, &watch);
    for (int strips = 0; strips <= 3; strips += 3) {
        cuflame_request_set_strips(request, strips);
        assert_refused(run(&error), "not there");
        assert_int_equal(watch.samples_offered, WIDTH * HEIGHT * 2);
        assert_int_equal(watch.samples_there, WIDTH * HEIGHT);
    }
    assert_int_equal(watch.guarded, 2);
    assert_int_equal(samples_in(watch.path), WIDTH * HEIGHT);
    assert_int_equal(scene_file_count(), files);
}

/* Three passes, each followed by a checkpoint and a second report. */
static void run_with_checkpoints(Watch *watch)
{
    int reports_left = 6;
    ask_for(scene_flame(WIDTH, HEIGHT, 1e8));
    cuflame_request_set_state_output(request, watch->path, 1e-9);
    cuflame_request_set_state_guard(request, guard, watch);
    cuflame_request_set_listener(request, hear, watch);
    cuflame_request_set_progress(request, count_down, &reports_left);
    assert_refused(run(&error), "cancelled");
}

TEST(only_the_first_checkpoint_is_guarded_and_lost_ones_warn_once)
{
    Watch kept = {.path = scene_path("checkpoint")};
    run_with_checkpoints(&kept);
    assert_int_equal(kept.guarded, 1);
    assert_int_equal(kept.warned, 0);
    assert_true(samples_in(kept.path) > kept.samples_offered);

    Watch lost = {.path = scene_path("lost"), .refuses = true};
    run_with_checkpoints(&lost);
    assert_int_equal(lost.guarded, 4);
    assert_int_equal(lost.warned, 1);
    assert_non_null(cuflame_result_state_loss(result));
}

#define assert_setting_refused(part, setter, ...)   \
    do {                                            \
        ask_for(flame);                             \
        setter(request, __VA_ARGS__);               \
        assert_refused(run(&error), part);          \
        assert_null(cuflame_result_device(result)); \
    } while (0)

TEST(wrong_values_are_named_before_any_work)
{
    Flame *flame = scene_flame(WIDTH, HEIGHT, 1), *broken = scene_flame(WIDTH, HEIGHT, 1);
    broken->camera.width = 0;
    assert_setting_refused("needs a flame, a state or", cuflame_request_set_flame, NULL);
    assert_setting_refused("width", cuflame_request_set_flame, broken);
    assert_setting_refused("dispatch mode 9", cuflame_request_set_dispatch, 9);
    assert_setting_refused("precision 9", cuflame_request_set_precision, 9);
    assert_setting_refused("sampler 7", cuflame_request_set_sampler, 7);
    assert_setting_refused("pixel format 9", cuflame_request_set_format, 9);
    assert_setting_refused("-1 strips", cuflame_request_set_strips, -1);
    assert_setting_refused("time budget", cuflame_request_set_goal, -1, 0, false);
    assert_setting_refused("noise level", cuflame_request_set_goal, 0, (double)NAN, false);
    assert_setting_refused("checkpoints", cuflame_request_set_state_output, "unused", -1);
    assert_setting_refused("/dev/null/a", cuflame_request_set_state_output, "/dev/null/a", 0);
    cuflame_request_set_strips(request, 2);
    cuflame_request_set_goal(request, 1, 0, false);
    assert_refused(run(&error), "cannot work in strips");
}

TEST(nulls_are_refused_or_let_pass)
{
    ask_for(scene_flame(WIDTH, HEIGHT, 1));
    assert_refused(cuflame_request_run(NULL, cpu, NULL, &error), "no request");
    assert_refused(cuflame_request_run(request, NULL, NULL, &error), "no device choice");
    assert_refused(cuflame_request_start(NULL, scene_device(), &error), "no request");
    assert_refused(cuflame_request_start(request, NULL, &error), "no device");
    assert_true(cuflame_request_run(request, cpu, NULL, NULL));
    cuflame_request_set_memory_limit(request, 1);
    assert_false(cuflame_request_run(request, cpu, NULL, NULL));
    cuflame_request_free(NULL);
    cuflame_result_free(NULL);
    cuflame_device_choice_free(NULL);
}

TEST(choice_without_a_device_says_why_at_each_use)
{
    cuflame_device_choice *choice = cuflame_device_choice_new("abacus", 0);
    ask_for(scene_flame(WIDTH, HEIGHT, 1));
    assert_refused(cuflame_device_choice_describe(choice, &error), "no device 'abacus'");
    for (int i = 0; i < 2; i++)
        assert_refused(cuflame_request_run(request, choice, NULL, &error), "no device 'abacus'");
    cuflame_device_choice_free(choice);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flame_gives_the_frozen_calls_bytes_for_each_seed),
        cmocka_unit_test(started_render_outlives_its_request_and_its_flame),
        cmocka_unit_test(animation_keeps_its_motion_blur_and_takes_no_second_source),
        cmocka_unit_test(state_is_saved_and_resumed_with_its_own_seed),
        cmocka_unit_test(strips_are_gathered_into_the_same_picture),
        cmocka_unit_test(memory_limit_brings_strips_and_does_not_outlast_its_run),
        cmocka_unit_test(either_output_outlasts_the_loss_of_the_other),
        cmocka_unit_test(goal_of_noise_goes_past_the_quality),
        cmocka_unit_test(cancel_keeps_the_state_and_on_request_the_picture_so_far),
        cmocka_unit_test(guard_sees_the_new_state_while_the_old_one_is_there),
        cmocka_unit_test(only_the_first_checkpoint_is_guarded_and_lost_ones_warn_once),
        cmocka_unit_test(wrong_values_are_named_before_any_work),
        cmocka_unit_test(nulls_are_refused_or_let_pass),
        cmocka_unit_test(choice_without_a_device_says_why_at_each_use),
    };
    return cmocka_run_group_tests(tests, open_all, close_all);
}
