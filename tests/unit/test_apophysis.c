/* Holds the xforms of Apophysis' files to what Apophysis 7X's own code gives. The data file says
 * how it is laid out, and docs/apophysis.md where its numbers come from. */
#include "support/check.h"
#include "support/parse.h"
#include "support/points.h"

#include <stdlib.h>

#define APOPHYSIS_2 "version='Apophysis 2.08 beta 2' new_linear='1'"

TEST(xforms_give_the_points_that_apophysis_gives)
{
    check_points(OF_APOPHYSIS, false);
}

TEST(and_so_they_do_after_being_written)
{
    check_points(OF_APOPHYSIS, true);
}

TEST(old_names_are_those_of_the_built_in_variations)
{
    static const char *const TWINS[][2] = {
        {"cross2='0.5'", "cross='0.5'"},
        {"logn='0.5' logn_base='3'", "log='0.5' log_base='3'"},
        {"log='0.5' logn_base='3'", "log='0.5' log_base='3'"},
        {"Epispiral='1' Epispiral_n='3' Epispiral_thickness='2' Epispiral_holes='4'",
         "epispiral='1' epispiral_n='3' epispiral_thickness='2' epispiral_holes='4'"},
        {"bwraps2='1' bwraps2_gain='2'", "bwraps='1' bwraps_gain='2'"},
        {"bwraps7='1' bwraps7_gain='2'", "bwraps='1' bwraps_gain='2'"},
        {"bwraps='1' bwraps7_gain='2'", "bwraps='1' bwraps_gain='2'"},
        {"linear='1' pre_bwraps2='1' pre_bwraps2_gain='2'",
         "linear='1' pre_bwraps='1' pre_bwraps_gain='2'"},
        {"linear='1' post_bwraps2='1' post_bwraps2_gain='2'",
         "linear='1' post_bwraps='1' post_bwraps_gain='2'"},
    };
    for (size_t i = 0; i < sizeof TWINS / sizeof *TWINS; i++)
        assert_true(
            is_near(result_of(APOPHYSIS_7X, TWINS[i][0]), result_of(APOPHYSIS_7X, TWINS[i][1])));
}

TEST(apophysis_2_has_three_of_the_plugins_built_in_as_flam3_does)
{
    static const char *const USES[] = {"ex='1'", "handkerchief='1'", "julia='1'"};
    for (size_t i = 0; i < sizeof USES / sizeof *USES; i++) {
        Result flam3s = result_of("", USES[i]);
        assert_true(is_near(result_of(APOPHYSIS_2, USES[i]), flam3s));
        assert_false(is_near(result_of(APOPHYSIS_7X, USES[i]), flam3s));
    }
    const char *fan = "fan2='1' fan2_x='0.5' fan2_y='0.25'";
    assert_true(is_near(result_of(APOPHYSIS_2, fan), result_of(APOPHYSIS_7X, fan)));
}

TEST(other_editors_and_flames_written_earlier_keep_the_compatible_formulas)
{
    const char *fan = "fan2='1' fan2_x='0.5' fan2_y='0.25'";
    Result flam3s = result_of("", fan);
    assert_false(is_near(result_of(APOPHYSIS_7X, fan), flam3s));
    assert_true(is_near(result_of(FLAM3H, fan), flam3s));
    assert_true(is_near(result_of("version='cuflame 0.1.0' new_linear='1'",
                                  "fan2='1' fan2_x='0.5' fan2_y='0.25' formulas='apophysis'"),
                        flam3s));
}

TEST(an_order_that_the_artist_chose_is_kept)
{
    const char *chosen = "var_order='post_curl post_rotate_x' post_curl='1' post_rotate_x='1'";
    assert_string_equal(flame_with(APOPHYSIS_7X, chosen)->xforms->uses->variation->name, "curl");
}

TEST(a_count_past_its_limit_is_named)
{
    parse_flame(APOPHYSIS_7X, "<xform weight='1' dc_mandelbrot='1' dcm_iter='10001'/>");
    assert_has(parsed_warnings(), "dcm_iter is cut to its limit of 10000");
}

TEST(mobius_is_written_with_the_names_that_apophysis_reads)
{
    cuflame_error error;
    char *xml = cuflame_flame_to_xml(flame_with(APOPHYSIS_7X, "mobius='1' Im_C='3'"), &error);
    assert_non_null(xml);
    assert_has(xml, " Re_A=\"1\"");
    assert_has(xml, " Im_C=\"3\"");
    free(xml);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(xforms_give_the_points_that_apophysis_gives),
        cmocka_unit_test(and_so_they_do_after_being_written),
        cmocka_unit_test(old_names_are_those_of_the_built_in_variations),
        cmocka_unit_test(apophysis_2_has_three_of_the_plugins_built_in_as_flam3_does),
        cmocka_unit_test(other_editors_and_flames_written_earlier_keep_the_compatible_formulas),
        cmocka_unit_test(an_order_that_the_artist_chose_is_kept),
        cmocka_unit_test(a_count_past_its_limit_is_named),
        cmocka_unit_test(mobius_is_written_with_the_names_that_apophysis_reads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
