/* What the analysis is used for: auto-framing, reasons for a blank picture, and warm-up. */
#include "cuflame.h"
#include "render/render.h"
#include "render/warm_up.h"
#include "support/check.h"
#include "support/maps.h"
#include "support/parse.h"
#include "support/scene.h"

#include <math.h>

/* A copy of the struct alone, to change its settings. It lasts until the next parse. */
static Flame flame_of(const char *attributes, const char *xforms)
{
    return *parse_flame(attributes, xforms);
}

static cuflame_density density_of(cuflame_render *render)
{
    cuflame_density density;
    assert_ok(cuflame_render_density(render, &density, &error));
    return density;
}

static cuflame_camera framed(const char *attributes, const char *xforms, double least_on_screen)
{
    Flame flame = flame_of(attributes, xforms);
    assert_ok(cuflame_flame_auto_frame(&flame, &error));
    assert_true(density_of(scene_run(&flame, 1)).on_screen >= least_on_screen);
    return flame.camera;
}

TEST(a_bounded_attractor_is_framed_whole_and_upright)
{
    cuflame_camera camera = framed(SMALL_VIEW " center='50 -7' zoom='3'", GASKET, 0.9999);
    assert_near(camera.center_x, 0, 0.02);
    assert_near(camera.center_y, 0, 0.02);
    assert_near(camera.scale, 0.9 * 96 / 2, 1);
    assert_near(camera.zoom, 0, 0);
    assert_near(camera.rotate, 0, 0);
    framed(SMALL_VIEW " rotate='30'", GASKET "<finalxform linear='1' coefs='9 0 0 9 500 80'/>",
           0.9999);
    framed(SMALL_VIEW " cam_pitch='1' cam_yaw='2'", GASKET_WITH("post='1 0 0 1 3 4'"), 0.9999);
}

TEST(a_long_attractor_is_laid_along_the_longer_side)
{
    const char *slanted = LINEAR("0.5 0 0 0.5 -1.5 -2") LINEAR("0.5 0 0 0.5 1.5 2");
    double degrees = atan2(4, 3) * 180 / M_PI;
    cuflame_camera wide = framed("size='200 50' quality='2'", slanted, 0.9999);
    assert_near(wide.rotate, -degrees, 0.01);
    assert_near(wide.scale, 0.9 * 200 / 10, 0.1);
    assert_near(framed("size='50 200' quality='2'", slanted, 0.9999).rotate, 90 - degrees, 0.01);
}

TEST(outliers_do_not_shrink_the_picture)
{
    const char *inverted = "<xform weight='1' blur='1'/><finalxform spherical='1'/>";
    cuflame_camera camera = framed(SMALL_VIEW, inverted, 0.9);
    assert_true(camera.scale > 2);
    assert_near(camera.center_x * camera.scale, 0, 4);
}

TEST(variations_with_memory_are_framed_as_they_render)
{
#define JWILDFIRE_VIEW "version='JWildfire V9.00' " SMALL_VIEW
    framed(JWILDFIRE_VIEW, "<xform weight='1' sphtiling3v2='1'/>", 0.99);
    framed(JWILDFIRE_VIEW, "<xform weight='1' starfractal='1'/>", 0.93);
}

TEST(hidden_xforms_are_not_framed)
{
    const char *xforms = GASKET_WITH("chaos='1 1 1 1'") LINEAR_WITH(
        "1 0 0 1 40 0", "opacity='0' chaos='0 0 0 0 1'") "<xform weight='1e-9' linear='1' coefs='1 "
                                                         "0 0 1 -40 0' chaos='1 1 1 0 0'/>";
    assert_near(framed(SMALL_VIEW, xforms, 0.7).scale, 0.9 * 96 / 2, 1);
}

TEST(nothing_to_frame_leaves_the_camera)
{
    const char *const cases[][2] = {
        {LINEAR("3 0 0 3 0 0"), "diverging"},     {LINEAR("1.03 0 0 1.03 0 0"), "diverging"},
        {LINEAR("0.5 0 0 0.5 1 1"), "collapsed"}, {LINEAR("0.98 0.1 -0.1 0.98 0 0"), "collapsed"},
        {GASKET_WITH("opacity='0'"), "opacity"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Flame flame = flame_of(SMALL_VIEW, cases[i][0]);
        assert_refused(cuflame_flame_auto_frame(&flame, &error), cases[i][1]);
        assert_near(flame.camera.scale, 40, 0);
    }
}

static cuflame_blank blank_of(const Flame *flame)
{
    cuflame_blank blank;
    assert_ok(
        cuflame_flame_explain_blank(flame, scene_develop(scene_run(flame, 1)), &blank, &error));
    return blank;
}

TEST(blank_pictures_get_their_reasons)
{
    const struct {
        const char *attributes, *xforms;
        cuflame_blank_reason reason;
        const char *word;
    } cases[] = {
        {SMALL_VIEW " center='9 9'", GASKET, CUFLAME_BLANK_OFF_CAMERA, "off camera"},
        {SMALL_VIEW " center='9 9' background='1 1 1'", GASKET, CUFLAME_BLANK_OFF_CAMERA,
         "off camera"},
        {SMALL_VIEW, LINEAR("3 0 0 3 50 0"), CUFLAME_BLANK_DIVERGING, "diverging"},
        {SMALL_VIEW, LINEAR("0.5 0 0 0.5 0.1 0"), CUFLAME_BLANK_COLLAPSED, "collapsed"},
        {SMALL_VIEW, LINEAR("0 0 0 0 1 0") LINEAR("0 0 0 0 0 1"), CUFLAME_BLANK_COLLAPSED, "a few"},
        {"size='96 96' scale='0.1'", GASKET, CUFLAME_BLANK_COLLAPSED, "at this scale"},
        {SMALL_VIEW, GASKET_WITH("opacity='0'"), CUFLAME_BLANK_INVISIBLE, "opacity"},
        {SMALL_VIEW " brightness='0'", GASKET, CUFLAME_BLANK_INVISIBLE, "brightness"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const Flame *flame = parse_flame(cases[i].attributes, cases[i].xforms);
        cuflame_blank blank = blank_of(flame), by_flame;
        assert_has(blank.message, cases[i].word);
        assert_int_equal(blank.reason, cases[i].reason);
        assert_ok(cuflame_flame_explain_blank(flame, NULL, &by_flame, &error));
        assert_int_equal(by_flame.reason, cases[i].reason);
    }
}

TEST(a_deep_view_is_not_off_camera)
{
    Flame flame = flame_of("size='96 96' center='0.5 0' scale='1e7' quality='50'", GASKET);
    assert_int_equal(blank_of(&flame).reason, CUFLAME_BLANK_FEW_SAMPLES);
    assert_has(blank_of(&flame).message, "blank: the view is on the flame");
    flame.camera.scale = 5000;
    assert_int_equal(blank_of(&flame).reason, CUFLAME_BLANK_FEW_SAMPLES);
    assert_has(blank_of(&flame).message, "thin: few samples reach the view");
    flame.sampling.quality = 5000;
    assert_string_equal(blank_of(&flame).message, "");
}

TEST(a_black_palette_is_blank_only_on_black)
{
    Flame flame = flame_of(SMALL_VIEW, GASKET);
    flame.palette = (Palette){.colors = &(Color){.alpha = 1}, .count = 1};
    assert_has(blank_of(&flame).message, "palette");
    flame.tone.background[0] = 1;
    assert_int_equal(blank_of(&flame).reason, CUFLAME_NOT_BLANK);
}

TEST(sparse_and_tiny_pictures_are_not_blank)
{
    const char *line = LINEAR("0.5 0 0 0.5 -0.5 0") LINEAR("0.5 0 0 0.5 0.5 0");
    assert_string_equal(blank_of(parse_flame(SMALL_VIEW, GASKET)).message, "");
    assert_string_equal(blank_of(parse_flame(SMALL_VIEW, line)).message, "");
    assert_string_equal(
        blank_of(parse_flame("size='1 1' scale='0.4' quality='99'", GASKET)).message, "");
}

TEST(ordinary_cameras_keep_the_warm_up_of_flam3)
{
    Flame flame = flame_of("size='3840 2160' scale='2000' zoom='2' supersample='3'", GASKET);
    assert_int_equal(warm_up_steps(&flame), 15);
    flame.tone.early_clip = true;
    assert_int_equal(warm_up_steps(&flame), 100);
}

TEST(warm_up_follows_depth_distance_and_contraction)
{
    Flame flame = flame_of("size='100 100' scale='1e9'", GASKET);
    assert_near(warm_up_steps(&flame), log2(1e9) + 8, 2);
    flame = flame_of("size='100 100' scale='1' center='1e9 0'", GASKET);
    assert_near(warm_up_steps(&flame), log2(1e9) + 8, 2);
    flame = flame_of("size='100 100' scale='1e9'", LINEAR("1 0 0 1 0 0"));
    assert_int_equal(warm_up_steps(&flame), 15);
}

/* For an attractor on the x axis, which runs along the middle row of a view 1e-5 wide at its end.
 * Nearly all steps lead toward that end, so fresh points pass through the view. */
static int strays_in_deep_zoom(const char *xforms, bool as_flam3)
{
    cuflame_render *render = scene_start(
        parse_flame("size='65 65' scale='6.5e6' quality='500' estimator_radius='0'", xforms), 1);
    if (as_flam3)
        render->compiled.program.warm_up = (uint32_t)render->flame->warm_up;
    assert_ok(cuflame_render_run(render, NULL, NULL, &error));
    assert_true(density_of(render).on_screen > 0.01);

    BinGrid grid = render->params.grid;
    int strays = 0;
    for (size_t i = 0; i < (size_t)grid.width * grid.height; i++) {
        Bin bin;
        assert_ok(render->device->ops->read_bins(render->device, i, 1, &bin, &error));
        strays += bin.sums[3] > 0 && i / grid.width != grid.height / 2;
    }
    return strays;
}

TEST(a_deep_zoom_has_no_stray_dots)
{
#define OUTWARD "<xform weight='0.05' linear='1' coefs='0.8 0 0 0.8 0.2 0'/>"
    const char *const flames[] = {
        "<xform weight='9' linear='1' coefs='0.8 0 0 0.8 0 0'/>" OUTWARD,
        "<xform weight='9' linear='1' coefs='0.5 0 0 0.5 0 0'/>" OUTWARD
        "<xform weight='40' linear='1' coefs='1 0 0 -1 0 0'/>",
    };
    for (int i = 0; i < 2; i++) {
        assert_true(strays_in_deep_zoom(flames[i], true) > 100);
        assert_int_equal(strays_in_deep_zoom(flames[i], false), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bounded_attractor_is_framed_whole_and_upright),
        cmocka_unit_test(a_long_attractor_is_laid_along_the_longer_side),
        cmocka_unit_test(outliers_do_not_shrink_the_picture),
        cmocka_unit_test(variations_with_memory_are_framed_as_they_render),
        cmocka_unit_test(hidden_xforms_are_not_framed),
        cmocka_unit_test(nothing_to_frame_leaves_the_camera),
        cmocka_unit_test(blank_pictures_get_their_reasons),
        cmocka_unit_test(a_deep_view_is_not_off_camera),
        cmocka_unit_test(a_black_palette_is_blank_only_on_black),
        cmocka_unit_test(sparse_and_tiny_pictures_are_not_blank),
        cmocka_unit_test(ordinary_cameras_keep_the_warm_up_of_flam3),
        cmocka_unit_test(warm_up_follows_depth_distance_and_contraction),
        cmocka_unit_test(a_deep_zoom_has_no_stray_dots),
    };
    return cmocka_run_group_tests(tests, scene_open, scene_close);
}
