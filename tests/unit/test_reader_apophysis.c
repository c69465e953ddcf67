/* A file of Apophysis' means what Apophysis 7X makes of it: its defaults, xforms and tone. */
#include "develop/params.h"
#include "flame/curves.h"
#include "state/compatibility.h"
#include "support/check.h"
#include "support/parse.h"

#include <math.h>
#include <stdio.h>

#define APOPHYSIS "version='Apophysis 7x' new_linear='1' "
#define AT_REST "0 0 1 0 0 1 1 1 1 1 1 1 "
#define STRAIGHT "0 0 1 .7 .3333333333 1 .9 .6666666667 1 1 1 1 "

TEST(what_is_absent_has_its_defaults)
{
    const Flame *flame =
        parse_flame(APOPHYSIS "estimator_radius='9'",
                    PLAIN_XFORM PLAIN_XFORM PLAIN_XFORM "<finalxform linear='1'/>");
    assert_true(flame->tone.gamma_threshold == 0 && flame->tone.gamma == 1);
    assert_true(flame->tone.brightness == 1 && flame->sampling.quality == 50);
    assert_near(flame->sampling.estimator_radius, 0, 0);
    assert_true(flame->xforms[1].color == 0 && flame->final->color == 0);

    flame = parse_flame(APOPHYSIS "estimator_radius='9' enable_de='1'", PLAIN_XFORM);
    assert_near(flame->sampling.estimator_radius, 9, 0);
    assert_near(parse_flame("version='FLAM3H'", PLAIN_XFORM)->tone.gamma_threshold, 0.01, 0);
}

TEST(of_two_spellings_its_own_counts)
{
    const Flame *flame = parse_flame(
        APOPHYSIS "angle='1' rotate='5' cam_perspective='0.25' cam_dist='2'",
        "<xform weight='1' symmetry='0.5' color_speed='1' plotmode='off' opacity='1'/>");
    assert_near(flame->camera.rotate, -180 / M_PI, 1e-12);
    assert_near(flame->camera.perspective, 0.25, 0);
    assert_true(flame->xforms->color_speed == 0.25 && flame->xforms->opacity == 0);
}

TEST(opacity_is_a_chance_and_xaos_has_no_sign)
{
    const Flame *flame = parse_flame(
        APOPHYSIS, "<xform weight='1' opacity='3' chaos='-2'/><finalxform opacity='0'/>");
    assert_true(flame->xforms->opacity == 1 && xform_xaos(flame->xforms, 0) == 2);
    assert_near(flame->final->opacity, 1, 0);
}

TEST(a_colour_is_the_nearest_entry)
{
    const Flame *flame = parse_flame(
        APOPHYSIS, PLAIN_XFORM "<color index='1' rgb='0 0 0'/><color index='2' rgb='255 0 0'/>");
    assert_near(palette_lookup(&flame->palette, 0.74).red, 0, 0);
    assert_near(palette_lookup(&flame->palette, 0.76).red, 1, 0);
    assert_near(palette_lookup(&flame->palette, 1).red, 1, 0);
}

TEST(linear3D_adds_to_linear)
{
    const Xform *xform = parse_flame("version='Apophysis 7x'",
                                     "<xform weight='1' linear3D='0.5' swirl='1' linear='0.25'/>")
                             ->xforms;
    assert_int_equal(xform->use_count, 2);
    assert_near(xform_find_use(xform, variation_find("linear"), STAGE_MAIN)->weight, 0.75, 0);
}

/* How the flame of a state that release 1.0 saved differs from its file's; "" if it does not. */
static const char *difference_from_release(const char *variations)
{
    char xform[200];
    snprintf(xform, sizeof xform, "<xform weight='1' formulas='apophysis' %s/>", variations);
    Flame *stored = cuflame_flame_copy(
        parse_flame("version='cuflame 1.0.0' rotate='15.5' palette_mode='linear' "
                    "palette_ends_on_last='1' estimator_radius='0'",
                    xform));
    snprintf(xform, sizeof xform, "<xform weight='1' %s/>", variations);
    const Flame *read = parse_flame(APOPHYSIS "angle='-0.270526034059121' rotate='15.5'", xform);
    const char *difference, *other_way;
    assert_true(flames_compare(stored, read, &difference, NULL));
    assert_true(flames_compare(read, stored, &other_way, NULL));
    assert_ptr_equal(difference, other_way);
    cuflame_flame_free(stored);
    return difference ? difference : "";
}

TEST(an_older_state_serves_unless_a_formula_changed_its_picture)
{
    assert_string_equal(difference_from_release("julian='1' julian_power='3' linear3D='0.5'"), "");
    assert_string_equal(difference_from_release("linear='1' post_curl='0.5' post_curl_c1='0.7'"),
                        "set of xforms");
}

/* The heights are those of 7X's own Bezier.pas, compiled with Free Pascal 3.2.2. */
TEST(curves_are_weighted_beziers)
{
    static const double HEIGHTS[CURVE_COUNT][5] = {
        {0, 0.451, 0.609090909091, 0.8015625, 1},
        {0, 0.15625, 0.5, 0.84375, 1},
        {0.1, 0.143093922652, 0.203448275862, 0.253036437247, 0.7},
        {1, 0.384422110553, 0.273584905660, 0.242004264392, 0}};
    const Flame *flame = parse_flame(APOPHYSIS "curves='0 0 1 .7 .6 2.5 .2 .8 .5 1 1 1 " AT_REST
                                               "0 .1 2 .7 .9 0 .2 .2 4 1 .7 .5 "
                                               "0 1 1 .7 .5 1 .2 .25 16 1 0 1'",
                                     PLAIN_XFORM);
    for (int curve = 0; curve < CURVE_COUNT; curve++)
        for (int i = 0; i < 5; i++)
            assert_near(curve_at(&flame->curves[curve], i / 4.0), HEIGHTS[curve][i], 1e-11);
}

TEST(weights_alone_do_not_wake_the_curves)
{
    assert_null(parse_flame(APOPHYSIS "curves='0 0 1 0 0 5 1 1 1 1 1 1 " AT_REST AT_REST AT_REST
                                      "'",
                            PLAIN_XFORM)
                    ->curves);
}

TEST(points_beside_the_handles_are_fractoriums)
{
    const Flame *flame = parse_flame(
        APOPHYSIS "red_curve='0 0 1 .5' curves='" AT_REST AT_REST AT_REST AT_REST "'", PLAIN_XFORM);
    assert_near(curve_at(&flame->curves[CURVE_RED], 0.5), 0.25, 0);
    assert_near(curve_at(&flame->curves[CURVE_ALL], 0.25), 0.25, 0);
}

/* The red of a pixel with this light, from 0 to 1. */
static double red_of(const char *attributes, Rgba light, cuflame_pixel_format format)
{
    const Flame *flame = parse_flame(attributes, PLAIN_XFORM);
    DevelopParams room;
    assert_true(develop_params_build(&room, flame, (Rows){0, 1}));
    develop_params_set_tone(&room, flame, &flame->tone, 1, format);
    uint16_t pixel[8]; /* room for any format */
    store_pixel(&room.tone, pixel, 0, tone_map(&room.tone, light));
    develop_params_release(&room);
    return pixel[0] / 65535.0;
}

TEST(curves_come_before_the_background_and_before_alpha)
{
    const char *flame =
        APOPHYSIS "background='0.4 0 0' curves='" AT_REST STRAIGHT STRAIGHT STRAIGHT "'";
    const Rgba half = {0.25f, 0, 0, 0.5f};
    assert_near(red_of(flame, half, CUFLAME_RGB16), 0.15625 + 0.5 * 0.4, 0.003);
    assert_near(red_of(flame, half, CUFLAME_RGBA16), 0.15625 / 0.5, 0.003);
    assert_near(red_of(flame, (Rgba){0}, CUFLAME_RGB16), 0.4, 0.003);
}

TEST(a_vibrancy_above_1_is_a_gain)
{
    const Rgba light = {0.04f, 0, 0, 0.25f};
    assert_near(red_of(APOPHYSIS "gamma='2' vibrancy='3'", light, CUFLAME_RGB16), 0.24, 0.002);
    assert_near(red_of("gamma='2' vibrancy='3'", light, CUFLAME_RGB16), 0, 0);
    assert_near(red_of(APOPHYSIS "gamma='2' vibrancy='.5'", light, CUFLAME_RGB16), 0.14, 0.002);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_absent_has_its_defaults),
        cmocka_unit_test(of_two_spellings_its_own_counts),
        cmocka_unit_test(opacity_is_a_chance_and_xaos_has_no_sign),
        cmocka_unit_test(a_colour_is_the_nearest_entry),
        cmocka_unit_test(linear3D_adds_to_linear),
        cmocka_unit_test(an_older_state_serves_unless_a_formula_changed_its_picture),
        cmocka_unit_test(curves_are_weighted_beziers),
        cmocka_unit_test(weights_alone_do_not_wake_the_curves),
        cmocka_unit_test(points_beside_the_handles_are_fractoriums),
        cmocka_unit_test(curves_come_before_the_background_and_before_alpha),
        cmocka_unit_test(a_vibrancy_above_1_is_a_gain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
