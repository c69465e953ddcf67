/* What the reader makes of each program's names. */
#include "flame/curves.h"
#include "flame/xml/names.h"
#include "support/check.h"
#include "support/parse.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define APOPHYSIS "version='Apophysis 7x' new_linear='1' "
#define OLD_APOPHYSIS "version='Apophysis 2.08 beta' "
#define FRACTORIUM "version='EMBER-WIN-1.0.0.19' "
#define JWILDFIRE "version='JWildfire V8.50' new_linear='1' "

static const Xform *parse_xform(const char *flame, const char *attributes)
{
    char xform[1000];
    snprintf(xform, sizeof xform, "<xform weight='1' %s/>", attributes);
    return parse_flame(flame, xform)->xforms;
}

/* The uses in order, such as "<crop linear >curl" for a pre, a main and a post variation. */
static const char *uses_of(const char *flame, const char *attributes)
{
    static const char *const MARKS[] = {"<", "", ">"};
    static char text[1000];
    const Xform *xform = parse_xform(flame, attributes);
    text[0] = '\0';
    for (int i = 0; i < xform->use_count; i++)
        snprintf(text + strlen(text), sizeof text - strlen(text), "%s%s%s", i ? " " : "",
                 MARKS[xform->uses[i].stage], xform->uses[i].variation->name);
    return text;
}

static double param_of(const VariationUse *use, const char *name)
{
    int param = variation_find_param(use->variation, name);
    assert_true(param >= 0);
    return use->params[param];
}

static const char *error_of(const char *flame, const char *xform)
{
    return parse_text("<flame %s>\n<xform weight='1' %s/></flame>", flame, xform)->error;
}

TEST(the_version_picks_the_dialect)
{
    static const struct {
        const char *attributes, *xform, *dialect;
        Formulas formulas;
    } CASES[] = {
        {"", "pre_blur='1'", "flam3", FORMULAS_FLAM3},
        {"cam_pitch='0'", "hemisphere='0'", "flam3", FORMULAS_FLAM3},
        {"version='FLAM3-LNX-v3.1.1'", "", "flam3", FORMULAS_FLAM3},
        {"", "hemisphere='1'", "apophysis", FORMULAS_APOPHYSIS},
        {"", "post_curl='1'", "apophysis", FORMULAS_APOPHYSIS},
        {"cam_pitch='0.5'", "", "apophysis", FORMULAS_APOPHYSIS},
        {"version='FLAM3H-WIN-1.1.0'", "", "apophysis", FORMULAS_COMPATIBLE},
        {APOPHYSIS, "", "apophysis", FORMULAS_APOPHYSIS},
        {FRACTORIUM, "", "fractorium", FORMULAS_FRACTORIUM},
        {JWILDFIRE, "", "jwildfire", FORMULAS_JWILDFIRE_KEEPING_Z},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        const Xform *xform = parse_xform(CASES[i].attributes, CASES[i].xform);
        assert_int_equal(xform->formulas, CASES[i].formulas);
        assert_string_equal(cuflame_pack_entry(parsed_pack(), 0)->dialect, CASES[i].dialect);
    }
    assert_string_equal(parsed_warnings(), "");
}

TEST(opacity_gets_flam3s_meaning)
{
    assert_near(parse_xform("", "opacity='0.3'")->opacity, 0.3, 0);
    const Flame *flame = parse_flame(
        FRACTORIUM, "<xform weight='1' opacity='0.3'/><finalxform opacity='0.3' linear='1'/>");
    assert_near(flame_visibility(flame->xforms->opacity), 0.3, 1e-12);
    assert_near(flame->final->opacity, 0.3, 0);
    assert_near(parse_xform("", "opacity='1' plotmode='off'")->opacity, 0, 0);

    flame = parse_flame("soloxform='1'", PLAIN_XFORM PLAIN_XFORM);
    assert_true(flame->xforms[0].opacity == 0 && flame->xforms[1].opacity == 1);
}

TEST(settings_by_dialect)
{
    const Flame *flame = parse_flame("brightness='4' filter_shape='mitchell'", PLAIN_XFORM);
    assert_true(!flame->palette.linear && !flame->palette.ends_on_last);
    assert_int_equal(flame->sampling.filter, CUFLAME_FILTER_CATROM);
    assert_near(flame->tone.brightness, 4, 0);

    flame = parse_flame(FRACTORIUM "brightness='268' filter_shape='Mitchell' zoom='-1' fuse='99' "
                                   "sub_batch_size='500' rand_range='2' cam_persp='0.2'",
                        PLAIN_XFORM);
    assert_true(flame->palette.linear && flame->palette.ends_on_last);
    assert_int_equal(flame->sampling.filter, CUFLAME_FILTER_MITCHELL);
    assert_near(flame->tone.brightness, 256, 1e-12);
    assert_true(flame->tone.highlight_power == -1 && flame->camera.zoom == -1);
    assert_true(flame->warm_up == 99 && flame->orbit_length == 500 && flame->start_range == 2);
    assert_near(flame->camera.perspective, 0.2, 0);

    flame = parse_flame(APOPHYSIS "angle='1' oversample='2' estimator_radius='9' enable_de='0'",
                        PLAIN_XFORM "<finalxform enabled='0' julia='1'/>");
    assert_near(flame->camera.rotate, -180 / M_PI, 1e-12);
    assert_true(flame->sampling.supersample == 2 && flame->sampling.estimator_radius == 0);
    assert_null(flame->final);
    assert_near(parse_flame("rotate='5' angle='1'", PLAIN_XFORM)->camera.rotate, 5, 0);
    assert_near(parse_flame(JWILDFIRE "scale='8' cam_zoom='2'", PLAIN_XFORM)->camera.scale, 16, 0);
}

TEST(symmetry_on_an_xform_is_colour_speed)
{
    const Xform *xform = parse_xform("", "color='0.25 0' color_speed='1' symmetry='0.5'");
    assert_true(xform->color == 0.25 && xform->color_speed == 0.25 && xform->animate == 0);
    assert_near(parse_xform("", "symmetry='0.5' color_speed='1'")->color_speed, 1, 0);
    assert_near(parse_xform(FRACTORIUM, "color_speed='1' symmetry='0.5'")->color_speed, 1, 0);
}

TEST(the_symmetry_element_adds_xforms_in_its_place)
{
    const Flame *flame = parse_flame("", "<symmetry kind='-4'/><xform weight='7' chaos='0 1 1'/>");
    assert_int_equal(flame->xform_count, 5);
    assert_near(flame->xforms[0].affine.m[0], -1, 0);
    assert_near(flame->xforms[1].affine.m[1], 1, 0);
    assert_near(flame->xforms[2].color, 0.5, 0);
    assert_true(flame->xforms[3].color_speed == 0 && flame->xforms[3].animate == 0);
    assert_near(flame->xforms[4].weight, 7, 0);
    assert_true(xform_xaos(&flame->xforms[4], 0) == 0 && xform_xaos(&flame->xforms[4], 4) == 1);
}

TEST(stages_and_aliases)
{
    assert_string_equal(uses_of("", "pre_blur='1' linear='0' var1='3'"), "<gaussian_blur swirl");
    assert_string_equal(uses_of("", "var='0 0.5 0 0.5'"), "sinusoidal swirl");
    assert_string_equal(uses_of(FRACTORIUM, "pre_blur='1' post_curl='1'"), "<blur >curl linear");
    assert_string_equal(uses_of(APOPHYSIS, "blur='1' BWRAPS7='1' blur_zoom='1' post_scrop='1'"),
                        "blur bwraps blur_zoom >smartcrop");
    assert_string_equal(uses_of(APOPHYSIS, "mobius='1' mobius_radius='3'"), "mobius_strip");
    assert_string_equal(parsed_warnings(), "");
}

static const VariationUse *use_called(const char *name, const char *beside)
{
    char attributes[200];
    snprintf(attributes, sizeof attributes, "%s='1' %s='7'", name, beside);
    return parse_xform(FRACTORIUM, attributes)->uses;
}

static void check_other_names(const Variation *variation)
{
    const FileNotes *notes = variation->in_files;
    for (const char *const *alias = notes->aliases; alias && *alias; alias++) {
        assert_null(variation_find(*alias));
        assert_ptr_equal(use_called(*alias, "name")->variation, variation);
    }
    if (notes->shared_name) {
        assert_ptr_equal(use_called(notes->shared_name, *notes->shared_beside)->variation,
                         variation);
        assert_ptr_not_equal(use_called(notes->shared_name, "name")->variation, variation);
    }
    for (int i = 0; i < variation->param_count; i++) {
        const VariationParam *param = &variation->params[i];
        if (*param->alias && use_called(variation->name, param->alias)->params[i] != 7)
            fail_msg("%s does not take %s", variation->name, param->alias);
        if (*param->written)
            assert_near(use_called(variation->name, param->written)->params[i], 7, 0);
    }
}

TEST(every_name_in_a_declaration_leads_somewhere)
{
    for (int i = 0; i < variation_count(); i++) {
        const Variation *variation = variation_at(i);
        const FileNotes *notes = variation->in_files;
        check_other_names(variation);
        assert_true(!notes->post_in_apophysis || variation_find(notes->post_in_apophysis));
        assert_true(!notes->depth_param ||
                    variation_find_param(variation, notes->depth_param) >= 0);
    }
}

TEST(parameters_in_every_spelling)
{
    static const char *const SPELLINGS[] = {"mobius='1' mobius_re_a='7'",
                                            "Mobius_Re_A='7' Mobius='1'", "mobius='1' Re_A='7'",
                                            "pre_mobius='1' pre_Re_A='7' mobius_re_a='2'"};
    for (size_t i = 0; i < sizeof SPELLINGS / sizeof *SPELLINGS; i++)
        assert_near(param_of(parse_xform(APOPHYSIS, SPELLINGS[i])->uses, "re_a"), 7, 0);
    const Xform *xform = parse_xform(APOPHYSIS, "post_bwraps2='1' post_bwraps2_gain='7'");
    assert_near(param_of(xform->uses, "gain"), 7, 0);
    xform = parse_xform("", "oscilloscope='1' oscope_damping='7'");
    assert_near(param_of(xform->uses, "damping"), 7, 0);

    xform = parse_xform(JWILDFIRE, "julian#1#='2' julian='1' julian_power='3' julian#1#_power='4' "
                                   "julian_fx_priority='0' power='1' my var^2/x='0'");
    assert_true(xform->uses[0].weight == 2 && param_of(&xform->uses[0], "power") == 4);
    assert_true(xform->uses[1].weight == 1 && param_of(&xform->uses[1], "power") == 3);
    assert_int_equal(xform->use_count, 3);
}

TEST(flattening)
{
    assert_string_equal(uses_of(OLD_APOPHYSIS, "linear='1'"), "linear flatten");
    assert_string_equal(uses_of(OLD_APOPHYSIS, "linear3D='1' swirl='1'"), "linear swirl");
    assert_string_equal(uses_of(OLD_APOPHYSIS, "curl3D='1'"), "curl3D flatten");
    assert_string_equal(uses_of(OLD_APOPHYSIS, "curl3D='1' curl3D_cz='1'"), "curl3D");
    assert_string_equal(uses_of(APOPHYSIS, "flatten='1' disc='1' ex='1'"), "disc ex flatten");
    assert_string_equal(uses_of(APOPHYSIS, "linear='1'"), "linear");
    assert_string_equal(uses_of("", "linear='1'"), "linear");
}

TEST(unknown_variations_fail_by_name)
{
    assert_string_equal(error_of("", "foo='1' foo_size='2' post_bar='1' baz='0' baz_size='1'"),
                        "line 2: unknown variations foo, post_bar");
    assert_has(error_of("", "blur_other='1'"), "blur_other");
    assert_has(error_of("", "julia='1' julia_inside='1' julia_inside_re='1'"), "julia_inside");
    assert_has(error_of("plugins='blur_x'", "blur='1' blur_x='1'"), "unknown variation blur_x");

    const char text[] = "<flame><xform weight='1' linear='1' foo='1'/>" GREY_PALETTE "</flame>";
    const cuflame_read_options options = {.ignore_unknown = true};
    cuflame_pack *pack = cuflame_pack_parse(text, strlen(text), &options, NULL);
    const cuflame_entry *entry = cuflame_pack_entry(pack, 0);
    assert_true(entry->flame && entry->warning_count == 1);
    assert_has(entry->warnings[0], "unknown variation foo");
    cuflame_pack_free(pack);
}

TEST(only_what_could_change_the_picture_is_named)
{
    parse_xform("nick='a' gen='244' passes='1' mood='calm' logscale_k2='0' contrast='2'",
                "name='7' linear='1' julian_power='3' curl='0' curl_c3='1' var_order='linear'");
    assert_string_equal(parsed_warnings(), "");
    parse_xform("logscale_k2='0.1'", "secant='1' splits='1' splits_z='2'");
    assert_string_equal(parsed_warnings(), "line 1: ignored, and could change the picture: "
                                           "secant, splits_z, logscale_k2\n");
}

TEST(fractoriums_log_scale_and_estimator_curve)
{
    const Flame *flame = parse_flame(FRACTORIUM "size='20 10' scale='5' supersample='2' zoom='1' "
                                                "quality='3' logscale_k2='0.5' estimator_curve='0'",
                                     PLAIN_XFORM);
    assert_string_equal(parsed_warnings(), "");
    double bins_per_square_unit = 20 * 20;
    assert_near(flame->density_factor * bins_per_square_unit / flame_samples(flame), 0.5, 1e-12);
    assert_near(flame->sampling.estimator_curve, 0.5, 0);
}

TEST(motions_and_keys)
{
    const Flame *flame = parse_flame(
        "time='3' interpolation='smooth' interpolation_space='older' palette_interpolation='sweep'",
        "<xform weight='1' julian='1' julian_power='3' curl='0' curl_c1='5'>"
        "<motion motion_frequency='2' motion_function='hill' curl='0.5' julian_dist='0.25'/>"
        "</xform>");
    assert_true(flame->key.time == 3 && flame->key.smooth &&
                flame->key.affine_blend == BLEND_OLDER);
    assert_int_equal(flame->key.palette_blend, PALETTE_SWEEP);
    assert_near(param_of(&flame->xforms->uses[1], "c1"), 5, 0);
    const Motion *motion = flame->xforms->motions;
    assert_true(motion->frequency == 2 && motion->shape == MOTION_HILL);
    assert_true(motion->amplitude.affine.m[0] == 0 && motion->amplitude.opacity == 0);
    const VariationUse *curl = &motion->amplitude.uses[0], *julian = &motion->amplitude.uses[1];
    assert_true(curl->weight == 0.5 && param_of(curl, "c1") == 0);
    assert_true(julian->weight == 0 && param_of(julian, "dist") == 0.25);
}

#define AT_REST "0 0 1 0 0 1 1 1 1 1 1 1 "

TEST(curves_in_both_forms)
{
    assert_null(parse_flame("curves='" AT_REST AT_REST AT_REST AT_REST "'", PLAIN_XFORM)->curves);
    const Flame *flame =
        parse_flame("curves='" AT_REST "0 0 1 .25 .5 1 1 1 1 1 1 1 " AT_REST AT_REST
                    "' blue_curve='1 1 0 0 .5 .25'",
                    PLAIN_XFORM);
    float table[5];
    curves_tabulate(flame->curves, CURVE_RED, table, 5);
    assert_true(table[0] == 0 && table[1] == 0.5f && table[3] == 0.75f && table[4] == 1);
    curves_tabulate(flame->curves, CURVE_GREEN, table, 5);
    assert_near((double)table[1], 0.25, 0);
    /* The chord's 1/8, less a sixteenth of the bend of 3 times the squared width. */
    curves_tabulate(flame->curves, CURVE_BLUE, table, 5);
    assert_near((double)table[1], 0.125 - 3.0 / 64, 1e-7);

    flame = parse_flame("overall_curve='0 1 1 0' red_curve='0 0 1 .5'", PLAIN_XFORM);
    curves_tabulate(flame->curves, CURVE_RED, table, 5);
    assert_true(table[0] == 0.5f && table[4] == 0);
}

TEST(flam3s_numbers_are_all_in_the_table)
{
    for (int i = 0; i < 99; i++) {
        char attribute[20];
        snprintf(attribute, sizeof attribute, "var1='%d'", i);
        assert_true(names_is_flam3s(parse_xform("", attribute)->uses));
    }
    assert_has(error_of("", "var1='99'"), "no variation number 99");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_version_picks_the_dialect),
        cmocka_unit_test(opacity_gets_flam3s_meaning),
        cmocka_unit_test(settings_by_dialect),
        cmocka_unit_test(symmetry_on_an_xform_is_colour_speed),
        cmocka_unit_test(the_symmetry_element_adds_xforms_in_its_place),
        cmocka_unit_test(stages_and_aliases),
        cmocka_unit_test(every_name_in_a_declaration_leads_somewhere),
        cmocka_unit_test(parameters_in_every_spelling),
        cmocka_unit_test(flattening),
        cmocka_unit_test(unknown_variations_fail_by_name),
        cmocka_unit_test(only_what_could_change_the_picture_is_named),
        cmocka_unit_test(fractoriums_log_scale_and_estimator_curve),
        cmocka_unit_test(motions_and_keys),
        cmocka_unit_test(curves_in_both_forms),
        cmocka_unit_test(flam3s_numbers_are_all_in_the_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
