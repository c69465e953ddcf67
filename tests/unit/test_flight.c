/* Flights: the camera's way, the time that legs take, and the exposure. */
#include "animation/motion_blur.h"
#include "animation/timeline.h"
#include "flame/affine.h"
#include "support/check.h"
#include "support/maps.h"
#include "support/scene.h"

#include <math.h>

enum { FRAMES = 201, LAST = FRAMES - 1, HALFWAY = LAST / 2, MOST_SHOTS = 4 };

/* A Sierpinski triangle, which just fits a view with the scale 25. */
#define TRIANGLE GASKET_WITH("animate='1'")

typedef struct {
    double x, y, zoom, rotate;
} View;

static Flame *shots[MOST_SHOTS];
static int shot_count;
static cuflame_animation *flight;
static Flame *frame;

static int forget_flight(MAYBE_UNUSED void **state)
{
    while (shot_count > 0)
        cuflame_flame_free(shots[--shot_count]);
    cuflame_animation_free(flight);
    cuflame_flame_free(frame);
    flight = NULL;
    frame = NULL;
    return 0;
}

static Flame *add_shot(View view)
{
    Flame *shot = cuflame_flame_copy(parse_flame("size='96 64' brightness='20'", TRIANGLE));
    shot->camera.center_x = view.x;
    shot->camera.center_y = view.y;
    shot->camera.scale = 25 * view.zoom;
    shot->camera.rotate = view.rotate;
    return shots[shot_count++] = shot;
}

static void take_off(unsigned options)
{
    cuflame_animation_free(flight);
    assert_ok(flight = cuflame_animation_new_flight((const Flame *const *)shots, shot_count, FRAMES,
                                                    options, &error));
}

static void fly(View from, View to)
{
    forget_flight(NULL);
    add_shot(from);
    add_shot(to);
    take_off(0);
}

/* It lasts until the next call. */
static const Flame *at(double time)
{
    cuflame_flame_free(frame);
    assert_ok((frame = cuflame_animation_flame(flight, time, &error)) &&
              cuflame_flame_validate(frame, &error));
    return frame;
}

static double doublings_after(int time)
{
    double before = at(time)->camera.scale;
    return log2(at(time + 1)->camera.scale / before);
}

static cuflame_point center_of(const cuflame_camera *camera)
{
    return (cuflame_point){camera->center_x, camera->center_y};
}

static bool shows(const cuflame_camera *camera, const Flame *shot)
{
    cuflame_point pixel = cuflame_camera_to_pixel(camera, center_of(&shot->camera));
    return pixel.x >= 0 && pixel.x <= camera->width && pixel.y >= 0 && pixel.y <= camera->height;
}

static void assert_begins_and_ends_on_its_shots(void)
{
    assert_memory_equal(&at(0)->camera, &shots[0]->camera, sizeof(cuflame_camera));
    for (int time = LAST; time <= FRAMES; time++)
        assert_memory_equal(&at(time)->camera, &shots[shot_count - 1]->camera,
                            sizeof(cuflame_camera));
}

TEST(the_zoom_is_even_and_the_target_stays_in_view)
{
    const View wide = {0.1, -0.2, 1, 10}, close = {1.7, 0.6, 1e12, 140};
    for (int outward = 0; outward < 2; outward++) {
        fly(outward ? close : wide, outward ? wide : close);
        assert_begins_and_ends_on_its_shots();
        for (int time = 0; time < LAST; time++) {
            assert_near(doublings_after(time), (outward ? -1 : 1) * log2(1e12) / LAST, 1e-9);
            assert_true(shows(&at(time)->camera, shots[!outward]));
        }
    }
}

TEST(the_target_crosses_the_picture_without_a_tremor)
{
    fly((View){0, 0, 1, 0}, (View){1.2, -0.8, 1e12, 0});
    for (int time = 0; time <= LAST; time++) {
        cuflame_point pixel =
            cuflame_camera_to_pixel(&at(time)->camera, (cuflame_point){1.2, -0.8});
        assert_near(pixel.x, 48 + 30.0 * (LAST - time) / LAST, 0.01);
        assert_near(pixel.y, 32 - 20.0 * (LAST - time) / LAST, 0.01);
    }
}

/* In van Wijk and Nuij's measure, and in doublings. */
static double way_after(int time)
{
    cuflame_camera from = at(time)->camera, to = at(time + 1)->camera;
    double pan = hypot(to.center_x - from.center_x, to.center_y - from.center_y);
    return hypot(log(to.scale / from.scale), 2 * pan * sqrt(from.scale * to.scale) / 64) / M_LN2;
}

TEST(a_far_target_is_reached_by_an_even_arc)
{
    const double zooms[][2] = {{30, 30}, {1e12, 1e12}, {1e12, 5}, {5, 1e9}};
    for (int i = 0; i < 4; i++) {
        fly((View){-1, 1, zooms[i][0], 0}, (View){0.5, 0.25, zooms[i][1], 0});
        assert_begins_and_ends_on_its_shots();
        double length = cuflame_flight_length((const Flame *const *)shots, 2), widest = HUGE_VAL;
        for (int time = 0; time < LAST; time++) {
            assert_near(way_after(time) / (length / LAST), 1, 0.01);
            const cuflame_camera *camera = &at(time)->camera;
            assert_true(shows(camera, shots[0]) || shows(camera, shots[1]));
            widest = fmin(widest, camera->scale);
        }
        assert_near(64 / widest / hypot(1.5, 0.75), 1, 0.05);
    }
}

TEST(a_short_pan_is_straight)
{
    fly((View){0, 0, 1, 0}, (View){1, 0.5, 1, 0});
    assert_near(at(50)->camera.center_x, 0.25, 1e-12);
    assert_near(at(50)->camera.center_y, 0.125, 1e-12);
    assert_near(at(50)->camera.scale, 25, 0);
}

TEST(cameras_turn_the_short_way)
{
    add_shot((View){0, 0, 1, 350})->camera.yaw = 3;
    add_shot((View){0, 0, 1, 30 - 720})->camera.yaw = -3;
    take_off(0);
    assert_near(remainder(at(100)->camera.rotate, 360), 10, 1e-9);
    assert_near(at(100)->camera.yaw, M_PI, 1e-9);
}

TEST(legs_share_the_time_by_their_length)
{
    add_shot((View){0, 0, 1, 0});
    add_shot((View){0.3, 0.2, 4, 20});
    add_shot((View){0.32, 0.21, 1 << 12, 0});
    add_shot((View){0.32, 0.21, 1 << 4, 0});
    take_off(0);
    assert_near(cuflame_flight_length((const Flame *const *)shots, 4), 20, 1e-9);
    assert_begins_and_ends_on_its_shots();
    for (int time = 0; time < LAST; time++)
        assert_near(doublings_after(time), time < 120 ? 0.1 : -0.1, 1e-9);
}

TEST(a_leg_that_only_morphs_takes_time_too)
{
    add_shot((View){0, 0, 1, 0});
    add_shot((View){0, 0, 1.001, 0})->xforms[0].weight = 3;
    add_shot((View){0, 0, 8.008, 0})->xforms[0].weight = 3;
    take_off(0);
    assert_near(at(25)->xforms[0].weight, 2, 0.01);
    assert_near(at(50)->xforms[0].weight, 3, 1e-6);
}

TEST(shots_take_the_first_ones_size_and_no_more_samples)
{
    add_shot((View){0, 0, 1, 0});
    Flame *large = add_shot((View){0, 0, 10, 0});
    large->camera.width = large->camera.height = 640;
    large->camera.zoom = 12;
    take_off(0);
    assert_int_equal(at(LAST)->camera.width, 96);
    assert_near(cuflame_camera_pixels_per_unit(&at(LAST)->camera), 25 << 12, 1e-3);
    assert_near(cuflame_flame_samples(at(150), 1), 96 * 64, 0);
}

TEST(xforms_change_while_the_view_is_wide)
{
    add_shot((View){0, 0, 1, 0})->xforms[0].affine.m[4] = -0.7;
    add_shot((View){-1, 1, 1e9, 0})->palette.colors[0] = (Color){1, 1, 1, 1};
    double first = shots[0]->palette.colors[0].green;
    for (unsigned loops = 0; loops < 2; loops++) {
        take_off(loops * CUFLAME_FLIGHT_LOOP);
        assert_true(affine_equal(at(0)->xforms[1].affine, shots[0]->xforms[1].affine));
        assert_true(fabs(at(10)->xforms[0].affine.m[4] + 0.6) < 0.09);
        assert_int_equal(fabs(at(10)->xforms[1].affine.m[0] - 0.5) > 0.1, loops);
        for (int time = HALFWAY; time <= LAST; time++)
            for (int i = 0; i < 6; i++) /* within a pixel */
                assert_near(at(time)->xforms[0].affine.m[i], shots[1]->xforms[0].affine.m[i],
                            1 / (25 * pow(1e9, (double)time / LAST)));
        assert_near(at(HALFWAY)->palette.colors[0].green, (first + 1) / 2, 0.01);
    }
}

TEST(the_meter_takes_over_on_the_way_to_a_deep_shot)
{
    fly((View){0, 0, 1, 0}, (View){-1, 1, 1 << 20, 0});
    assert_near(timeline_metered_share(flight, 0), 0, 0);
    assert_near(at(0)->tone.brightness, 20, 0);
    assert_near(timeline_metered_share(flight, 25), 0.5, 1e-9);
    assert_near(at(25)->tone.brightness, sqrt(20 * 4), 1e-9);
    for (int time = 51; time <= FRAMES; time++) {
        assert_near(timeline_metered_share(flight, time), 1, 0);
        assert_near(at(time)->tone.brightness, 4, 0);
    }
    take_off(CUFLAME_FLIGHT_OWN_BRIGHTNESS);
    assert_near(at(LAST)->tone.brightness, 20, 0);
    shots[1]->density_factor = 1e-4;
    take_off(0);
    assert_near(at(LAST)->tone.brightness, 20, 0);
    take_off(CUFLAME_FLIGHT_OWN_EXPOSURE);
    assert_near(timeline_metered_share(flight, LAST), 0, 0);
    assert_near(at(HALFWAY)->density_factor, 1e-2, 1e-12);
}

TEST(only_depth_calls_for_the_meter)
{
    fly((View){0, 0, 1e-3, 0}, (View){-1, 1, 20, 0});
    assert_near(timeline_metered_share(flight, LAST), 0, 0);
    assert_near(at(LAST)->tone.brightness, 20, 0);
    fly((View){1, 1, 1e4, 0}, (View){-1, 1, 1e4, 0});
    assert_near(timeline_metered_share(flight, 0), 1, 0);
}

TEST(a_deep_shots_factor_does_not_expose_a_wide_one)
{
    add_shot((View){-1, 1, 1e6, 0})->density_factor = 1e-5;
    add_shot((View){-1, 1, 1, 0})->density_factor = 1e-5;
    take_off(0);
    assert_near(timeline_metered_share(flight, LAST), 1, 0);
    shots[1]->density_factor = 2;
    take_off(0);
    assert_near(timeline_metered_share(flight, LAST), 0, 0);
}

static int moments_at(double time, double *scale_ratio)
{
    static MotionBlur blur;
    assert_ok(motion_blur_make(&blur, flight, time, &error));
    int count = blur.count;
    assert_near(blur.flame->camera.scale, at(time)->camera.scale, 0);
    if (count > 0)
        *scale_ratio =
            blur.moments[count - 1].flame->camera.scale / blur.moments[0].flame->camera.scale;
    motion_blur_release(&blur);
    return count;
}

TEST(the_camera_blurs_all_frames_but_the_first_and_the_last)
{
    double ratio = 0;
    fly((View){0, 0, 1, 0}, (View){-1, 1, 1 << 20, 0});
    assert_int_equal(moments_at(0, &ratio), 0);
    assert_int_equal(moments_at(LAST, &ratio), 0);
    assert_int_equal(moments_at(1, &ratio), MOTION_BLUR_MAX_MOMENTS);
    assert_near(log2(ratio), 0, 0.002);
    moments_at(15, &ratio);
    assert_near(log2(ratio), 0.1, 0.001);
    take_off(CUFLAME_FLIGHT_NO_BLUR);
    assert_int_equal(moments_at(1, &ratio), 0);
}

TEST(a_sweep_overrules_only_its_own_number)
{
    fly((View){0, 0, 1, 0}, (View){-1, 1, 100, 0});
    assert_ok(cuflame_animation_add_sweep(flight, "rotate", 0, 720, CUFLAME_SWEEP_ONE_WAY, &error));
    assert_near(at(HALFWAY)->camera.rotate, 360, 1e-9);
    assert_near(at(HALFWAY)->camera.scale, 250, 1e-9);
    assert_ok(
        cuflame_animation_add_sweep(flight, "density_factor", 1, 3, CUFLAME_SWEEP_ONE_WAY, &error));
    assert_near(at(HALFWAY)->density_factor, 2, 1e-9);
    assert_near(timeline_metered_share(flight, LAST), 0, 0);
}

TEST(bad_flights_are_refused)
{
    const Flame *const *both = (const Flame *const *)shots;
    add_shot((View){-1e308, 0, 1, 0});
    add_shot((View){1e308, 0, 1, 0});
    assert_refused(cuflame_animation_new_flight(both, 1, 10, 0, &error), "two shots");
    assert_refused(cuflame_animation_new_flight(both, 2, 0, 0, &error), "frames");
    assert_refused(cuflame_animation_new_flight(both, 2, 10, 0, &error), "too far apart");
}

#define FLIGHT_TEST(name) cmocka_unit_test_teardown(name, forget_flight)

int main(void)
{
    const struct CMUnitTest tests[] = {
        FLIGHT_TEST(the_zoom_is_even_and_the_target_stays_in_view),
        FLIGHT_TEST(the_target_crosses_the_picture_without_a_tremor),
        FLIGHT_TEST(a_far_target_is_reached_by_an_even_arc),
        FLIGHT_TEST(a_short_pan_is_straight),
        FLIGHT_TEST(cameras_turn_the_short_way),
        FLIGHT_TEST(legs_share_the_time_by_their_length),
        FLIGHT_TEST(a_leg_that_only_morphs_takes_time_too),
        FLIGHT_TEST(shots_take_the_first_ones_size_and_no_more_samples),
        FLIGHT_TEST(xforms_change_while_the_view_is_wide),
        FLIGHT_TEST(the_meter_takes_over_on_the_way_to_a_deep_shot),
        FLIGHT_TEST(only_depth_calls_for_the_meter),
        FLIGHT_TEST(a_deep_shots_factor_does_not_expose_a_wide_one),
        FLIGHT_TEST(the_camera_blurs_all_frames_but_the_first_and_the_last),
        FLIGHT_TEST(a_sweep_overrules_only_its_own_number),
        FLIGHT_TEST(bad_flights_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
