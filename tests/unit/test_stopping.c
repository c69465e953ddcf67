/* No flame makes a stop wait. Each of these would take minutes if it did. */
#include "flame/limits.h"
#include "probe/stepper.h"
#include "support/check.h"
#include "support/devices.h"
#include "support/scene.h"

#define SLOW_XFORM                                                                   \
    "<xform weight='99' dc_perlin='1' dc_perlin_select_bailout='1000' "              \
    "dc_perlin_select_centre='1' dc_perlin_select_range='.1' dc_perlin_octaves='5' " \
    "dc_perlin_scale='0'/>"

static bool stop_now(void *user)
{
    (void)user;
    return true;
}

/* Returns the samples that three calls of the progress function come to. */
static uint64_t samples_by_a_stop(Device *device, Flame *flame)
{
    cuflame_render_options options = {.precision = CUFLAME_PRECISION_SINGLE};
    flame->sampling.quality = 1e9;
    cuflame_render *render = cuflame_render_start(device, flame, &options, NULL);
    assert_refused(cuflame_render_run(render, count_down, &(int){3}, &error), "cancelled");
    uint64_t samples = cuflame_render_describe(render).samples;
    cuflame_render_free(render);
    cuflame_flame_free(flame);
    return samples;
}

DEVICE_TEST(a_warm_up_is_stopped)
{
    Flame *flame = test_flame("", "");
    flame->warm_up = LIMIT_ORBIT_STEPS;
    assert_int_equal(samples_by_a_stop(device, flame), 0);
}

DEVICE_TEST(an_orbit_is_stopped)
{
    Flame *flame = test_flame("", "");
    flame->orbit_length = LIMIT_ORBIT_STEPS;
    assert_true(samples_by_a_stop(device, flame) < 128 * (uint64_t)LIMIT_ORBIT_STEPS);
}

DEVICE_TEST(a_slow_variation_is_stopped)
{
    assert_true(samples_by_a_stop(device, test_flame("", SLOW_XFORM)) < 100000000);
}

TEST(a_steps_cost_counts_its_loops)
{
    Flame *plain = test_flame("", ""), *slow = test_flame("", SLOW_XFORM);
    assert_near(step_cost(plain), 1, 0);
    assert_near(step_cost(slow), 5000, 1);
    cuflame_flame_free(plain);
    cuflame_flame_free(slow);
}

DEVICE_TEST(a_wide_estimator_gives_way_to_a_draft)
{
    Flame *flame =
        test_flame("estimator_radius='255' estimator_curve='.01'", "<xform weight='99' blur='2'/>");
    cuflame_camera_resize(&flame->camera, 4000, 3000, CUFLAME_FIT_COVER);
    flame->sampling.quality = 2;
    cuflame_image *image = cuflame_image_new(4000, 3000, CUFLAME_RGB8, NULL);
    cuflame_render *render = cuflame_render_start(device, flame, NULL, NULL);
    assert_ok(cuflame_render_run(render, NULL, NULL, &error));
    cuflame_device_heed(device, stop_now, NULL);
    assert_refused(cuflame_render_develop(render, NULL, image, &error), "cancelled");
    assert_ok(cuflame_render_draft(render, NULL, image, &error));
    cuflame_device_heed(device, NULL, NULL);
    cuflame_render_free(render);
    cuflame_image_free(image);
    cuflame_flame_free(flame);
}

DEVICE_TEST(a_draft_is_the_picture_without_estimation)
{
    Flame *flame = test_flame("estimator_radius='5'", "");
    flame->sampling.quality = 5;
    cuflame_image *draft = scene_image(flame);
    cuflame_render *render = cuflame_render_start(device, flame, NULL, NULL);
    assert_ok(cuflame_render_run(render, NULL, NULL, &error) &&
              cuflame_render_draft(render, NULL, draft, &error));
    cuflame_render_free(render);
    flame->sampling.estimator_radius = 0;
    Shot plain = shoot(device, flame, cuflame_render_defaults());
    assert_near(image_difference(draft, plain.image), 0, 1);
    cuflame_image_free(draft);
    cuflame_image_free(plain.image);
    cuflame_flame_free(flame);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_EACH_DEVICE(a_warm_up_is_stopped),
        ON_EACH_DEVICE(an_orbit_is_stopped),
        ON_EACH_DEVICE(a_slow_variation_is_stopped),
        cmocka_unit_test(a_steps_cost_counts_its_loops),
        ON_EACH_DEVICE(a_wide_estimator_gives_way_to_a_draft),
        ON_EACH_DEVICE(a_draft_is_the_picture_without_estimation),
    };
    return cmocka_run_group_tests(tests, NULL, devices_close);
}
