/* Reading JWildfire's flames, and writing them so that it reads the same. */
#include "flame/layers.h"
#include "flame/tracks.h"
#include "support/check.h"
#include "support/scene.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define JWILDFIRE "version='JWildfire V9.00' "
#define LAYER(attributes, xforms) "<layer " attributes ">" xforms GREY_PALETTE "</layer>"

/* From `from` at frame 0 to `to` at frame 10. */
#define RAMP(name, from, to)                                                                       \
    name "_enabled='true' " name "_point_count='2' " name "_view_xmax='310' " name "_x0='0' " name \
         "_y0='" #from "' " name "_x1='10' " name "_y1='" #to "' "

static const char *text_of(const Flame *flame)
{
    static char *text;
    free(text);
    assert_ok(text = cuflame_flame_to_xml(flame, &error));
    return text;
}

/* It must read back without a warning, and be written as the same text again. */
static const Flame *written_and_read(const Flame *flame)
{
    char *first = strdup(text_of(flame));
    const Flame *again = parse_text("%s", first)->flame;
    assert_non_null(again);
    assert_string_equal(parsed_warnings(), "");
    assert_string_equal(text_of(again), first);
    free(first);
    return again;
}

TEST(absent_attributes_have_its_defaults)
{
    const Flame *flame =
        parse_flame(JWILDFIRE "estimator_radius='9' cam_zoom='2'", PLAIN_XFORM PLAIN_XFORM);
    assert_string_equal(parsed_warnings(), "");
    assert_true(flame->is_jwildfires && flame->camera.width == 800 && flame->camera.scale == 100);
    assert_true(flame->sampling.quality == 100 && flame->sampling.filter_radius == 0.75);
    assert_true(flame->sampling.estimator_radius == 0 && flame->xforms[1].color == 0);
}

TEST(the_colours_speed_is_its_symmetry_and_a_finals_opacity_is_nothing)
{
    const Flame *flame = parse_flame(
        JWILDFIRE, "<xform weight='1' linear='1' symmetry='.5' color_speed='1' opacity='.5'/>"
                   "<finalxform linear='1' opacity='0'/><finalxform swirl='1'/>");
    assert_true(flame->xforms->color_speed == 0.25 && flame->xforms->opacity == 0.5);
    assert_true(flame->final_count == 2 && flame->final->opacity == 1);
    assert_int_equal(written_and_read(flame)->final_count, 2);
}

TEST(uses_keep_their_names_priorities_and_order)
{
    const Flame *flame = parse_flame(
        JWILDFIRE "preserve_z='1'",
        "<xform weight='1' julian#1#='2' julian#1#_power='4' julian='1' julian_fx_priority='1' "
        "flatten='1' pre_blur='1' crop='0'/>");
    const VariationUse *uses = flame->xforms->uses;
    assert_int_equal(flame->xforms->use_count, 5);
    assert_true(use_priority(&uses[0]) == 0 && use_priority(&uses[1]) == 1);
    assert_true(use_priority(&uses[2]) == 1 && use_priority(&uses[3]) == -1);
    const char *text = text_of(written_and_read(flame));
    assert_has(text, " julian=\"2\" julian_power=\"4\" julian_dist=\"1\" julian_fx_priority=\"0\" "
                     "julian#1#=\"1\"");
    assert_has(text,
               " julian#1#_fx_priority=\"1\" flatten=\"1\" flatten_fx_priority=\"1\" pre_blur=");
    assert_has(text, " preserve_z=\"1\"");
    assert_null(strstr(text, "new_linear"));
}

TEST(a_text_is_hex)
{
    const Flame *flame =
        parse_flame(JWILDFIRE, "<xform weight='1' yplot2d_wf='1' yplot2d_wf_formula='782a78'/>");
    assert_string_equal(flame->xforms->uses->texts[0], "x*x");
    assert_has(text_of(written_and_read(flame)), "yplot2d_wf_formula=\"782A78\"");
    assert_has(parse_text("<flame " JWILDFIRE
                          "><xform weight='1' yplot2d_wf='1' yplot2d_wf_formula='x*x'/></flame>")
                   ->error,
               "yplot2d_wf_formula must be a text in hex");
}

TEST(a_3d_camera_measures_the_centre_after_it_has_turned)
{
    const Flame *flame =
        parse_flame(JWILDFIRE "cam_pos_z='1' rotate='90' center='2 0.1'", PLAIN_XFORM);
    assert_near(flame->camera.center_y, -2, 1e-12);
    assert_has(text_of(written_and_read(flame)), " center=\"2 0.1");
    assert_near(parse_flame(JWILDFIRE "rotate='90' center='2 0'", PLAIN_XFORM)->camera.center_x, 2,
                0);
}

TEST(layers_are_kept_with_a_visible_one_first)
{
    const Flame *flame =
        parse_text(
            "<jwf-flame>" LAYER("visible='0'", "") LAYER("weight='2'", PLAIN_XFORM PLAIN_XFORM)
                LAYER("density='.5'", PLAIN_XFORM "<finalxform swirl='1'/>") "</jwf-flame>")
            ->flame;
    flame = written_and_read(flame);
    assert_int_equal(flame_layer_count(flame), 3);
    assert_true(flame->layer_weight == 2 && flame->xform_count == 2 && !flame->final);
    assert_false(flame_layer(flame, 1)->is_visible);
    assert_true(flame_layer(flame, 2)->layer_density == 0.5 && flame_layer(flame, 2)->final);
    assert_has(parse_text("<jwf-flame>" LAYER("visible='0'", PLAIN_XFORM) "</jwf-flame>")->error,
               "every layer is hidden");
    assert_has(parse_text("<jwf-flame>" LAYER("", PLAIN_XFORM) LAYER("", "") "</jwf-flame>")->error,
               "layer 2: the flame has no xform");
}

TEST(a_palette_after_the_layers_is_the_first_ones)
{
    const Flame *flame = parse_text("<flame " JWILDFIRE "><layer>" PLAIN_XFORM "</layer>" LAYER(
                                        "", PLAIN_XFORM) "<color index='0' rgb='255 0 0'/></flame>")
                             ->flame;
    assert_true(flame && flame_layer_count(flame) == 2);
    assert_near(flame->palette.colors[0].red - flame->palette.colors[0].blue, 1, 0);
}

TEST(what_we_lack_is_named_and_what_is_off_is_not)
{
    parse_flame(JWILDFIRE "stereo3d_mode='NONE' stereo3d_angle='2' gammaCurve_enabled='false' "
                          "gammaCurve_x0='3' background_image=''",
                "<xform weight='1' linear='1' colorCurve_enabled='false' colorCurve_x0='3' "
                "wfield_noise_seed='4' "
                "julian='1' julian_power_enabled='false' julian_power_point_count='1' "
                "julian_power_x0='3'/>");
    assert_string_equal(parsed_warnings(), "");
    parse_flame(
        JWILDFIRE
        "stereo3d_mode='ANAGLYPH' gradient_map='a.png' cam_dof='1' cam_dof_shape='SUB_FLAME'",
        PLAIN_XFORM "<bgxform linear='1'/>");
    assert_has(parsed_warnings(),
               "picture: cam_dof_shape, <bgxform>, stereo3d_mode, gradient_map\n");
    parse_flame(JWILDFIRE "post_symmetry_type='POINT' post_symmetry_order='65'", PLAIN_XFORM);
    assert_has(parsed_warnings(), "post_symmetry_order 65 is drawn as 64");
}

#define BESIDE_LINEAR(attributes) \
    "<flame " JWILDFIRE "><xform weight='1' linear='1' " attributes "/>" GREY_PALETTE "</flame>"

TEST(a_variation_that_needs_code_or_a_file_is_refused_with_the_reason)
{
    static const char *const CASES[][2] = {
        {"text_wf='1' text_wf_scale_x='1'", "text_wf needs a font, and a flame may not read files"},
        {"custom_wf_a='2' custom_wf='1'", "custom_wf runs Java code, which a flame may not do"},
        {"post_custom_wf='1'", "post_custom_wf runs Java code"},
        {"t_custom='1'", "t_custom runs Java code"},
        {"obj_mesh_wf#1#='1' obj_mesh_wf#1#_scale_x='1'", "obj_mesh_wf needs a mesh"},
        {"post_colormap_wf='1'", "post_colormap_wf needs a picture"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++)
        assert_has(parse_text(BESIDE_LINEAR("%s"), CASES[i][0])->error, CASES[i][1]);
    assert_non_null(parse_text(BESIDE_LINEAR("text_wf='0' text_wf_scale_x='1'"))->flame);

    const char text[] = BESIDE_LINEAR("text_wf='1' text_wf_scale_x='1'");
    const cuflame_read_options options = {.ignore_unknown = true};
    cuflame_pack *pack = cuflame_pack_parse(text, strlen(text), &options, NULL);
    const cuflame_entry *entry = cuflame_pack_entry(pack, 0);
    assert_true(entry->flame && entry->flame->xforms->use_count == 1 && entry->warning_count == 1);
    assert_has(entry->warnings[0], "left out text_wf: it needs a font");
    cuflame_pack_free(pack);
}

TEST(former_names_are_read_as_the_present_ones)
{
    static const char *const CASES[][2] = {
        {"t_rose='1' t_rose_amp='3'", "rose_wf='1' rose_wf_amp='3'"},
        {"t_post_mirror='1' t_post_mirror_yaxis='1'",
         "post_mirror_wf='1' post_mirror_wf_yaxis='1'"},
        {"t_pre_wave3D='1' t_bubble='1' t_bubble#1#='2'",
         "pre_wave3D_wf='1' bubble_wf='1' bubble_wf#1#='2'"},
        {"rays_rk1='1' FiveFold='1' FiveFold_T='2'", "rays1='1' dc_triTile='1' dc_triTile_t='2'"},
        {"octagon='1' octa_mode='3'", "octagon='1' octagon_mode='3'"},
        {"linearT3D='1' lT_powZ='3'", "linearT3D='1' linearT3D_powZ='3'"},
        {"cpow2='1' cpow_spread='3'", "cpow2='1' cpow2_range='3'"},
        {"cpow3='1' cpow_r='3'", "cpow3='1' cpow3_r='3'"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        char *present = strdup(text_of(parse_text(BESIDE_LINEAR("%s"), CASES[i][1])->flame));
        const Flame *former = parse_text(BESIDE_LINEAR("%s"), CASES[i][0])->flame;
        assert_non_null(former);
        assert_string_equal(parsed_warnings(), "");
        assert_string_equal(text_of(former), present);
        free(present);
    }
}

TEST(a_parameter_in_an_outdated_letter_case_is_passed_over)
{
    const VariationUse *use =
        parse_flame(JWILDFIRE, "<xform weight='1' dc_menger='1' dc_menger_Level='5' "
                               "dc_menger_Zoom='1'/>")
            ->xforms->uses;
    assert_near(use->params[variation_find_param(use->variation, "level")], 3, 0);
    assert_has(parsed_warnings(), "could change the picture: dc_menger_Level\n");
}

TEST(a_variation_that_draws_otherwise_says_so)
{
    parse_flame(JWILDFIRE, "<xform weight='1' crackle='1' crackle_distort='.5' dc_perlin='1'/>");
    assert_has(parsed_warnings(), "crackle differs from JWildfire's: its distorted cells");
    assert_has(parsed_warnings(), "dc_perlin differs from JWildfire's");
    parse_flame(JWILDFIRE, "<xform weight='1' crackle='1' crackle_distort='0'/>");
    assert_string_equal(parsed_warnings(), "");
    parse_flame("", "<xform weight='1' dc_perlin='1'/>");
    assert_string_equal(parsed_warnings(), "");
}

TEST(the_notes_name_parameters_that_exist)
{
    for (int i = 0; i < variation_count(); i++) {
        const Variation *variation = variation_at(i);
        const char *name = variation->in_files->unlike_jwildfire.param;
        assert_true(!name || variation_find_param(variation, name) >= 0);
        for (const VariationParam *param = variation->params; *param->name; param++)
            assert_true(!*param->drawn.seed ||
                        variation_find_param(variation, param->drawn.seed) >= 0);
    }
}

static void overwrite(char *at, const char *text)
{
    while (*text)
        *at++ = *text++;
}

static Flame *moving_flame(void)
{
    return cuflame_flame_copy(parse_flame(
        JWILDFIRE "frame='5' frame_count='10' scale='7' gamma='9' " RAMP("camZoomCurve", 1, 3)
            RAMP("camPitchCurve", 0, 90) RAMP("gammaCurve", 1, 3),
        "<xform weight='1' julian='1' " RAMP("julian_amountCurve", 0, 1) RAMP("julian_dist", 2, 4)
            RAMP("colorSymmetryCurve", 0, 1) RAMP("xyRotateCurve", 0, 180)
                RAMP("xyCoeff20Curve", 0, 8) "/>"));
}

TEST(a_still_has_its_curves_values_at_its_frame)
{
    Flame *flame = moving_flame();
    assert_string_equal(parsed_warnings(), "");
    assert_near(flame->camera.scale, 14, 1e-9);
    assert_near(flame->camera.pitch, M_PI / 4, 1e-9);
    assert_near(flame->xforms->color_speed, 0.25, 1e-9);
    assert_near(flame->xforms->uses->weight, 0.5, 1e-9);
    assert_near(flame->xforms->uses->params[1], 3, 1e-9);
    Affine map = xform_map(flame->xforms, &flame->xforms->affine);
    assert_near(map.m[1], -1, 1e-9);
    assert_near(map.m[4], 4, 1e-9);
    cuflame_flame_free(flame);
}

static void assert_at_last_frame(const Flame *flame)
{
    assert_near(flame->tone.gamma, 5, 1e-9);
    assert_near(flame->camera.scale, 42, 1e-9);
    assert_near(flame->xforms->uses->params[1], 4, 1e-9);
    assert_near(xform_map(flame->xforms, &flame->xforms->affine).m[0], -1, 1e-9);
}

TEST(an_edit_shifts_a_whole_curve_for_us_and_for_jwildfire)
{
    Flame *flame = moving_flame();
    flame->tone.gamma += 2;
    flame->camera.scale *= 2;
    const Flame *key = written_and_read(flame);
    char *as_its_own = strdup(text_of(key));
    cuflame_animation *animation;
    assert_ok(animation = cuflame_animation_new(CUFLAME_ANIMATE_KEYS, &key, 1, 0, &error));
    assert_true(cuflame_animation_frames(animation).first == 1 &&
                cuflame_animation_frames(animation).count == 10);
    Flame *last = cuflame_animation_flame(animation, 10, NULL);
    assert_at_last_frame(last);

    overwrite(strstr(as_its_own, "cuflame"), "JWildfire");
    strstr(as_its_own, "renderer")[0] = 'x';
    overwrite(strstr(as_its_own, " frame=\"5\""), "\nframe=10 ");
    assert_at_last_frame(parse_text("%s", as_its_own)->flame);
    free(as_its_own);
    cuflame_flame_free(last);
    cuflame_animation_free(animation);
    cuflame_flame_free(flame);
}

TEST(a_curve_adds_its_parents_of_which_there_are_not_endless_ones)
{
    const Flame *flame =
        parse_flame(JWILDFIRE "frame='5' gammaCurve_parent_curve='wave' " RAMP("gammaCurve", 1, 3)
                        RAMP("wave", 0, 2),
                    PLAIN_XFORM);
    assert_near(flame->tone.gamma, 3, 1e-9);
    assert_int_equal(written_and_read(flame)->tracks.count, 2);
    assert_has(parse_text("<flame " JWILDFIRE "gammaCurve_parent_curve='gammaCurve' " RAMP(
                              "gammaCurve", 1, 3) ">" PLAIN_XFORM "</flame>")
                   ->error,
               "limit of 16 parents");
    assert_has(parse_text("<flame " JWILDFIRE
                          "gammaCurve_enabled='true' gammaCurve_point_count='1e9'>" PLAIN_XFORM
                          "</flame>")
                   ->error,
               "gammaCurve_point_count");
}

TEST(a_spline_passes_through_its_points_and_a_bezier_by_them)
{
    Envelope envelope = {ENVELOPE_SPLINE, 3, (double[]){0, 10, 20}, (double[]){0, 8, 0}};
    assert_near(envelope_height(envelope, 10), 8, 1e-9);
    assert_near(envelope_height(envelope, 4.375), 4.5, 1e-9);
    envelope.interpolation = ENVELOPE_BEZIER;
    assert_near(envelope_height(envelope, 10), 4, 1e-9);
    assert_near(envelope_height(envelope, -5), 0, 0);
}

TEST(all_layers_loop_and_only_like_ones_morph)
{
    Flame *flames[2] = {cuflame_flame_copy(
        parse_text("<jwf-flame>" LAYER("", PLAIN_XFORM) LAYER("", PLAIN_XFORM) "</jwf-flame>")
            ->flame)};
    flames[1] = cuflame_flame_copy(parse_flame(JWILDFIRE, PLAIN_XFORM));
    const Flame *const *keys = (const Flame *const *)flames;
    assert_refused(cuflame_animation_new(CUFLAME_ANIMATE_MORPH, keys, 2, 8, &error),
                   "as many layers");
    cuflame_animation *loop = cuflame_animation_new(CUFLAME_ANIMATE_LOOP, keys, 1, 8, NULL);
    Flame *halfway = cuflame_animation_flame(loop, 4, NULL);
    assert_near(flame_layer(halfway, 1)->xforms->affine.m[0], -1, 1e-9);
    cuflame_flame_free(halfway);
    cuflame_animation_free(loop);
    cuflame_flame_free(flames[0]);
    cuflame_flame_free(flames[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(absent_attributes_have_its_defaults),
        cmocka_unit_test(the_colours_speed_is_its_symmetry_and_a_finals_opacity_is_nothing),
        cmocka_unit_test(uses_keep_their_names_priorities_and_order),
        cmocka_unit_test(a_text_is_hex),
        cmocka_unit_test(a_3d_camera_measures_the_centre_after_it_has_turned),
        cmocka_unit_test(layers_are_kept_with_a_visible_one_first),
        cmocka_unit_test(a_palette_after_the_layers_is_the_first_ones),
        cmocka_unit_test(what_we_lack_is_named_and_what_is_off_is_not),
        cmocka_unit_test(a_parameter_in_an_outdated_letter_case_is_passed_over),
        cmocka_unit_test(a_variation_that_draws_otherwise_says_so),
        cmocka_unit_test(the_notes_name_parameters_that_exist),
        cmocka_unit_test(a_variation_that_needs_code_or_a_file_is_refused_with_the_reason),
        cmocka_unit_test(former_names_are_read_as_the_present_ones),
        cmocka_unit_test(a_still_has_its_curves_values_at_its_frame),
        cmocka_unit_test(an_edit_shifts_a_whole_curve_for_us_and_for_jwildfire),
        cmocka_unit_test(a_curve_adds_its_parents_of_which_there_are_not_endless_ones),
        cmocka_unit_test(a_spline_passes_through_its_points_and_a_bezier_by_them),
        cmocka_unit_test(all_layers_loop_and_only_like_ones_morph),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
