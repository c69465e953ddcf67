/* Editing by path: spellings, messages, maps, palettes, and the parts of a flame. */
#include "base/array.h"
#include "flame/jwildfire_background.h"
#include "flame/limits.h"
#include "support/check.h"
#include "support/editing.h"
#include "support/parse.h"

#include <math.h>
#include <stdio.h>

#define THREE_XFORMS                                                        \
    "<xform weight='1' linear='1' chaos='2 3 4'/>"                          \
    "<xform weight='4' color='0.5' julian='1' julian_power='3' chaos='5'/>" \
    "<xform weight='2' color='1' spherical='1' coefs='0 2 -2 0 5 6' chaos='1 0.5 0'/>"
#define JWILDFIRES "version='JWildfire V8'"

static Flame *flame;
static cuflame_error error;

static void start(const char *attributes, const char *children)
{
    cuflame_flame_free(flame);
    flame = cuflame_flame_copy(parse_flame(attributes, children));
}

static void start_blank(void)
{
    cuflame_flame_free(flame);
    flame = cuflame_flame_blank(NULL);
}

static int tear_down(__attribute__((unused)) void **state)
{
    cuflame_flame_free(flame);
    return 0;
}

#define assert_value(path, value) assert_near(path_get(flame, path), value, 1e-12)

static void assign(const char *assignment)
{
    if (!cuflame_flame_assign(flame, assignment, &error))
        fail_msg("%s", error.message);
}

typedef bool (*Edit)(cuflame_flame *flame, const char *text, cuflame_error *error);

/* The message of an edit that must fail and change nothing. */
static const char *refusal(Edit edit, const char *text)
{
    char *before = xml_of(flame);
    assert_false(edit(flame, text, &error));
    assert_int_equal(error.status, CUFLAME_BAD_INPUT);
    assert_false(edit(flame, text, NULL));
    char *after = xml_of(flame);
    assert_string_equal(before, after);
    free(before);
    free(after);
    return error.message;
}

TEST(assignments_set_add_and_multiply)
{
    start("gamma='2' size='1920 1080'", THREE_XFORMS);
    assign(" gamma += 0.5 ");
    assign("gamma*=2");
    assert_value("gamma", 5);
    assign("size.width*=1.1");
    assert_int_equal(flame->camera.width, 2112);
    assign("center.y=\xe2\x88\x92"
           "1e-3");
    assert_true(flame->camera.center_y == -1e-3);
    assign("palette_mode=Linear");
    assert_true(flame->palette.linear);
    assign("xform.0.swirl+=0.25");
    assert_value("xform.0.swirl", 0.25);
}

TEST(other_spellings_name_the_same_numbers)
{
    static const char *const SAME[][2] = {
        {"oversample", "supersample"},
        {"cam_persp", "cam_perspective"},
        {"Center.1", "center.y"},
        {"xform.0.xaos.2", "xform.0.chaos.2"},
        {"layer.0.xform.01.JULIAN_Power", "layer.0.xform.01.julian_power"},
        {"xform.1.dist", "xform.1.julian_dist"},
        {"xform.1.julian.1.", "xform.1.julian#1"},
        {"xform.1.julian#1#_power", "xform.1.julian#1_power"},
        {"xform.1.julian.1._dist", "xform.1.julian#1_dist"},
        {"xform.2.coefs.turn", "xform.2.turn"},
        {"xform.2.bwraps7", "xform.2.bwraps"},
        {"xform.2.pre_gaussian_blur", "xform.2.pre_blur"},
        {"finalxform.0.Re_A", "finalxform.0.mobius_re_a"},
        {"palette.0.1", "palette.0.green"},
    };
    start("", THREE_XFORMS "<finalxform mobius='1'/>");
    assign("xform.1.julian#1=0.5");
    for (int i = 0; i < COUNT_OF(SAME); i++) {
        cuflame_number number;
        assert_true(cuflame_flame_describe(flame, SAME[i][0], &number, NULL));
        assert_string_equal(number.path, SAME[i][1]);
    }
    assign("xform.0.symmetry=0.5");
    assert_value("xform.0.color_speed", 0.25);
}

TEST(a_wrong_assignment_names_its_cause)
{
    static const char *const WRONG[][2] = {
        {"gama=2", "\"gama\" (did you mean gamma?)"},
        {"xform.2.julain=1", "\"xform.2.julain\" (did you mean xform.2.julian?)"},
        {"xform.2.pre_sphericl=1", "did you mean xform.2.pre_spherical?"},
        {"xform.1.julian_powr=1", "did you mean xform.1.julian_power?"},
        {"xfrom.1.weight=1", "did you mean xform.1.weight?"},
        {"xform[2].weight=1", "did you mean xform.2.weight?"},
        {"xfrom.weight=1", "did you mean xform.0.weight?"},
        {"centre.x=1", "did you mean center.x?"},
        {"width=100", "did you mean size.width?"},
        {"hue=0.1", "did you mean palette.hue?"},
        {"layer.0.gamma=2", "did you mean gamma?"},
        {"palette.saturaton=0", "did you mean palette.saturation?"},
        {"qqq\nzzz=1", "unknown path \"qqq zzz\""},
        {"xform.9.weight=1", "\"xform.9.weight\": there are 3 xforms, whose places are 0 to 2"},
        {"xform.99999999999999999999.weight=1", "there are 3 xforms"},
        {"xform.-1.weight=1", "there are 3 xforms"},
        {"xform.weight=1", "there are 3 xforms"},
        {"final.0.linear=1", "there is no final xform"},
        {"layer.1.xform.0.weight=1", "there is only 1 layer"},
        {"xform.0=1", "\"xform.0\" is not the path of a number"},
        {"xform.=1", "\"xform.\""},
        {"palette.=1", "\"palette.\""},
        {"center=1", "which are center.x and center.y"},
        {"xform.0.coefs.6=1", "xform.0.coefs.0 to xform.0.coefs.5"},
        {"xform.0.chaos.3=1", "from 0 to 2"},
        {"xform.0.julian_power=2", "set its weight, xform.0.julian, first"},
        {"xform.0.julian#1=2", "the xform has no julian"},
        {"xform.0.text_wf=1", "needs a font"},
        {"xform.0.subflame_wf=1", "needs an inner flame"},
        {"contrast=2", "\"contrast\" is only in flames of JWildfire's"},
        {"gamma=abc", "\"gamma\" takes a number, and \"abc\" is not one"},
        {"gamma=2,2", "with a decimal point"},
        {"gamma=2 3", "\"2 3\" is not one"},
        {"gamma=0", "\"gamma\" is 0, and must be above 0"},
        {"gamma=nan", "must be a finite number"},
        {"gamma*=1e308", "must be a finite number"},
        {"supersample=1.5", "is 1.5, and must be a whole number"},
        {"supersample=17", "over the limit of 16"},
        {"temporal_samples=1e10", "over the limit"},
        {"xform.0.weight+=-2", "must be at least 0"},
        {"filter_shape=gausian", "did you mean gaussian?"},
        {"palette_mode=x", "but only step or linear"},
        {"gamma", "\"gamma\" is not of the form PATH=V"},
        {"gamma=", "is not of the form"},
        {"gamma-=1", "is not of the form"},
        {"+=1", "is not of the form"},
        {NULL, "is not of the form"},
    };
    start("", THREE_XFORMS);
    for (int i = 0; i < COUNT_OF(WRONG); i++)
        assert_has(refusal(cuflame_flame_assign, WRONG[i][0]), WRONG[i][1]);
    char lengthy[5000];
    snprintf(lengthy, sizeof lengthy, "xform.%04000d.weight=1", 0);
    assert_has(refusal(cuflame_flame_assign, lengthy), "limit of 191 characters");
    start(JWILDFIRES, THREE_XFORMS "<finalxform linear='1'/>");
    assert_has(refusal(cuflame_flame_assign, "estimator_radius=1"), "is not in flames of JW");
    assert_has(refusal(cuflame_flame_assign, "final.0.weight=1"), "means nothing in a final");
}

TEST(a_new_variation_is_the_one_that_the_file_would_give)
{
    start("version='Apophysis 7x'", "<xform weight='1' linear3D='0.5' post_polar2='1'/>");
    assert_value("xform.0.linear3D", 0.5);
    assert_value("xform.0.post_polar2", 1);
    start("version='Apophysis 7x'", PLAIN_XFORM);
    assign("xform.0.bubble=1");
    assert_string_equal(flame->xforms->uses[flame->xforms->use_count - 1].variation->name,
                        "flatten");
    start(JWILDFIRES, PLAIN_XFORM);
    assign("xform.0.mobius=1");
    assert_value("xform.0.mobius_re_a", 0.1);
}

TEST(a_variation_without_weight_keeps_its_parameters_and_leaves_the_histogram_alone)
{
    start("", THREE_XFORMS);
    Flame *before = cuflame_flame_copy(flame);
    assign("xform.0.julian=0");
    assign("xform.0.julian_power=7");
    assert_true(path_get(read_back(flame), "xform.0.julian_power") == 7);
    assert_true(cuflame_flames_share_histogram(before, flame, NULL));
    cuflame_flame_free(before);
}

static void assert_map(const Affine *map, Affine expected)
{
    for (int i = 0; i < 6; i++)
        assert_near(map->m[i], expected.m[i], 1e-15);
}

TEST(a_map_turns_and_scales_about_its_own_origin)
{
    start("", THREE_XFORMS);
    assert_value("xform.2.turn", 90);
    assert_value("xform.2.size", 2);
    assign("xform.2.turn+=90");
    assert_memory_equal(&flame->xforms[2].affine, (&(Affine){{-2, 0, 0, -2, 5, 6}}),
                        sizeof(Affine));
    assign("xform.2.size=1");
    assign("xform.2.turn=390");
    assert_map(&flame->xforms[2].affine, (Affine){{sqrt(0.75), 0.5, -0.5, sqrt(0.75), 5, 6}});
    assign("xform.2.post.size*=3");
    assert_map(&flame->xforms[2].post, (Affine){{3, 0, 0, 3, 0, 0}});
}

TEST(mirrored_and_singular_maps_keep_their_shape)
{
    start("", "<xform weight='1' coefs='1 0 1 -4 0 0'/><xform weight='1' coefs='0 0 0 3 0 0'/>");
    assign("xform.0.size=1");
    assign("xform.0.turn=90");
    assert_map(&flame->xforms[0].affine, (Affine){{0, 0.5, 2, 0.5, 0, 0}});
    assign("xform.1.turn=33");
    assert_value("xform.1.turn", 33);
    assert_value("xform.1.size", 3);
    assign("xform.1.size=0");
    assert_has(refusal(cuflame_flame_assign, "xform.1.turn=5"), "has no direction");
    assign("xform.1.size=2");
    assert_map(&flame->xforms[1].affine, (Affine){{2, 0, 0, 2, 0, 0}});
}

static void start_with_four_colors(void)
{
    start("version='cuflame'", PLAIN_XFORM "<color index='0' rgb='255 0 0'/>"
                                           "<color index='1' rgb='0 255 0'/>"
                                           "<color index='2' rgb='0 0 255'/>"
                                           "<color index='3' rgb='102 51 51'/>");
}

static void assert_entry(const Flame *of, int index, Color expected)
{
    Color color = of->palette.colors[index];
    assert_near(color.red, expected.red, 1e-12);
    assert_near(color.green, expected.green, 1e-12);
    assert_near(color.blue, expected.blue, 1e-12);
}

#define RGB(red, green, blue) ((Color){red, green, blue, 1})

TEST(a_palette_shows_its_changes)
{
    start_with_four_colors();
    assign("palette.rotate=0.25");
    assert_entry(flame, 1, RGB(1, 0, 0));
    assign("palette.rotate=-0.125");
    assert_entry(flame, 0, RGB(0.5, 0.5, 0));
    assert_entry(read_back(flame), 0, RGB(0.5, 0.5, 0));
    assign("palette.rotate=1");
    assign("palette.reverse=1");
    assert_entry(flame, 3, RGB(1, 0, 0));
    path_set(flame, "palette.hue", 1.0 / 3);
    assert_entry(flame, 3, RGB(0, 1, 0));
    assign("palette.saturation=0");
    assign("palette.brightness=0.5");
    assert_entry(flame, 0, RGB(0.2, 0.2, 0.2));
}

TEST(a_change_that_is_taken_back_loses_nothing)
{
    start_blank();
    char *before = xml_of(flame);
    assign("palette.saturation=0");
    assign("palette.rotate=0.3001");
    assign("palette.brightness=9");
    assign("palette.hue=0.77");
    Flame *original = flame;
    flame = cuflame_flame_copy(original);
    cuflame_flame_free(original);
    assert_value("palette.rotate", 0.3001);
    assign("palette.saturation=1");
    assign("palette.rotate=-2");
    assign("palette.brightness=1");
    assign("palette.hue=1");
    char *after = xml_of(flame);
    assert_string_equal(before, after);
    free(before);
    free(after);
}

TEST(new_colours_end_the_changes)
{
    start_with_four_colors();
    assign("palette.reverse=1");
    assign("palette.0.blue=1");
    assert_value("palette.reverse", 0);
    assert_entry(flame, 0, RGB(0.4, 0.2, 1));
    assign("palette.hue=0.5");
    cuflame_palettes *palettes = cuflame_palettes_builtin(NULL);
    assert_true(cuflame_flame_set_palette(flame, palettes, 1, NULL));
    cuflame_palettes_free(palettes);
    assert_value("palette.hue", 0);
    Color first = flame->palette.colors[0];
    assign("palette.reverse=1");
    assert_entry(flame, 255, first);
}

TEST(a_corner_of_the_background_and_a_light_take_effect)
{
    start(JWILDFIRES " background='0.2 0.2 0.2' sld_render_enabled='1'", PLAIN_XFORM);
    assign("background_ul.0=1");
    assert_int_equal(background_kind(flame, flame->tone.background), BACKGROUND_CORNERS);
    assert_value("background_lr.0", 0.2);
    start_blank();
    assign("renderer=jwildfire");
    assign("sld_render_light_red1=0.25");
    assert_int_equal(flame->lighting.light_count, 2);
    assert_value("sld_render_light_green1", 1);
}

TEST(the_frame_moves_numbers_along_their_curves)
{
    start(JWILDFIRES " frame='1' gammaCurve_enabled='true' gammaCurve_interpolation='LINEAR' "
                     "gammaCurve_point_count='2' gammaCurve_x0='1' gammaCurve_y0='2' "
                     "gammaCurve_x1='11' gammaCurve_y1='4'",
          PLAIN_XFORM);
    assign("gamma=3");
    assign("frame=6");
    assert_near(path_get(read_back(flame), "gamma"), 4, 1e-9);
}

static void assert_xaos(int count, const double *expected)
{
    assert_int_equal(cuflame_flame_count(flame, "xform"), count);
    for (int from = 0; from < count; from++)
        for (int to = 0; to < count; to++)
            assert_true(xform_xaos(&flame->xforms[from], to) == expected[from * count + to]);
}

TEST(xaos_follows_the_xforms)
{
    start("", THREE_XFORMS);
    assert_true(cuflame_flame_duplicate(flame, "xform.0", NULL));
    assert_xaos(4, (double[]){2, 3, 4, 2, 5, 1, 1, 5, 1, 0.5, 0, 1, 2, 3, 4, 2});
    assert_true(cuflame_flame_remove(flame, "layer.0.xform.1", NULL));
    assert_xaos(3, (double[]){2, 4, 2, 1, 0, 1, 2, 4, 2});
    assert_true(cuflame_flame_add(flame, "xform", NULL));
    assign("xform.1.chaos.3=7");
    assert_xaos(4, (double[]){2, 4, 2, 1, 1, 0, 1, 7, 2, 4, 2, 1, 1, 1, 1, 1});
}

TEST(a_new_xform_suits_its_flame)
{
    start("version='Apophysis 7x'", THREE_XFORMS);
    assert_true(cuflame_flame_add(flame, "xform", NULL) && cuflame_flame_add(flame, "final", NULL));
    assert_value("xform.3.weight", 2);
    assert_value("xform.3.color", 0.25);
    assert_value("xform.3.linear", 1);
    assert_value("xform.3.formulas", FORMULAS_APOPHYSIS);
    assert_value("final.0.color_speed", 0);
    assert_true(cuflame_flame_remove(flame, "final.0", NULL));
    assert_null(flame->final);
}

TEST(layers_are_added_copied_and_removed_in_order)
{
    start(JWILDFIRES, THREE_XFORMS);
    assert_true(cuflame_flame_add(flame, "layer", NULL));
    assign("layer.1.weight=2");
    assign("layer.1.palette.hue=0.5");
    assert_true(cuflame_flame_add(flame, "layer.1.final", NULL));
    assert_true(cuflame_flame_duplicate(flame, "layer.1.final.0", NULL));
    assert_true(cuflame_flame_duplicate(flame, "layer.0", NULL));
    assert_true(cuflame_flame_remove(flame, "layer.0", NULL));
    assert_value("layer.0.weight", 2);
    assert_value("palette.hue", 0.5);
    assert_value("layer.1.palette.hue", 0);
    const Flame *again = read_back(flame);
    assert_int_equal(cuflame_flame_count(again, "layer"), 2);
    assert_int_equal(cuflame_flame_count(again, "final"), 2);
    assert_int_equal(cuflame_flame_count(again, "layer.1.xform"), 3);
    assert_int_equal(cuflame_flame_count(again, "layer.2.xform"), 0);
    assert_int_equal(cuflame_flame_count(again, "gamma"), 0);
    assign("layer.1.visible=0");
    assert_has(refusal(cuflame_flame_remove, "layer.0"), "the last visible layer");
}

TEST(structure_that_cannot_be_is_refused)
{
    start("", PLAIN_XFORM "<finalxform linear='1'/>");
    assert_has(refusal(cuflame_flame_add, "final"), "only JWildfire's flames have several");
    assert_has(refusal(cuflame_flame_duplicate, "layer.0"), "only JWildfire's flames have several");
    assert_has(refusal(cuflame_flame_add, "xform.0"), "is not a row");
    assert_has(refusal(cuflame_flame_duplicate, "xform"), "is not the path of a part");
    assert_has(refusal(cuflame_flame_duplicate, "xfrom.0"), "did you mean xform.0?");
    assert_has(refusal(cuflame_flame_remove, "xform.0"), "the last xform");
    assert_has(refusal(cuflame_flame_remove, "layer.0"), "the last layer");
    assert_has(refusal(cuflame_flame_remove, "xform.0.swirl"), "is not a variation that the");
    assert_has(refusal(cuflame_flame_remove, "gamma"), "is not the path of a part");
    assert_has(refusal(cuflame_flame_remove, NULL), "is not the path of a part");
}

TEST(rows_grow_to_their_limits_and_no_further)
{
    start(JWILDFIRES, PLAIN_XFORM);
    while (cuflame_flame_add(flame, "final", NULL) || cuflame_flame_add(flame, "layer", NULL) ||
           cuflame_flame_duplicate(flame, "xform.0", &error))
        continue;
    assert_has(error.message, "over the limit of 4096 xforms");
    assert_int_equal(cuflame_flame_count(flame, "final"), LIMIT_FINALS);
    assert_int_equal(cuflame_flame_count(flame, "layer"), LIMIT_LAYERS);
    assert_int_equal(cuflame_flame_count(flame, "xform"), LIMIT_XFORMS - (LIMIT_LAYERS - 1));
    assert_true(cuflame_flame_validate(flame, NULL));
}

TEST(a_removed_variation_is_not_brought_back_by_a_motion)
{
    start("", "<xform weight='1' linear='1' swirl='1'><motion swirl='0.5' linear='0.1'/></xform>");
    assert_true(cuflame_flame_remove(flame, "xform.0.swirl", NULL));
    assert_value("xform.0.motion.0.swirl", 0);
    assert_value("xform.0.motion.0.linear", 0.1);
}

static bool append_path(void *text, const cuflame_number *number)
{
    sprintf(strchr(text, '\0'), "%s ", number->path);
    return strstr(number->path, "_dist") == NULL;
}

TEST(a_listing_begins_as_the_caller_spelt_it_and_ends_when_asked)
{
    char text[4000] = "";
    start("", THREE_XFORMS);
    assign("xform.1.swirl=1");
    assert_true(cuflame_flame_list(flame, "Layer.0.xform.1", append_path, text, NULL));
    assert_has(text, "Layer.0.xform.1.weight Layer.0.xform.1.color ");
    assert_string_equal(strstr(text, "Layer.0.xform.1.chaos"),
                        "Layer.0.xform.1.chaos.0 Layer.0.xform.1.julian "
                        "Layer.0.xform.1.julian_power Layer.0.xform.1.julian_dist ");
    assert_false(cuflame_flame_list(flame, "xform.3", append_path, text, &error));
    assert_has(error.message, "\"xform.3\"");
}

TEST(a_blank_flame_is_valid_and_takes_any_name)
{
    static const char NAME[] = "<flame \"a\"> &amp; \xc3\xa9\n";
    start_blank();
    assert_true(cuflame_flame_check(flame, NULL));
    assert_true(cuflame_flame_rename(flame, NAME, NULL));
    assert_string_equal(read_back(flame)->name, NAME);
    static const char *const BROKEN[] = {"caf\xe9", "\xc0\x80", "\xed\xa0\x80", "\xef\xbf\xbf",
                                         NULL};
    for (int i = 0; i < COUNT_OF(BROKEN); i++)
        assert_has(refusal(cuflame_flame_rename, BROKEN[i]), "UTF-8");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(assignments_set_add_and_multiply),
        cmocka_unit_test(other_spellings_name_the_same_numbers),
        cmocka_unit_test(a_wrong_assignment_names_its_cause),
        cmocka_unit_test(a_new_variation_is_the_one_that_the_file_would_give),
        cmocka_unit_test(
            a_variation_without_weight_keeps_its_parameters_and_leaves_the_histogram_alone),
        cmocka_unit_test(a_map_turns_and_scales_about_its_own_origin),
        cmocka_unit_test(mirrored_and_singular_maps_keep_their_shape),
        cmocka_unit_test(a_palette_shows_its_changes),
        cmocka_unit_test(a_change_that_is_taken_back_loses_nothing),
        cmocka_unit_test(new_colours_end_the_changes),
        cmocka_unit_test(a_corner_of_the_background_and_a_light_take_effect),
        cmocka_unit_test(the_frame_moves_numbers_along_their_curves),
        cmocka_unit_test(xaos_follows_the_xforms),
        cmocka_unit_test(a_new_xform_suits_its_flame),
        cmocka_unit_test(layers_are_added_copied_and_removed_in_order),
        cmocka_unit_test(structure_that_cannot_be_is_refused),
        cmocka_unit_test(rows_grow_to_their_limits_and_no_further),
        cmocka_unit_test(a_removed_variation_is_not_brought_back_by_a_motion),
        cmocka_unit_test(a_listing_begins_as_the_caller_spelt_it_and_ends_when_asked),
        cmocka_unit_test(a_blank_flame_is_valid_and_takes_any_name),
    };
    return cmocka_run_group_tests(tests, NULL, tear_down);
}
