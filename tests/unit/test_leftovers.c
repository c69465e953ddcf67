/* What the reader does not understand is written again, and changes nothing. */
#include "base/array.h"
#include "flame/xml/file_limits.h"
#include "support/check.h"
#include "support/editing.h"
#include "support/parse.h"

#include <stdio.h>

#define HISTORY                                                                     \
    "<edit date=\"1\" action=\"cross\"><edit id=\"2\"><xform weight=\"9\"/></edit>" \
    "a &#60; b</edit>"

static Flame *flame;
static char *xml;

static int tear_down(__attribute__((unused)) void **state)
{
    cuflame_flame_free(flame);
    free(xml);
    return 0;
}

static void start(const char *text)
{
    cuflame_pack *pack =
        cuflame_pack_parse(text, strlen(text), &(cuflame_read_options){true}, NULL);
    const cuflame_entry *entry = cuflame_pack_entry(pack, 0);
    if (!entry->flame)
        fail_msg("%s", entry->error);
    cuflame_flame_free(flame);
    flame = cuflame_flame_copy(entry->flame);
    cuflame_pack_free(pack);
}

/* It must read back without options or warnings, as the same flame, and be written the same. */
static const char *written(void)
{
    free(xml);
    xml = xml_of(flame);
    const Flame *again = read_back(flame);
    assert_string_equal(parsed_warnings(), "");
    char *twice = xml_of(again);
    assert_string_equal(twice, xml);
    free(twice);
    Flame *bare = cuflame_flame_copy(flame);
    flame_forget_leftovers(bare);
    assert_true(cuflame_flames_share_histogram(bare, again, NULL));
    assert_true(cuflame_flame_fingerprint(bare) == cuflame_flame_fingerprint(again));
    cuflame_flame_free(bare);
    return xml;
}

#define assert_lacks(text, part) assert_null(strstr(text, part))

TEST(attributes_and_elements_are_written_again)
{
    start("<flame author='Ann' rating='5' odd='a \"b\" &lt;c>&#10;'>"
          "<xform name='leaf' weight='1' linear='1' secant='2'>"
          "<motion motion_frequency='1' motion_offset='3'/><memo>on the xform</memo></xform>"
          "<finalxform linear='1' tint='red'/><flame_motion zoom='2'/>" GREY_PALETTE HISTORY
          "</flame>");
    path_set(flame, "xform.0.color", 0.5);
    static const char *const KEPT[] = {" author=\"Ann\" rating=\"5\"",
                                       " odd=\"a &#34;b&#34; &#60;c&#62;&#10;\"",
                                       " name=\"leaf\" secant=\"2\"",
                                       " motion_offset=\"3\"",
                                       "<memo>on the xform</memo>\n  </xform>",
                                       " tint=\"red\"",
                                       "<flame_motion zoom=\"2\"/>"};
    for (int i = 0; i < COUNT_OF(KEPT); i++)
        assert_has(written(), KEPT[i]);
    assert_has(xml, HISTORY);
}

TEST(an_unknown_variation_is_kept_and_needs_no_option_afterwards)
{
    start("<flame version='Apophysis 7x' plugins='zorp'><xform weight='1' linear='1' zorp='0.5' "
          "zorp_size='3' var_order='zorp linear'/><finalxform blip='1'/>" GREY_PALETTE "</flame>");
    assert_has(written(), " zorp=\"0.5\" zorp_size=\"3\"");
    assert_has(xml, "<finalxform blip=\"1\"/>");
    assert_lacks(xml, "plugins");
    assert_lacks(xml, "var_order");
    assert_true(cuflame_flame_add(flame, "final", NULL));
    assert_lacks(written(), "blip");
}

TEST(what_a_user_adds_to_a_written_flame_is_read)
{
    const cuflame_entry *entry =
        parse_text("<flame version='cuflame'><xform weight='1' zorp='1' cuflame_ignores='zorp' "
                   "swirl='2'/>" GREY_PALETTE "</flame>");
    assert_true(path_get(entry->flame, "xform.0.swirl") == 2);
    entry = parse_text("<flame version='cuflame'><xform weight='1' zorp='1' cuflame_ignores='zorp' "
                       "blip='2'/>" GREY_PALETTE "</flame>");
    assert_has(entry->error, "unknown variation blip");
}

TEST(a_leftover_gains_no_meaning_and_gives_way_to_ours)
{
    start("<flame contrast='3' filter_kernel='none' gamma='2' GAMMA='9' renderer='flam3' "
          "RENDERER='jwildfire'><xform weight='1' linear='1' mod_gamma='1' julian_power='5' "
          "mobius_radius='2'/><layer>" PLAIN_XFORM "</layer>" GREY_PALETTE "</flame>");
    assert_has(written(), "<layer><xform");
    path_set(flame, "xform.0.mobius", 1);
    assert_string_equal(read_back(flame)->xforms->uses[1].variation->name, "mobius");
    path_set(flame, "renderer", 1);
    assert_has(written(), " contrast=\"3\"");
    assert_lacks(xml, "\"none\"");
    assert_true(read_back(flame)->contrast == 1);
    path_set(flame, "contrast", 2);
    assert_true(cuflame_flame_add(flame, "layer", NULL));
    assert_lacks(written(), " contrast=\"3\"");
    assert_true(read_back(flame)->contrast == 2);
}

TEST(jwildfires_extras_stay_with_their_layers_and_xforms)
{
    start("<jwf-flame mixer_rr_curve_x0='7' gammaCurve_enabled='false' gammaCurve_x0='1'>"
          "<layer name='hidden' visible='0'>" PLAIN_XFORM GREY_PALETTE "</layer>"
          "<layer name='shown'><xform weight='1' linear='1' zorp#1#='2'/>" GREY_PALETTE "</layer>"
          "</jwf-flame>");
    assert_has(written(), " mixer_rr_curve_x0=\"7\" gammaCurve_enabled=\"false\" gammaCurve_x0=");
    assert_true(cuflame_flame_duplicate(flame, "xform.0", NULL));
    assert_true(cuflame_flame_remove(flame, "xform.0", NULL));
    assert_true(cuflame_flame_remove(flame, "layer.1", NULL));
    assert_has(written(), " name=\"shown\"");
    assert_has(xml, " zorp#1#=\"2\"");
    assert_lacks(xml, "hidden");
}

TEST(values_that_we_lack_are_kept_too)
{
    start("<flame version='JWildfire'><xform weight='1' linear='1' color_type='PLAID' "
          "wfield_type='IMAGE_MAP' wfield_cmap_filename='a.png' wfield_var_param1_var_name='zorp' "
          "wfield_var_param1_param_name='size'/>" GREY_PALETTE "</flame>");
    assert_has(written(), " color_type=\"PLAID\" wfield_type=\"IMAGE_MAP\" ");
    assert_has(xml, "_var_name=\"zorp\" wfield_var_param1_param_name=\"size\"");
    path_set(flame, "xform.0.color_type", COLORING_CYCLIC);
    assert_lacks(written(), "PLAID");
}

TEST(what_was_read_within_an_unknown_element_is_not_written_twice)
{
    start("<flame><group id='1'>" PLAIN_XFORM "<note n='2'/></group>"
          "<color index='0' rgb='1 2 3'><remark/></flame>");
    assert_has(written(), "<group id=\"1\"><note n=\"2\"/></group>");
    assert_has(xml, "<remark/>");
    assert_int_equal(read_back(flame)->xform_count, 1);
}

static char *repeated(const char *format, int count)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    for (int i = 0; i < count; i++)
        fprintf(out, format, i);
    fclose(out);
    return text;
}

TEST(leftovers_at_the_limits_of_a_file_still_read_back)
{
    char *attributes = repeated(" a%d='x'", FILE_MAX_ATTRIBUTES), *text;
    char *nest = repeated("<edit n='%d'>", FILE_MAX_NESTING - 2);
    assert_true(asprintf(&text, "<flame%s>" GREY_PALETTE "<xform weight='1'>%s</flame>", attributes,
                         nest) > 0);
    start(text);
    assert_has(written(), " a9900=\"x\"");
    assert_has(xml, "<edit n=\"990\">");
    parse_text("%s", text);
    assert_true(cuflame_pack_memory(parsed_pack()) > strlen(nest) + strlen(attributes) / 2);
    free(attributes);
    free(nest);
    free(text);
}

TEST(a_name_that_was_mended_and_cut_reads_back)
{
    char text[500];
    snprintf(text, sizeof text, "<flame %0300d='1'>" GREY_PALETTE PLAIN_XFORM "</flame>", 7);
    start(text);
    assert_has(written(), " _000");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(attributes_and_elements_are_written_again),
        cmocka_unit_test(an_unknown_variation_is_kept_and_needs_no_option_afterwards),
        cmocka_unit_test(what_a_user_adds_to_a_written_flame_is_read),
        cmocka_unit_test(a_leftover_gains_no_meaning_and_gives_way_to_ours),
        cmocka_unit_test(jwildfires_extras_stay_with_their_layers_and_xforms),
        cmocka_unit_test(values_that_we_lack_are_kept_too),
        cmocka_unit_test(what_was_read_within_an_unknown_element_is_not_written_twice),
        cmocka_unit_test(leftovers_at_the_limits_of_a_file_still_read_back),
        cmocka_unit_test(a_name_that_was_mended_and_cut_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, tear_down);
}
