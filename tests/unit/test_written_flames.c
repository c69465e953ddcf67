/* What a written flame says to other programs and of its makers, and which flames are refused. */
#include "state/compatibility.h"
#include "support/check.h"
#include "support/scene.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The text lasts until the next call. */
static char *written(const char *attributes, const char *children)
{
    static char *xml;
    free(xml);
    assert_non_null(xml = cuflame_flame_to_xml(parse_flame(attributes, children), NULL));
    return xml;
}

/* Apophysis takes the last of the first two for `symmetry`, and flam3 reads them in turn. */
TEST(colour_speed_is_given_in_the_order_that_suits_every_reader)
{
    const char *xml = written("", "<xform weight='1' color_speed='0.1' linear='1'/>"
                                  "<finalxform color_speed='0' linear='1' animate='0'/>");
    assert_has(xml, "color_speed=\"0.1\" symmetry=\"0.8\" linear=\"1\" animate=\"1\"");
    assert_has(xml, "color_speed=\"0\" symmetry=\"1\" linear=\"1\" animate=\"0\"");
}

TEST(an_edited_colour_speed_counts_and_gets_a_warning)
{
    const Flame *flame =
        parse_flame("version='cuflame 1'", "<xform weight='1' color_speed='0.3' symmetry='0.8'/>");
    assert_near(flame->xforms->color_speed, 0.3, 0);
    assert_has(parsed_warnings(), "ignored symmetry");
}

TEST(other_programs_get_256_colours_of_any_palette)
{
    const char *xml = written("version='EMBER'", PLAIN_XFORM "<color index='1000' rgb='0 0 255'/>");
    assert_has(xml, "<palette count=\"256\" format=\"RGB\">\n    808080");
    assert_has(xml, "0000FF\n  </palette>");
    assert_null(strstr(xml, "<color"));
    assert_int_equal(parse_bytes(xml, strlen(xml))->flame->palette.count, 1001);
}

#define AT_REST "0 0 1 0 0 1 1 1 1 1 1 1"
#define HANDLES "0 0 1 0.5 0 1 1 1 1 1 1 1 " AT_REST " " AT_REST " " AT_REST

TEST(beziers_go_to_apophysis_as_handles_and_to_fractorium_as_points)
{
    const char *xml = written("version='Apophysis 7x' curves='" HANDLES "'", PLAIN_XFORM);
    assert_has(xml, " curves=\"" HANDLES "\" overall_curve=\"0 0 0.0625 ");
    assert_has(xml, " 0.25 0.15625 ");
}

TEST(credits_are_found_wherever_programs_put_them)
{
    assert_has(
        written("nick='A' url='b' notes='c &amp; d' author='E'", PLAIN_XFORM "<edit nick='F'/>"),
        " nick=\"A\" url=\"b\" notes=\"c &#38; d\" ");
    assert_has(written("nick=''", PLAIN_XFORM "<edit nick='A' url='b'><edit nick='C'/></edit>"),
               " nick=\"A\" url=\"b\" ");
    assert_has(written("meta_info_author='A'", PLAIN_XFORM), " nick=\"A\" ");
}

TEST(credits_last_through_frames_states_and_pictures)
{
    Flame *flame = scene_flame(8, 8, 1);
    flame_set_credit(flame, CREDIT_NICK, "Ann");
    cuflame_animation *loop =
        cuflame_animation_new(CUFLAME_ANIMATE_LOOP, (const Flame *[]){flame}, 1, 4, NULL);
    Flame *frame = cuflame_animation_flame(loop, 1, NULL);
    assert_ok(cuflame_render_save(scene_run(frame, 1), scene_path("a.state"), &error));
    cuflame_state *saved = cuflame_state_open(scene_path("a.state"), NULL);
    const cuflame_write_options options = {.flame = cuflame_state_describe(saved).flame};
    assert_ok(cuflame_image_save(scene_image(frame), scene_path("a.png"), &options, &error));
    cuflame_pack *pack = cuflame_pack_read(scene_path("a.png"), NULL, NULL);
    assert_string_equal(cuflame_pack_entry(pack, 0)->flame->credits[CREDIT_NICK], "Ann");
    cuflame_pack_free(pack);
    cuflame_state_free(saved);
    cuflame_flame_free(frame);
    cuflame_animation_free(loop);
}

TEST(credits_and_motions_leave_the_histogram_alone)
{
    Flame *plain = cuflame_flame_copy(parse_flame("", PLAIN_XFORM));
    const Flame *other =
        parse_flame("nick='A' notes='b'", "<xform weight='1' linear='1' animate='0'><motion "
                                          "motion_frequency='1' color='1'/></xform>");
    const char *difference;
    assert_true(flames_compare(plain, other, &difference, NULL));
    assert_null(difference);
    cuflame_flame_free(plain);
}

static bool take_no_rows(void *user, const cuflame_image *rows, cuflame_error *error)
{
    (void)user, (void)rows, (void)error;
    fail_msg("%s", "a bad flame was rendered");
    return false;
}

static void assert_refused_everywhere(Flame *flame, const char *cause)
{
    const Flame *good = scene_flame(8, 8, 1);
    cuflame_device *device = scene_device();
    const cuflame_write_options options = {.flame = flame};
    const cuflame_print print = {.flame = flame, .take_rows = take_no_rows};
    cuflame_blank blank;
    cuflame_stillness stillness;
    scene_start(NULL, 0);
    assert_refused(cuflame_flame_to_xml(flame, &error), cause);
    assert_refused(cuflame_image_save(scene_image(good), scene_path("b.png"), &options, &error),
                   cause);
    assert_refused(cuflame_render_start(device, flame, NULL, &error), cause);
    assert_refused(cuflame_render_fits(device, flame, CUFLAME_RGB8, &error), cause);
    assert_refused(cuflame_render_strips(device, &print, NULL, NULL, &error), cause);
    assert_refused(cuflame_flames_share_histogram(good, flame, &error), cause);
    assert_refused(cuflame_flames_share_histogram(flame, good, &error), cause);
    assert_refused(
        cuflame_animation_new(CUFLAME_ANIMATE_MORPH, (const Flame *[]){good, flame}, 2, 9, &error),
        cause);
    assert_refused(cuflame_flame_explain_still_loop(flame, &stillness, &error), cause);
    assert_refused(cuflame_flame_analyze(device, flame, &error), cause);
    assert_refused(cuflame_flame_explain_blank(flame, NULL, &blank, &error), cause);
    assert_refused(cuflame_flame_auto_frame(flame, &error), cause);
    assert_refused(cuflame_flame_mutate(flame, NULL, &error), cause);
    assert_refused(cuflame_flame_cross(good, flame, NULL, &error), cause);
    cuflame_state *state = cuflame_state_open(scene_path("good.state"), NULL);
    assert_refused(cuflame_state_resume(device, state, flame, NULL, &error), cause);
    cuflame_state_free(state);
}

#define assert_setting_refused(member, value, cause) \
    do {                                             \
        Flame spoilt = *scene_flame(8, 8, 1);        \
        spoilt.member = value;                       \
        assert_refused_everywhere(&spoilt, cause);   \
    } while (0)

TEST(every_call_refuses_a_bad_setting_by_name)
{
    assert_ok(
        cuflame_render_save(scene_run(scene_flame(8, 8, 1), 1), scene_path("good.state"), &error));
    assert_setting_refused(sampling.filter, (cuflame_filter)1000000, "filter_shape");
    assert_setting_refused(sampling.filter, (cuflame_filter)-1, "filter_shape");
    assert_setting_refused(sampling.supersample, 0, "supersample");
    assert_setting_refused(sampling.filter_radius, (double)INFINITY, "filter");
    assert_setting_refused(camera.width, -8, "size");
    assert_setting_refused(camera.pitch, (double)NAN, "cam_pitch");
    assert_setting_refused(tone.gamma, (double)NAN, "gamma");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(colour_speed_is_given_in_the_order_that_suits_every_reader),
        cmocka_unit_test(an_edited_colour_speed_counts_and_gets_a_warning),
        cmocka_unit_test(other_programs_get_256_colours_of_any_palette),
        cmocka_unit_test(beziers_go_to_apophysis_as_handles_and_to_fractorium_as_points),
        cmocka_unit_test(credits_are_found_wherever_programs_put_them),
        cmocka_unit_test(credits_last_through_frames_states_and_pictures),
        cmocka_unit_test(credits_and_motions_leave_the_histogram_alone),
        cmocka_unit_test(every_call_refuses_a_bad_setting_by_name),
    };
    return cmocka_run_group_tests(tests, scene_open, scene_close);
}
