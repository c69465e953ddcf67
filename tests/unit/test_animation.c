/* Interpolation: the timeline, the structure of blends, and the moments of a frame. */
#include "animation/blend_color.h"
#include "animation/motion_blur.h"
#include "animation/shutter.h"
#include "flame/affine.h"
#include "flame/curves.h"
#include "support/check.h"
#include "support/parse.h"

#include <glob.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define FLAME(attributes, xforms)                \
    "<flame size='64 64' " attributes ">" xforms \
    "<palette count='2' format='RGB'>FF00000000FF</palette></flame>"
#define XFORM(attributes) "<xform weight='1' coefs='0.5 0 0 0.5 0.2 0' " attributes "/>"
#define PLAIN XFORM("linear='1'")

static cuflame_animation *try_to_animate(cuflame_animation_kind kind, int frames, const char *xml,
                                         cuflame_error *error)
{
    cuflame_pack *pack = cuflame_pack_parse(xml, strlen(xml), NULL, NULL);
    const Flame *flames[8];
    for (int i = 0; i < cuflame_pack_count(pack); i++)
        assert_non_null(flames[i] = cuflame_pack_entry(pack, i)->flame);
    cuflame_animation *animation =
        cuflame_animation_new(kind, flames, cuflame_pack_count(pack), frames, error);
    cuflame_pack_free(pack);
    return animation;
}

static cuflame_animation *animate(cuflame_animation_kind kind, int frames, const char *xml)
{
    cuflame_animation *animation = try_to_animate(kind, frames, xml, NULL);
    assert_non_null(animation);
    return animation;
}

static Flame *flame_at(cuflame_animation_kind kind, int frames, double time, const char *xml)
{
    cuflame_animation *animation = animate(kind, frames, xml);
    Flame *flame = cuflame_animation_flame(animation, time, NULL);
    cuflame_animation_free(animation);
    assert_true(flame && cuflame_flame_validate(flame, NULL));
    return flame;
}

static void assert_one_structure(const Flame *a, const Flame *b)
{
    assert_int_equal(a->xform_count, b->xform_count);
    assert_int_equal(!a->final, !b->final);
    for (int i = 0; i < flame_xforms_with_final(a); i++) {
        const Xform *one = flame_xform(a, i), *other = flame_xform(b, i);
        assert_int_equal(one->use_count, other->use_count);
        for (int u = 0; u < one->use_count; u++) {
            assert_ptr_equal(one->uses[u].variation, other->uses[u].variation);
            assert_int_equal(one->uses[u].stage, other->uses[u].stage);
        }
    }
}

static double weight_of(const Xform *xform, const char *variation, Stage stage)
{
    const VariationUse *use = xform_find_use(xform, variation_find(variation), stage);
    return use ? use->weight : 0;
}

TEST(frames_stop_one_short_of_the_last_key)
{
    const char *xml = FLAME("time='3' zoom='0'", PLAIN) FLAME("time='11' zoom='2'", PLAIN);
    cuflame_animation *animation = animate(CUFLAME_ANIMATE_KEYS, 0, xml);
    assert_int_equal(cuflame_animation_frames(animation).first, 3);
    assert_int_equal(cuflame_animation_frames(animation).count, 8);
    cuflame_animation_free(animation);

    const double times[] = {-5, 25, 1e9}, zooms[] = {0, 0.5, 2};
    for (int i = 0; i < 3; i++) {
        Flame *stretched = flame_at(CUFLAME_ANIMATE_KEYS, 100, times[i], xml);
        assert_near(stretched->camera.zoom, zooms[i], 1e-12);
        cuflame_flame_free(stretched);
    }
}

TEST(bad_requests_are_refused_by_name)
{
    cuflame_error error;
    assert_null(try_to_animate(CUFLAME_ANIMATE_KEYS, 0, FLAME("", PLAIN) FLAME("", PLAIN), &error));
    assert_non_null(strstr(error.message, "must rise"));
    assert_null(try_to_animate(CUFLAME_ANIMATE_KEYS, 0, FLAME("time='1e12'", PLAIN), &error));
    assert_non_null(strstr(error.message, "limit"));
    assert_null(try_to_animate(CUFLAME_ANIMATE_MORPH, 9, FLAME("", PLAIN), &error));
    assert_non_null(strstr(error.message, "two flames"));
    assert_null(try_to_animate(CUFLAME_ANIMATE_LOOP, 0, FLAME("", PLAIN), &error));
    assert_non_null(strstr(error.message, "frames"));
}

TEST(log_blending_turns_and_grows_evenly)
{
    Flame *flame =
        flame_at(CUFLAME_ANIMATE_KEYS, 0, 1,
                 FLAME("time='0'", PLAIN)
                     FLAME("time='2'", "<xform weight='1' linear='1' coefs='0 2 -2 0 0.4 0'/>"));
    const double expected[] = {M_SQRT1_2, M_SQRT1_2, -M_SQRT1_2, M_SQRT1_2, 0.3, 0};
    for (int i = 0; i < 6; i++)
        assert_near(flame->xforms[0].affine.m[i], expected[i], 1e-12);
    cuflame_flame_free(flame);
}

TEST(a_spline_does_not_overshoot_into_a_flame_that_cannot_be_rendered)
{
#define SMOOTH(time, number)                                                         \
    FLAME("interpolation='smooth' time='" time "' scale='" number "' gamma='" number \
          "' quality='" number "'",                                                  \
          PLAIN)
    Flame *flame =
        flame_at(CUFLAME_ANIMATE_KEYS, 0, 1.5,
                 SMOOTH("0", "900") SMOOTH("1", "1") SMOOTH("2", "1") SMOOTH("3", "900"));
    assert_true(flame->camera.scale > 0 && flame->camera.scale <= 1);
    cuflame_flame_free(flame);
}

TEST(a_loop_turns_only_what_animates)
{
    Flame *flame = flame_at(
        CUFLAME_ANIMATE_LOOP, 8, 2,
        FLAME("",
              PLAIN XFORM(
                  "linear='1' animate='0'") "<finalxform linear='1' coefs='0.5 0 0 0.5 0.2 0'/>"));
    const Affine still = {{0.5, 0, 0, 0.5, 0.2, 0}}, turned = {{0, 0.5, -0.5, 0, 0.2, 0}};
    for (int i = 0; i < 6; i++)
        assert_near(flame->xforms[0].affine.m[i], turned.m[i], 1e-12);
    assert_true(affine_equal(flame->xforms[1].affine, still));
    assert_true(affine_equal(flame->final->affine, still));
    cuflame_flame_free(flame);
}

TEST(unlike_chains_fade_from_one_xform_to_another)
{
    Flame *flame = flame_at(
        CUFLAME_ANIMATE_KEYS, 0, 1,
        FLAME("time='0'", XFORM("linear='1' post_spherical='2'") XFORM("linear='1' chaos='3 1'"))
            FLAME("time='4'",
                  PLAIN XFORM("linear='1' chaos='3 1'") "<finalxform linear='1' pre_swirl='1'/>"));
    assert_int_equal(flame->xform_count, 3);
    assert_near(flame->xforms[0].weight, 0.75, 1e-12);
    assert_near(weight_of(&flame->xforms[0], "spherical", STAGE_POST), 2, 0);
    assert_near(flame->xforms[2].weight, 0.25, 1e-12);
    assert_near(weight_of(&flame->xforms[2], "spherical", STAGE_POST), 0, 0);
    assert_near(xform_xaos(&flame->xforms[1], 2), 3, 0);
    assert_near(flame->final->opacity, 0.25, 1e-12);
    assert_near(weight_of(flame->final, "swirl", STAGE_PRE), 1, 0);
    cuflame_flame_free(flame);
}

TEST(unlike_final_xforms_fade_out_and_then_in)
{
    const char *xml = FLAME("time='0'", PLAIN "<finalxform linear='1' post_spherical='2'/>")
        FLAME("time='8'", PLAIN "<finalxform linear='1' pre_swirl='3'/>");
    for (int time = 0; time <= 8; time++) {
        Flame *flame = flame_at(CUFLAME_ANIMATE_KEYS, 0, time, xml);
        assert_near(flame->final->opacity, abs(time - 4) / 4.0, 1e-12);
        assert_near(weight_of(flame->final, "spherical", STAGE_POST), time <= 4 ? 2 : 0, 0);
        assert_near(weight_of(flame->final, "swirl", STAGE_PRE), time <= 4 ? 0 : 3, 0);
        cuflame_flame_free(flame);
    }
}

TEST(final_xforms_of_two_programs_keep_their_formulas)
{
    const char *xml = FLAME("time='0'", PLAIN "<finalxform cross='1'/>")
        FLAME("time='8'", PLAIN "<finalxform sin='1' formulas='fractorium'/>");
    for (int time = 0; time <= 8; time++) {
        Flame *flame = flame_at(CUFLAME_ANIMATE_KEYS, 0, time, xml);
        assert_int_equal(flame->final->formulas, time <= 4 ? FORMULAS_FLAM3 : FORMULAS_FRACTORIUM);
        assert_near(weight_of(flame->final, "sin", STAGE_MAIN), time > 4, 0);
        cuflame_flame_free(flame);
    }
}

static const char *stillness_of(const cuflame_pack *pack)
{
    cuflame_stillness stillness;
    assert_true(
        cuflame_flame_explain_still_loop(cuflame_pack_entry(pack, 0)->flame, &stillness, NULL));
    assert_int_equal(stillness.is_still, *stillness.message != '\0');
    return stillness.message;
}

static const char *stillness_of_xml(const char *xml)
{
    parse_text("%s", xml);
    return stillness_of(parsed_pack());
}

#define HELD XFORM("linear='1' animate='0'")

TEST(a_still_loop_is_explained)
{
    assert_has(stillness_of_xml(
                   FLAME("", HELD XFORM("swirl='1' symmetry='1'") "<finalxform linear='1'/>")),
               "still picture");
    assert_has(stillness_of_xml(FLAME("", HELD XFORM("blur='0.5'"))), "hardly moves");
    assert_string_equal(stillness_of_xml(FLAME("", PLAIN XFORM("blur='0.2' post='1 0 0 1 0.4 0'"))),
                        "");
}

TEST(every_example_has_a_loop_that_moves)
{
    glob_t examples;
    assert_int_equal(glob("flames/*.flame", 0, NULL, &examples), 0);
    for (size_t i = 0; i < examples.gl_pathc; i++) {
        cuflame_pack *pack = cuflame_pack_read(examples.gl_pathv[i], NULL, NULL);
        assert_string_equal(stillness_of(pack), "");
        cuflame_pack_free(pack);
    }
    globfree(&examples);
}

TEST(palettes_of_different_lengths_blend)
{
    Color two[] = {{1, 0, 0, 1}, {0, 0, 1, 1}};
    Color four[] = {{0, 1, 0, 1}, {0, 1, 0, 1}, {0, 1, 0, 1}, {0, 0, 0, 1}};
    Flame from = {.palette = {two, 2, false, false}, .key.palette_blend = PALETTE_RGB};
    Flame to = {.palette = {four, 4, false, false}};
    Mix halfway = mix_at(2, 0.5);
    Palette blend = {0};
    assert_true(blend_palettes(&blend, (Flame *[]){&from, &to}, &halfway));
    assert_int_equal(blend.count, 4);
    assert_near(blend.colors[1].red, 0.5, 1e-12);
    assert_near(blend.colors[2].green, 0.5, 1e-12);
    assert_near(blend.colors[3].blue, 0.5, 1e-12);
    free(blend.colors);
}

TEST(a_tone_curve_fades_in)
{
    Curve curves[CURVE_COUNT] = {[CURVE_GREEN] = {.count = 2, .x = {0, 1}, .y = {0, 0.5}}};
    Flame plain = {0}, curved = {.curves = curves}, blend = {0};
    Mix halfway = mix_at(2, 0.5);
    assert_true(blend_curves(&blend, (Flame *[]){&plain, &curved}, &halfway));
    float red[3], green[3];
    curves_tabulate(blend.curves, CURVE_RED, red, 3);
    curves_tabulate(blend.curves, CURVE_GREEN, green, 3);
    assert_near((double)red[1], 0.5, 1e-3);
    assert_near((double)green[2], 0.75, 1e-3);
    free(blend.curves);
}

#define THREE_UNLIKE_KEYS                                                                        \
    FLAME("time='0'", XFORM("swirl='1' linear='0.5' post_curl='1' post_spherical='1'"))          \
    FLAME("time='10'", XFORM("linear='1' post_spherical='1' post_curl='1'") XFORM("julian='1'")) \
    FLAME("time='20'", XFORM("bubble='1'") "<finalxform curl='1' curl_c1='0.3'/>")

TEST(a_segment_keeps_one_structure)
{
    Flame *first = flame_at(CUFLAME_ANIMATE_KEYS, 0, 0, THREE_UNLIKE_KEYS);
    for (int time = 1; time < 10; time += 4) {
        Flame *later = flame_at(CUFLAME_ANIMATE_KEYS, 0, time, THREE_UNLIKE_KEYS);
        assert_one_structure(first, later);
        cuflame_flame_free(later);
    }
    cuflame_flame_free(first);
}

TEST(a_shutter_across_a_key_sees_one_structure)
{
    cuflame_animation *animation = animate(CUFLAME_ANIMATE_KEYS, 0, THREE_UNLIKE_KEYS);
    MotionBlur exposure;
    assert_true(motion_blur_make(&exposure, animation, 10, NULL));
    assert_int_equal(exposure.count, MOTION_BLUR_MAX_MOMENTS);
    int palettes = 0;
    for (int i = 0; i < exposure.count; i++) {
        assert_one_structure(exposure.moments[0].flame, exposure.moments[i].flame);
        palettes += exposure.moments[i].flame->palette.count > 0;
    }
    assert_int_equal(palettes, 8);
    assert_near(exposure.moments[0].flame->key.time, 9.5, 0.01);
    assert_near(exposure.moments[exposure.count - 1].flame->key.time, 10.5, 0.01);
    motion_blur_release(&exposure);
    cuflame_animation_free(animation);
}

TEST(shutters_have_flam3s_times_and_weights)
{
    Keyframe key = {.temporal_samples = 4, .shutter_width = 3};
    assert_near(shutter_sample(&key, 0, 4).offset, -1.5, 1e-12);
    assert_near(shutter_sample(&key, 2, 4).offset, 0.5, 1e-12);
    assert_near(shutter_sample(&key, 3, 4).weight, 1, 0);
    key.shutter = SHUTTER_GAUSSIAN;
    assert_near(shutter_sample(&key, 2, 4).weight, 1, 1e-12);
    assert_near(shutter_sample(&key, 0, 4).weight, exp(-4.5), 1e-12);
    key.shutter = SHUTTER_EXP;
    key.shutter_exponent = 2;
    assert_near(shutter_sample(&key, 0, 4).weight, 1.0 / 16, 1e-12);
    key.shutter_exponent = -2;
    assert_near(shutter_sample(&key, 3, 4).weight, 1.0 / 16, 1e-12);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_stop_one_short_of_the_last_key),
        cmocka_unit_test(bad_requests_are_refused_by_name),
        cmocka_unit_test(log_blending_turns_and_grows_evenly),
        cmocka_unit_test(a_spline_does_not_overshoot_into_a_flame_that_cannot_be_rendered),
        cmocka_unit_test(a_loop_turns_only_what_animates),
        cmocka_unit_test(unlike_chains_fade_from_one_xform_to_another),
        cmocka_unit_test(unlike_final_xforms_fade_out_and_then_in),
        cmocka_unit_test(final_xforms_of_two_programs_keep_their_formulas),
        cmocka_unit_test(a_still_loop_is_explained),
        cmocka_unit_test(every_example_has_a_loop_that_moves),
        cmocka_unit_test(palettes_of_different_lengths_blend),
        cmocka_unit_test(a_tone_curve_fades_in),
        cmocka_unit_test(a_segment_keeps_one_structure),
        cmocka_unit_test(a_shutter_across_a_key_sees_one_structure),
        cmocka_unit_test(shutters_have_flam3s_times_and_weights)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
