/* Variations that hold a flame: what the reader says of it, and the points that are drawn. */
#include "kernel/marks.h"
#include "probe/stepper.h"
#include "support/devices.h"
#include "support/parse.h"
#include "variations/shared/subflame.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WALKERS = STEPPER_MAX, TEXT_SIZE = 1 << 16 };

#define ORANGE "<color index='0' rgb='255 128 0'/>"

/* An xform that sends every point to one place, with the colour 0.5. */
#define DOT(place, more) \
    "<xform color='.5' symmetry='-1' linear='1' coefs='0 0 0 0 " place "' " more "/>"
#define ONE_DOT DOT("1 0", "weight='1'")

typedef struct {
    char text[TEXT_SIZE];
} Text;

__attribute__((format(printf, 2, 3))) static void append(Text *text, const char *format, ...)
{
    size_t used = strlen(text->text);
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text->text + used, TEXT_SIZE - used, format, arguments);
    va_end(arguments);
    assert_true(used + (size_t)length < TEXT_SIZE);
}

/* An xform with a use of `name`, whose flame is this text. */
static Text holding_text(const char *name, const char *more, const char *inner)
{
    Text xform = {""};
    append(&xform, "<xform weight='1' color='.25' symmetry='-1' %s='1' %s %s_flame='", name, more,
           name);
    for (; *inner; inner++)
        append(&xform, "%02X", (unsigned char)*inner);
    append(&xform, "'/>");
    return xform;
}

static Text holding(const char *name, const char *more, const char *xforms)
{
    Text inner = {""};
    append(&inner, "<flame>%s" ORANGE "</flame>", xforms);
    return holding_text(name, more, inner.text);
}

static const cuflame_entry *entry_of(const char *xforms)
{
    return parse_text(
        "<flame version='JWildfire' size='96 64' scale='20' cam_pitch='1e-9'>%s" GREY_PALETTE
        "</flame>",
        xforms);
}

static const Flame *flame_of(const char *xforms)
{
    const cuflame_entry *entry = entry_of(xforms);
    if (!entry->flame)
        fail_msg("%s", entry->error);
    return entry->flame;
}

static void assert_refused(const char *xforms, const char *message)
{
    const cuflame_entry *entry = entry_of(xforms);
    assert_null(entry->flame);
    assert_has(entry->error, message);
}

/* Where the walkers are after a step. They last until the next call. */
static const Probe *drawn(const char *name, const char *more, const char *xforms)
{
    static Probe points[WALKERS];
    Stepper *stepper = stepper_new(flame_of(holding(name, more, xforms).text), WALKERS, 1, NULL);
    assert_non_null(stepper);
    memcpy(points, stepper->walkers, sizeof points);
    stepper_free(stepper);
    return points;
}

static double share_at(const Probe *points, double x, double y)
{
    int count = 0;
    for (int i = 0; i < WALKERS; i++)
        count += hypot(points[i].x - x, points[i].y - y) < 1e-6 && !(points[i].marks & MARK_HIDDEN);
    return count / (double)WALKERS;
}

static double share_at_radius(const Probe *points, double radius)
{
    int count = 0;
    for (int i = 0; i < WALKERS; i++)
        count += fabs(hypot(points[i].x, points[i].y) - radius) < 1e-6;
    return count / (double)WALKERS;
}

TEST(a_point_is_scaled_turned_and_moved)
{
    const Probe *points =
        drawn("subflame_wf",
              "subflame_wf_scale='2' subflame_wf_angle='90' subflame_wf_offset_x='.5' "
              "subflame_wf_offset_y='1' subflame_wf_offset_z='3' subflame_wf_colorscale_z='4'",
              "<xform weight='1' color='.5' symmetry='-1' ztranslate='.25' post='1 0 0 1 1 0'/>");
    assert_near(share_at(points, 0.5, 3), 1, 0);
    assert_near(points->z, 2 * 0.25 + 3 + 4 * 0.5, 1e-6);
    assert_near(share_at(drawn("pre_subflame_wf", "linear='2'", ONE_DOT), 2, 0), 1, 0);
}

TEST(the_colour_modes)
{
    const double red = 255 * 200.0 / 256, green = 128 * 200.0 / 256;
    const double colors[] = {
        0.5, 0.25, 0.5, red / 255, green / 255, 0, (0.299 * red + 0.588 * green) / 255};
    for (int mode = SUBFLAME_PAINT; mode <= SUBFLAME_BRIGHTNESS; mode++) {
        char more[40];
        snprintf(more, sizeof more, "subflame_wf_color_mode='%d'", mode);
        const Probe *point = drawn("subflame_wf", more, ONE_DOT);
        assert_near(point->color, colors[mode - SUBFLAME_PAINT], 1e-3);
        assert_int_equal(!!(point->marks & MARK_PAINTED), mode == SUBFLAME_PAINT);
        assert_near(unpacked_paint(point->marks).x, mode == SUBFLAME_PAINT ? red : 100, 0.25);
    }
}

TEST(weights_opacity_and_final_xforms_count)
{
    const Probe *points = drawn(
        "subflame_wf", "subflame_wf_color_mode='0'",
        ONE_DOT DOT("2 0", "weight='6' opacity='.5'")
            DOT("3 0",
                "weight='1' opacity='0'") "<finalxform linear='1' color='1' coefs='1 0 0 1 0 5'/>");
    assert_near(share_at(points, 1, 5), 0.25, 0.1);
    assert_near(share_at(points, 1, 5) + share_at(points, 2, 5), 1, 0);
    assert_near(points->color, 0.75, 1e-6);
}

TEST(only_the_first_layer_counts_seen_or_not)
{
    const Probe *points = drawn("subflame_wf", "",
                                "<layer visible='0' density='0'>" ONE_DOT ORANGE "</layer>"
                                "<layer><xform weight='1' unheard_of='1'/></layer>");
    assert_near(share_at(points, 1, 0), 1, 0);
}

/* The first xform overflows, and is seldom taken. */
TEST(lost_orbits_are_begun_again)
{
    const Probe *points = drawn(
        "subflame_wf", "",
        "<xform weight='1' linear='1e200' coefs='1e200 0 0 0 1e200 0'/>" DOT("1 0", "weight='50'"));
    assert_near(share_at(points, 1, 0), 1, 0);
}

TEST(a_flame_that_shows_nothing_is_refused)
{
    cuflame_error error;
    const Flame *flame =
        flame_of(holding("subflame_wf", "", DOT("1 0", "weight='1' opacity='0'")).text);
    assert_null(stepper_new(flame, 1, 0, &error));
    assert_has(error.message, "subflame_wf: in its flame, every point is lost or has no opacity");
}

TEST(the_ring_has_a_hole_and_a_rim)
{
    const char *dots =
        DOT(".1 0", "weight='1'") DOT(".75 0", "weight='1'") DOT("0 3", "weight='1'");
    const Probe *points = drawn("ringsubflame", "", dots);
    assert_near(share_at_radius(points, 0.5), 1 / 3.0, 0.1);
    assert_near(share_at(points, 0.75, 0), 1 / 3.0, 0.1);
    assert_near(share_at_radius(points, 0), 1 / 3.0, 0.1);
    assert_near(share_at(points, 0, 0), 0, 0);

    points = drawn("ringsubflame", "ringsubflame_hide_inner='1' ringsubflame_hide_outer='0'", dots);
    assert_near(share_at_radius(points, 0.5) + share_at(points, 0, 0), 0, 0);
    assert_near(share_at(points, 0, 1), 1 / 3.0, 0.1);
}

TEST(glynn_and_the_flame_share_the_points)
{
    const Probe *points = drawn("glynns3subfl",
                                "glynns3subfl_weight='.25' glynns3subfl_radius='3' "
                                "glynns3subfl_thickness='1'",
                                ONE_DOT);
    assert_near(share_at(points, 1, 0), 0.75, 0.1);
    assert_near(share_at(points, 1, 0) + share_at_radius(points, 4) + share_at_radius(points, 2.25),
                1, 0);
}

TEST(a_point_that_is_hidden_within_stays_hidden)
{
    Text ring = holding("ringsubflame", "", DOT(".75 0", "weight='1'") DOT("3 0", "weight='1'"));
    const Probe *points = drawn("subflame_wf", "", ring.text);
    assert_near(share_at(points, 0.75, 0), 0.5, 0.1);
    assert_near(share_at(points, 0.75, 0) + share_at_radius(points, 0), 1, 0);
    assert_near(share_at(points, 0, 0), 0, 0);
}

TEST(subflames_nest_to_a_limit)
{
    Text xform = {ONE_DOT};
    for (int depth = 1; depth < LIMIT_SUBFLAME_DEPTH; depth++)
        xform = holding("subflame_wf", "subflame_wf_offset_y='1'", xform.text);
    assert_near(share_at(drawn("subflame_wf", "", xform.text), 1, LIMIT_SUBFLAME_DEPTH - 1), 1, 0);
    xform = holding("subflame_wf", "", xform.text);
    assert_refused(holding("subflame_wf", "", xform.text).text,
                   "over the limit of 3 subflames one in another");
}

TEST(their_number_has_a_limit)
{
    Text all = {""};
    for (int i = 0; i < LIMIT_SUBFLAMES; i++)
        append(&all, "%s", holding("subflame_wf", "", ONE_DOT).text);
    flame_of(all.text);
    assert_refused(holding("subflame_wf", "", all.text).text, "over the limit of 64 subflames");
}

TEST(the_reader_passes_on_what_is_wrong_within)
{
    assert_refused(holding("ringsubflame", "", "\n<xform weight='1' unheard_of='1'/>").text,
                   "line 1: in ringsubflame_flame, line 2: unknown variation unheard_of");
    assert_refused(holding("subflame_wf", "", "").text, "the flame has no xform");
    assert_refused(holding_text("subflame_wf", "", "").text, "no flame in this text");
    assert_refused(holding_text("subflame_wf", "", "<flame><xform").text, "in subflame_wf_flame");
    flame_of(holding_text("subflame_wf", "", "<flame scale='x'>" ONE_DOT "</flame>").text);
    assert_has(parsed_warnings(), "in subflame_wf_flame, line 1: no palette");
}

TEST(no_file_is_read_and_no_default_is_taken)
{
    assert_refused("<xform weight='1' subflame_wf='1'/>", "subflame_wf has no subflame_wf_flame");
    assert_refused(holding("subflame_wf", "subflame_wf_flame_filename='61'", ONE_DOT).text,
                   "subflame_wf_flame_filename names a file");
    assert_refused(holding("subflame_wf",
                           "subflame_wf_flame_filename='61' subflame_wf_flame_is_sequence='1'",
                           ONE_DOT)
                       .text,
                   "names a sequence of files");
    assert_refused(holding("subflame_wf", "", ONE_DOT "<palette index0='1' index1='2'/>").text,
                   "a subflame must hold its own colours");
}

static size_t size_with(const char *xforms, uint32_t cloud_points)
{
    Compiled compiled;
    HistogramShape shape = {.supersample = 1, .cloud_points = cloud_points};
    assert_true(
        compile(&compiled, &(Moment){flame_of(xforms), .weight = 1}, 1, shape, false, NULL));
    compiled_release(&compiled);
    return compiled.size;
}

TEST(all_uses_share_the_points_that_are_asked_for)
{
    enum { POINTS = 1 << 15, BYTES = sizeof(float) * POINTS * CLOUD_STRIDE };
    Text all = holding("subflame_wf", "", ONE_DOT);
    assert_true(size_with(all.text, 0) < BYTES / 2);
    append(&all, "%s", holding("ringsubflame", "", ONE_DOT).text);
    append(&all, "%s", holding("subflame_wf", "", DOT("2 0", "weight='1'")).text);
    assert_in_range(size_with(all.text, POINTS), BYTES, BYTES + BYTES / 2);
}

DEVICE_TEST(a_subflame_alone_is_its_flame)
{
    const char *xforms = "<xform weight='1' linear='1' coefs='.5 0 0 .5 -.5 .4'/>"
                         "<xform weight='1' linear='1' coefs='.5 0 0 .5 .5 .4'/>"
                         "<xform weight='1' linear='1' coefs='.5 0 0 .5 0 -.4'/>";
    Flame *plain = cuflame_flame_copy(flame_of(xforms));
    Flame *outer = cuflame_flame_copy(flame_of(holding("subflame_wf", "", xforms).text));
    plain->sampling.quality = outer->sampling.quality = 20;
    cuflame_render_options options = cuflame_render_defaults(), other = options;
    other.seed++;
    assert_same_picture(shoot(device, outer, options), shoot(device, plain, options),
                        shoot(device, plain, other));
    cuflame_flame_free(plain);
    cuflame_flame_free(outer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_point_is_scaled_turned_and_moved),
        cmocka_unit_test(the_colour_modes),
        cmocka_unit_test(weights_opacity_and_final_xforms_count),
        cmocka_unit_test(only_the_first_layer_counts_seen_or_not),
        cmocka_unit_test(lost_orbits_are_begun_again),
        cmocka_unit_test(a_flame_that_shows_nothing_is_refused),
        cmocka_unit_test(the_ring_has_a_hole_and_a_rim),
        cmocka_unit_test(glynn_and_the_flame_share_the_points),
        cmocka_unit_test(a_point_that_is_hidden_within_stays_hidden),
        cmocka_unit_test(subflames_nest_to_a_limit),
        cmocka_unit_test(their_number_has_a_limit),
        cmocka_unit_test(the_reader_passes_on_what_is_wrong_within),
        cmocka_unit_test(no_file_is_read_and_no_default_is_taken),
        cmocka_unit_test(all_uses_share_the_points_that_are_asked_for),
        ON_EACH_DEVICE(a_subflame_alone_is_its_flame),
    };
    return cmocka_run_group_tests(tests, NULL, devices_close);
}
