/* A camera's map and its samples, and flames that are made small. */
#include "support/check.h"
#include "support/scene.h"

static const cuflame_camera CAMERA = {.width = 200,
                                      .height = 100,
                                      .center_x = 3,
                                      .center_y = -1,
                                      .scale = 10,
                                      .zoom = 1,
                                      .rotate = 90,
                                      .pixel_aspect = 2};

static void assert_point(cuflame_point point, double x, double y)
{
    assert_near(point.x, x, 1e-9);
    assert_near(point.y, y, 1e-9);
}

TEST(map_turns_scales_and_goes_back)
{
    assert_near(cuflame_camera_pixels_per_unit(&CAMERA), 20, 0);
    assert_point(cuflame_camera_to_pixel(&CAMERA, (cuflame_point){3, -1}), 100, 50);
    assert_point(cuflame_camera_to_pixel(&CAMERA, (cuflame_point){4, -1}), 100, 70);
    assert_point(cuflame_camera_to_pixel(&CAMERA, (cuflame_point){3, 0}), 90, 50);
    cuflame_camera tilted = CAMERA;
    tilted.rotate = 33;
    cuflame_point point = cuflame_camera_to_plane(&tilted, (cuflame_point){7, 81.5});
    assert_point(cuflame_camera_to_pixel(&tilted, point), 7, 81.5);
}

TEST(map_gives_the_pixel_that_a_render_lights)
{
    const cuflame_entry *entry = parse_text(
        "<flame size='64 48' scale='9' zoom='1' center='0.3 0.1' rotate='33' quality='1' "
        "filter='0' estimator_radius='0'><xform weight='1' linear='1' coefs='0 0 0 0 1 "
        "0.5'/><color index='0' rgb='255 255 255'/></flame>");
    cuflame_point pixel = cuflame_camera_to_pixel(&entry->flame->camera, (cuflame_point){1, 0.5});
    const uint16_t *samples = scene_develop(scene_run(entry->flame, 1))->pixels;
    assert_true(samples[3 * (64 * (size_t)pixel.y + (size_t)pixel.x)] > 0);
}

TEST(samples_are_those_that_a_render_wants)
{
    Flame *flame = scene_flame(40, 30, 2.5);
    flame->camera.zoom = 1;
    assert_near(cuflame_camera_samples(&flame->camera, 2.5), 12000, 0);
    assert_int_equal(cuflame_render_describe(scene_start(flame, 1)).samples_wanted, 12000);
}

static const Flame *shrunk(cuflame_thumbnail style)
{
    Flame *flame = scene_flame(400, 200, 50);
    flame->camera.zoom = 2;
    cuflame_point corner = cuflame_camera_to_plane(&flame->camera, (cuflame_point){0, 0});
    cuflame_flame_shrink(flame, 100, 50, style, 80);
    assert_point(cuflame_camera_to_pixel(&flame->camera, corner), 0, 0);
    assert_ok(cuflame_flame_validate(flame, &error));
    return flame;
}

TEST(each_thumbnail_keeps_the_view)
{
    const cuflame_sampling *faithful = &shrunk(CUFLAME_THUMBNAIL_FAITHFUL)->sampling;
    assert_near(faithful->quality, 50, 0);
    assert_near(faithful->estimator_radius, 1, 0);
    assert_int_equal(faithful->supersample, 2);
    const Flame *quick = shrunk(CUFLAME_THUMBNAIL_QUICK);
    assert_near(cuflame_camera_samples(&quick->camera, quick->sampling.quality), 80 * 100 * 50, 0);
    assert_int_equal(quick->orbit_length, 10000);
    assert_int_equal(shrunk(CUFLAME_THUMBNAIL_DRAFT)->orbit_length, 500);
    const cuflame_sampling *plain = &shrunk(CUFLAME_THUMBNAIL_PLAIN)->sampling;
    assert_near(plain->estimator_radius, 0, 0);
    assert_int_equal(plain->supersample, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(map_turns_scales_and_goes_back),
        cmocka_unit_test(map_gives_the_pixel_that_a_render_lights),
        cmocka_unit_test(samples_are_those_that_a_render_wants),
        cmocka_unit_test(each_thumbnail_keeps_the_view),
    };
    return cmocka_run_group_tests(tests, scene_open, scene_close);
}
