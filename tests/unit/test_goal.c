/* Stopping on noise and on time. */
#include "support/check.h"
#include "support/parse.h"
#include "support/scene.h"

#include "base/clock.h"

#include <math.h>

enum { WIDTH = 96, HEIGHT = 64 };

static bool never_goes_back(void *latest, double share)
{
    assert_true(share >= *(double *)latest && share <= 1);
    *(double *)latest = share;
    return true;
}

static cuflame_outcome run_until(cuflame_render *render, cuflame_goal goal)
{
    cuflame_outcome outcome;
    double share = 0;
    assert_ok(cuflame_render_run_until(render, &goal, never_goes_back, &share, &outcome, &error));
    return outcome;
}

static cuflame_render *start(double quality)
{
    return scene_start(scene_flame(WIDTH, HEIGHT, quality), 1);
}

TEST(noise_stop_passes_the_quality_and_is_near_the_true_noise)
{
    cuflame_render *render = start(1);
    cuflame_outcome outcome = run_until(render, (cuflame_goal){.noise = 2});
    assert_int_equal(outcome.stop, CUFLAME_STOP_NOISE);
    assert_true(outcome.quality > 100);
    assert_near(outcome.noise, 1.8, 0.2);

    /* Two independent pictures differ by the noise of both. */
    cuflame_image *picture = scene_develop(render);
    cuflame_render *other = scene_run(scene_flame(WIDTH, HEIGHT, outcome.quality), 99);
    double noise = image_difference(picture, scene_develop(other)) / sqrt(2);
    assert_near(outcome.noise / noise, 1, 0.15);
}

TEST(noise_stop_repeats_with_other_threads_and_under_a_far_budget)
{
    Flame *flame = scene_flame(WIDTH, HEIGHT, 1);
    cuflame_render *render = scene_start(flame, 1);
    cuflame_outcome first = run_until(render, (cuflame_goal){.noise = 2});
    cuflame_device *device = cuflame_device_open("cpu", 3, NULL);
    cuflame_render *again = cuflame_render_start(device, flame, NULL, NULL);
    cuflame_outcome second = run_until(again, (cuflame_goal){.noise = 2, .seconds = 1e6});
    assert_near(second.quality, first.quality, 0);
    assert_near(image_difference(scene_develop(again), scene_develop(render)), 0, 0);
    cuflame_render_free(again);
    cuflame_device_free(device);
}

TEST(quality_can_be_the_nearer_end_and_still_gives_an_estimate)
{
    static const double QUALITIES[] = {1, 200, 700};
    double noise = HUGE_VAL;
    for (size_t i = 0; i < sizeof QUALITIES / sizeof *QUALITIES; i++) {
        cuflame_render *render = start(QUALITIES[i]);
        cuflame_outcome outcome = run_until(render, (cuflame_goal){1e6, 0.01, true});
        assert_int_equal(outcome.stop, CUFLAME_STOP_QUALITY);
        assert_int_equal(cuflame_render_describe(render).samples, QUALITIES[i] * WIDTH * HEIGHT);
        assert_true(outcome.noise > 0 && outcome.noise < noise);
        noise = outcome.noise;
    }
}

TEST(time_stop_uses_its_budget_and_leaves_a_finished_state)
{
    cuflame_render *render = start(0.01);
    double started = clock_seconds();
    cuflame_outcome outcome = run_until(render, (cuflame_goal){.seconds = 0.2});
    assert_true(clock_seconds() - started >= 0.2);
    assert_int_equal(outcome.stop, CUFLAME_STOP_TIME);
    assert_true(outcome.quality > 1 && outcome.noise == -1);

    render = start(1e9);
    run_until(render, (cuflame_goal){.seconds = 1e-9, .within_quality = true});
    uint64_t samples = cuflame_render_describe(render).samples;
    const char *path = scene_path("timed");
    assert_ok(cuflame_render_save(render, path, &error));
    assert_ok(render = scene_resume(path, NULL, 1, &error));
    assert_true(samples > 0);
    assert_int_equal(cuflame_render_describe(render).samples_wanted, samples);
}

TEST(resumed_state_is_measured_from_where_it_stands)
{
    const char *path = scene_path("rough");
    cuflame_render *render = start(1);
    cuflame_outcome rough = run_until(render, (cuflame_goal){.noise = 3});
    assert_ok(cuflame_render_save(render, path, &error));
    assert_ok(render = scene_resume(path, NULL, 1, &error));
    cuflame_outcome fine = run_until(render, (cuflame_goal){.noise = 2 * rough.noise});
    assert_int_equal(fine.stop, CUFLAME_STOP_NOISE);
    assert_true(fine.quality > rough.quality && fine.quality <= 2 * rough.quality);
    assert_near(fine.noise / rough.noise, 0.8, 0.2);
}

TEST(blank_picture_has_no_noise)
{
    Flame *flame = scene_flame(WIDTH, HEIGHT, 1);
    flame->camera.center_x = 1e6;
    assert_near(run_until(scene_start(flame, 1), (cuflame_goal){.noise = 0.01}).noise, 0, 0);
}

TEST(cancel_and_bad_goals_fail)
{
    cuflame_render *render = start(5);
    int reports = 2;
    cuflame_outcome outcome;
    cuflame_goal goal = {.seconds = 1e6};
    assert_refused(cuflame_render_run_until(render, &goal, count_down, &reports, &outcome, &error),
                   "cancelled");
    assert_true(outcome.quality > 0);
    goal.seconds = NAN;
    assert_refused(cuflame_render_run_until(render, &goal, NULL, NULL, NULL, &error), "time");
    goal = (cuflame_goal){.noise = 1e-5};
    assert_refused(cuflame_render_run_until(render, &goal, NULL, NULL, NULL, &error), "0.01");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(noise_stop_passes_the_quality_and_is_near_the_true_noise),
        cmocka_unit_test(noise_stop_repeats_with_other_threads_and_under_a_far_budget),
        cmocka_unit_test(quality_can_be_the_nearer_end_and_still_gives_an_estimate),
        cmocka_unit_test(time_stop_uses_its_budget_and_leaves_a_finished_state),
        cmocka_unit_test(resumed_state_is_measured_from_where_it_stands),
        cmocka_unit_test(blank_picture_has_no_noise),
        cmocka_unit_test(cancel_and_bad_goals_fail),
    };
    return cmocka_run_group_tests(tests, scene_open, scene_close);
}
