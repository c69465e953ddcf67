/* Sweeps over an animation: their values, their moments, and what is refused. */
#include "animation/motion_blur.h"
#include "program/structure.h"
#include "support/check.h"
#include "support/editing.h"
#include "support/scene.h"

#include <math.h>

#define XFORM "<xform weight='1' julian='1' julian_power='2' animate='1' coefs='.5 0 0 .5 .2 0'/>"

static cuflame_animation *film;
static MotionBlur blur;

static int forget_film(MAYBE_UNUSED void **state)
{
    motion_blur_release(&blur);
    cuflame_animation_free(film);
    film = NULL;
    return 0;
}

/* The second key, if there is one, has its first xform alone. */
static void animate(cuflame_animation_kind kind, int key_count, int frames)
{
    forget_film(NULL);
    Flame *first = cuflame_flame_copy(parse_flame("time='10' gamma='2'", XFORM XFORM));
    const Flame *keys[] = {first, parse_flame("time='15' gamma='4'", XFORM)};
    assert_ok(film = cuflame_animation_new(kind, keys, key_count, frames, &error));
    cuflame_flame_free(first);
}

static bool try_sweep(const char *path, double from, double to, cuflame_error *error)
{
    return cuflame_animation_add_sweep(film, path, from, to, CUFLAME_SWEEP_ONE_WAY, error);
}

static void sweep(const char *path, double from, double to)
{
    assert_ok(try_sweep(path, from, to, &error));
}

/* Leaves the frame's moments in `blur`. */
static double at(double time, const char *path)
{
    motion_blur_release(&blur);
    assert_ok(motion_blur_make(&blur, film, time, &error));
    return path_get(blur.flame, path);
}

static double in_moment(int index, const char *path)
{
    return path_get(blur.moments[index < 0 ? blur.count + index : index].flame, path);
}

TEST(one_way_sweeps_run_together_from_end_to_end)
{
    animate(CUFLAME_ANIMATE_KEYS, 1, 5);
    sweep("xform.1.weight", 0.1, 0.7);
    sweep("vibrancy", 1, 0);
    assert_near(at(0, "xform.1.weight"), 0.1, 0);
    assert_near(at(4, "xform.1.weight"), 0.7, 0);
    assert_near(at(5, "xform.1.weight"), 0.7, 0);
    assert_near(at(1, "xform.1.weight"), 0.25, 1e-15);
    assert_near(at(1, "vibrancy"), 0.75, 1e-15);
    assert_near(at(1, "xform.1.coefs.0"), 0.5, 0);
}

TEST(there_and_back_is_eased_and_seamless)
{
    animate(CUFLAME_ANIMATE_KEYS, 1, 8);
    assert_ok(
        cuflame_animation_add_sweep(film, "gamma", 1, 3, CUFLAME_SWEEP_THERE_AND_BACK, &error));
    const double values[] = {1, 2 - M_SQRT1_2, 2, 2 + M_SQRT1_2, 3};
    for (int time = 0; time <= 4; time++) {
        assert_near(at(time, "gamma"), values[time], 1e-15);
        assert_near(at(8 - time, "gamma"), values[time], 1e-15);
    }
}

TEST(a_lone_frame_has_the_first_value)
{
    animate(CUFLAME_ANIMATE_KEYS, 1, 1);
    sweep("gamma", 1, 3);
    assert_near(at(0, "gamma"), 1, 0);
}

TEST(keys_keep_their_times_and_their_other_numbers)
{
    animate(CUFLAME_ANIMATE_KEYS, 2, 0);
    sweep("xform.0.color", 0, 1);
    assert_near(at(10, "xform.0.color"), 0, 0);
    assert_near(at(14, "xform.0.color"), 1, 0);
    assert_near(at(14, "gamma"), 3.6, 1e-12);
}

TEST(a_loop_turns_the_swept_map)
{
    animate(CUFLAME_ANIMATE_LOOP, 1, 4);
    sweep("xform.0.coefs.0", 0.3, 0.6);
    assert_near(at(2, "xform.0.coefs.0"), -0.5, 1e-12);
    assert_near(at(2, "xform.0.coefs.3"), -0.5, 1e-12);
}

TEST(motion_blur_follows_a_sweep_between_its_ends)
{
    animate(CUFLAME_ANIMATE_KEYS, 1, 11);
    sweep("xform.0.julian_dist", 0, 10);
    at(3, "gamma");
    assert_near(in_moment(0, "xform.0.julian_dist"), 2.5, 0.01);
    assert_near(in_moment(-1, "xform.0.julian_dist"), 3.5, 0.01);
    for (int time = 0; time <= 10; time += 10) {
        at(time, "gamma");
        assert_int_equal(blur.count, 0);
    }
}

TEST(tone_and_whole_numbers_need_no_moments)
{
    animate(CUFLAME_ANIMATE_KEYS, 1, 7);
    sweep("brightness", 1, 7);
    sweep("fuse", 2, 4);
    const double steps[] = {2, 2, 3, 3, 3, 4, 4};
    for (int time = 0; time < 7; time++) {
        assert_near(at(time, "fuse"), steps[time], 0);
        assert_near(blur.flame->tone.brightness, 1 + time, 1e-12);
        assert_int_equal(blur.count, 0);
    }
}

TEST(a_whole_number_steps_between_frames)
{
    animate(CUFLAME_ANIMATE_LOOP, 1, 7);
    sweep("fuse", 2, 20);
    sweep("xform.0.color", 0, 1);
    assert_near(at(3, "fuse"), 11, 0);
    assert_near(in_moment(0, "fuse"), 11, 0);
    assert_near(in_moment(-1, "fuse"), 11, 0);
}

TEST(moments_have_one_structure_as_a_new_variation_passes_zero)
{
    for (int key_count = 1; key_count <= 2; key_count++) {
        animate(CUFLAME_ANIMATE_LOOP_AND_MORPH, key_count, 9);
        sweep("xform.0.curl", -1, 1);
        sweep("xform.0.curl_c1", 0.5, 0.5);
        sweep("xform.0.pre_blur", 0, 1);
        for (int time = 0; time < 9; time++) {
            assert_near(at(time, "xform.0.curl"), time / 4.0 - 1, 1e-15);
            assert_int_equal(blur.count, MOTION_BLUR_MAX_MOMENTS);
            for (int i = 0; i < blur.count; i++) {
                assert_true(same_structure(blur.moments[0].flame, blur.moments[i].flame));
                assert_near(in_moment(i, "xform.0.curl_c1"), 0.5, 0);
            }
        }
    }
}

TEST(what_cannot_be_swept_is_refused_by_its_path)
{
    animate(CUFLAME_ANIMATE_MORPH, 2, 5);
    sweep("xform.0.color", 0, 1);
    assert_refused(try_sweep("gama", 1, 2, &error), "\"gama\"");
    assert_refused(try_sweep("gamma", 1, -2, &error), "\"gamma\"");
    assert_refused(try_sweep("gamma", NAN, 2, &error), "\"gamma\"");
    assert_refused(try_sweep("supersample", 1, 2.5, &error), "\"supersample\"");
    assert_refused(try_sweep("size.width", 100, 200, &error), "\"size.width\" cannot be swept");
    assert_refused(try_sweep("xform.0.color", 1, 0, &error), "swept twice");
    assert_refused(try_sweep("xform.1.color", 0, 1, &error), "flame 2 of 2: ");
    assert_refused(try_sweep("xform.0.weight", 1, 0, &error), "\"xform.0.weight\"");
    assert_refused(cuflame_animation_add_sweep(film, "gamma", 1, 2, 2, &error), "no kind of sweep");
    assert_near(at(0, "gamma"), 2, 0);
}

#define SWEEP_TEST(name) cmocka_unit_test_teardown(name, forget_film)

int main(void)
{
    const struct CMUnitTest tests[] = {
        SWEEP_TEST(one_way_sweeps_run_together_from_end_to_end),
        SWEEP_TEST(there_and_back_is_eased_and_seamless),
        SWEEP_TEST(a_lone_frame_has_the_first_value),
        SWEEP_TEST(keys_keep_their_times_and_their_other_numbers),
        SWEEP_TEST(a_loop_turns_the_swept_map),
        SWEEP_TEST(motion_blur_follows_a_sweep_between_its_ends),
        SWEEP_TEST(tone_and_whole_numbers_need_no_moments),
        SWEEP_TEST(a_whole_number_steps_between_frames),
        SWEEP_TEST(moments_have_one_structure_as_a_new_variation_passes_zero),
        SWEEP_TEST(what_cannot_be_swept_is_refused_by_its_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
