/* What holds for every row of the field table, and the merge of edits that walks it. */
#include "animation/motion.h"
#include "animation/segment.h"
#include "flame/fields.h"
#include "state/compatibility.h"
#include "support/check.h"
#include "support/parse.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* One number of one row. */
typedef struct {
    const Field *field;
    int item;
    bool of_xform;
} Slot;

static void for_each_slot(void (*check)(Slot slot))
{
    for (int of_xform = 0; of_xform < 2; of_xform++)
        for (const Field *field = of_xform ? XFORM_FIELDS : FLAME_FIELDS; field->name; field++)
            for (int item = 0; item < field->count; item++)
                check((Slot){field, item, of_xform});
}

/* cmocka does not declare that a failure never returns. */
static _Noreturn void fail_at(Slot slot, const char *condition)
{
    fail_msg("%s, number %d: %s", slot.field->name, slot.item, condition);
    abort();
}

#define EXPECT(slot, condition) ((condition) ? (void)0 : fail_at(slot, #condition))

static void *record_of(Slot slot, const Flame *flame)
{
    return slot.of_xform ? (void *)flame->xforms : (void *)flame;
}

static double get(Slot slot, const Flame *flame)
{
    return field_get(slot.field, record_of(slot, flame), slot.item);
}

static double fallback(Slot slot)
{
    return slot.field->fallback[slot.item];
}

/* A valid value that is not the default. */
static double other(Slot slot)
{
    double step = slot.field->words ? 1 : slot.field->type == FIELD_INT ? 4 : 0.25;
    return fallback(slot) + (fallback(slot) + step <= slot.field->range.high ? step : -step);
}

/* All defaults, with two xforms, and of the renderer that has this field. */
static Flame *plain_flame(Slot slot)
{
    Flame *flame = flame_new();
    flame->is_jwildfires = slot.field->is_jwildfires;
    if (flame->is_jwildfires)
        fields_reset_as_jwildfire(FLAME_FIELDS, flame);
    for (int i = 0; i < 2; i++)
        assert_non_null(
            xform_add_use(flame_add_xform(flame), variation_find("linear"), STAGE_MAIN, 1));
    assert_true(palette_resize(&flame->palette, 1));
    return flame;
}

static Flame *flame_with(Slot slot, double value)
{
    Flame *flame = plain_flame(slot);
    field_set(slot.field, record_of(slot, flame), slot.item, value);
    return flame;
}

static bool same_fields(const Field *fields, const void *a, const void *b, bool is_jwildfires)
{
    for (const Field *field = fields; field->name; field++)
        if (field_applies(field, is_jwildfires) && !field_equal(field, a, b))
            return false;
    return true;
}

static void check_row(Slot slot)
{
    const Field *field = slot.field;
    EXPECT(slot, field->range.low < field->range.high && field->blend && field->effect);
    EXPECT(slot, !field->words || field->blend == RULE_NEAREST || field->blend == RULE_FIRST);
    EXPECT(slot, field->type != FIELD_BOOL || field->range.high == 1);
    EXPECT(slot, !field->items || field->items[slot.item]);
    EXPECT(slot, !strchr(field->name, '.') && !(slot.of_xform && variation_find(field->name)));
    for (int word = 0; field->words && word <= field->range.high; word++)
        EXPECT(slot, field->words[word]);

    Flame *flame = flame_with(slot, other(slot)), *plain = plain_flame(slot);
    EXPECT(slot, get(slot, flame) == other(slot));
    for (const Field *row = slot.of_xform ? XFORM_FIELDS : FLAME_FIELDS; row->name; row++) {
        EXPECT(slot, row == field || strcmp(row->name, field->name) != 0);
        for (int item = 0; item < row->count; item++) {
            Slot bystander = {row, item, slot.of_xform};
            EXPECT(slot, (row == field && item == slot.item) ||
                             get(bystander, flame) == get(bystander, plain));
        }
    }
    cuflame_flame_free(plain);
    cuflame_flame_free(flame);
}

TEST(rows_are_complete_and_share_no_name_and_no_memory)
{
    for_each_slot(check_row);
}

static void check_written(Slot slot, double value)
{
    Flame *flame = flame_with(slot, value);
    char *xml = cuflame_flame_to_xml(flame, NULL), attribute[80];
    EXPECT(slot, xml);
    snprintf(attribute, sizeof attribute, " %s=", slot.field->name);
    EXPECT(slot, !strstr(xml, attribute) == (slot.field->is_optional && value == fallback(slot)));
    const Flame *read = parse_bytes(xml, strlen(xml))->flame;
    EXPECT(slot, read && !*parsed_warnings());
    EXPECT(slot, same_fields(FLAME_FIELDS, flame, read, flame->is_jwildfires));
    EXPECT(slot, same_fields(XFORM_FIELDS, flame->xforms, read->xforms, flame->is_jwildfires));
    free(xml);
    cuflame_flame_free(flame);
}

static void check_round_trip(Slot slot)
{
    check_written(slot, fallback(slot));
    check_written(slot, other(slot));
    if (slot.field->type == FIELD_DOUBLE)
        check_written(slot, nextafter(other(slot), fallback(slot)));
    for (int word = 0; slot.field->words && word <= slot.field->range.high; word++)
        check_written(slot, word);
}

TEST(every_field_is_written_and_read_back)
{
    for_each_slot(check_round_trip);
}

static void check_refused(Slot slot, double value)
{
    Flame *flame = flame_with(slot, value);
    cuflame_error error;
    EXPECT(slot, !cuflame_flame_validate(flame, &error) && error.status == CUFLAME_BAD_INPUT);
    assert_has(error.message, slot.field->name);
    if (slot.field->items)
        assert_has(error.message, slot.field->items[slot.item]);
    cuflame_flame_free(flame);
}

static void check_range(Slot slot)
{
    Range range = slot.field->range;
    if (slot.field->type == FIELD_DOUBLE) {
        check_refused(slot, (double)NAN);
        check_refused(slot, nextafter(range.low, -HUGE_VAL));
        check_refused(slot, nextafter(range.high, HUGE_VAL));
    }
    if (slot.field->type == FIELD_INT && range.low > -DBL_MAX)
        check_refused(slot, range.low - 1);
    if (slot.field->type == FIELD_INT && range.high < DBL_MAX)
        check_refused(slot, range.high + 1);
}

TEST(a_value_out_of_range_is_refused_by_name)
{
    for_each_slot(check_range);
}

/* From the default to the other value, over one frame. */
static Segment segment_of(Slot slot)
{
    Flame *keys[] = {flame_with(slot, fallback(slot)), flame_with(slot, other(slot))};
    keys[0]->key.affine_blend = slot.of_xform ? BLEND_LINEAR : keys[0]->key.affine_blend;
    Segment segment = {.key_count = 2, .end = 1};
    assert_true(segment_take_keys(&segment, keys));
    cuflame_flame_free(keys[0]);
    cuflame_flame_free(keys[1]);
    return segment;
}

static double value_at(Slot slot, const Segment *segment, double time)
{
    Flame *flame = segment_flame(segment, time, true);
    double value = get(slot, flame);
    cuflame_flame_free(flame);
    return value;
}

static void check_blend(Slot slot)
{
    /* The time is the frame's own, and an xform fades into a twin that has other formulas. */
    if (strcmp(slot.field->name, "time") == 0 || strcmp(slot.field->name, "formulas") == 0)
        return;
    Segment segment = segment_of(slot);
    BlendRule rule = slot.field->blend;
    for (int quarter = 0; quarter <= 4; quarter++) {
        double time = quarter / 4.0;
        double share = rule == RULE_FIRST ? 0 : rule == RULE_NEAREST ? time > 0.5 : time;
        double wanted = lerp(fallback(slot), other(slot), share);
        EXPECT(slot, fabs(value_at(slot, &segment, time) - wanted) < 1e-12);
    }
    if (rule == RULE_MIXED_BETWEEN)
        EXPECT(slot, value_at(slot, &segment, 1.25) == other(slot));
    if (rule == RULE_MIXED_POSITIVE)
        EXPECT(slot, fallback(slot) <= 0 || value_at(slot, &segment, -1000) > 0);
    if (rule == RULE_MIXED_WITHIN)
        EXPECT(slot, value_at(slot, &segment, -1000) == slot.field->blend_range.low);
    segment_release(&segment);
}

TEST(every_field_blends_by_its_rule)
{
    for_each_slot(check_blend);
}

static void check_stillness(Slot slot)
{
    const Field *field = slot.field;
    Segment segment = segment_of(slot);
    if (field->effect == EFFECT_NONE || field->effect == EFFECT_MARGIN)
        EXPECT(slot, segment_is_still(&segment));
    if ((field->effect == EFFECT_CAMERA && field->blend != RULE_NEAREST) || field->moves)
        EXPECT(slot, !segment_is_still(&segment));
    segment_release(&segment);
}

TEST(only_a_field_that_moves_points_asks_for_motion_blur)
{
    for_each_slot(check_stillness);
}

static void check_motion(Slot slot)
{
    if (!slot.of_xform)
        return;
    Flame *flame = flame_with(slot, fallback(slot));
    Xform *xform = flame->xforms;
    xform->motions = calloc(1, sizeof *xform->motions);
    assert_non_null(xform->motions);
    xform->motion_count = 1;
    xform->motions->frequency = 1;
    field_set(slot.field, &xform->motions->amplitude, slot.item, 1);
    motion_apply(xform, 0.25);
    EXPECT(slot, get(slot, flame) == fallback(slot) + slot.field->moves);
    field_set(slot.field, &xform->motions->amplitude, slot.item, 100);
    motion_apply(xform, 0.75);
    if (slot.field->moves)
        EXPECT(slot,
               get(slot, flame) == fmax(fallback(slot) + 1 - 100, slot.field->motion_range.low));
    cuflame_flame_free(flame);
}

TEST(a_motion_adds_to_the_fields_that_move)
{
    for_each_slot(check_motion);
}

static void check_compatibility(Slot slot)
{
    Flame *a = flame_with(slot, fallback(slot)), *b = flame_with(slot, other(slot));
    const char *difference = NULL;
    assert_true(flames_compare(a, b, &difference, NULL));
    EXPECT(slot, !difference == (slot.field->effect == EFFECT_NONE));
    assert_true(flames_compare(b, b, &difference, NULL));
    EXPECT(slot, !difference);
    cuflame_flame_free(a);
    cuflame_flame_free(b);
}

TEST(flames_share_a_histogram_unless_a_field_changes_it)
{
    for_each_slot(check_compatibility);
}

TEST(the_sign_of_a_zero_changes_no_histogram)
{
    Flame *a = cuflame_flame_copy(parse_flame("rotate='-0'", PLAIN_XFORM));
    assert_true(cuflame_flames_share_histogram(a, parse_flame("rotate='0'", PLAIN_XFORM), NULL));
    cuflame_flame_free(a);
}

/* What becomes of a number that is the default in the old flame. */
static double merged(Slot slot, double in_file, double in_edit)
{
    Flame *fresh = flame_with(slot, in_file), *old = flame_with(slot, fallback(slot)),
          *edited = flame_with(slot, in_edit);
    cuflame_flame_merge_edits(fresh, old, edited);
    double value = get(slot, fresh);
    cuflame_flame_free(fresh);
    cuflame_flame_free(old);
    cuflame_flame_free(edited);
    return value;
}

static void check_merge(Slot slot)
{
    EXPECT(slot, merged(slot, fallback(slot), other(slot)) == other(slot));
    EXPECT(slot, merged(slot, other(slot), fallback(slot)) == other(slot));
    EXPECT(slot, merged(slot, other(slot), other(slot) + 1) == other(slot));
}

TEST(an_edit_stays_unless_the_file_has_changed_that_field)
{
    for_each_slot(check_merge);
}

/* The edit has moved and zoomed the view, and changed the tone and the first xform. */
static Flame *merge_into(const char *attributes, const char *xforms)
{
    Flame *old = cuflame_flame_copy(parse_flame("", PLAIN_XFORM));
    Flame *edited = cuflame_flame_copy(parse_flame(
        "center='1 2' scale='7' brightness='9' gamma='2'", "<xform weight='3' linear='1'/>"));
    Flame *fresh = cuflame_flame_copy(parse_flame(attributes, xforms));
    cuflame_flame_merge_edits(fresh, old, edited);
    cuflame_flame_free(old);
    cuflame_flame_free(edited);
    return fresh;
}

TEST(the_view_is_merged_as_a_whole)
{
    Flame *flame = merge_into("cam_dof='1' gamma='3'", PLAIN_XFORM);
    assert_true(flame->camera.center_y == 2 && flame->camera.scale == 7);
    assert_true(flame->camera.depth_of_field == 1);
    assert_true(flame->tone.brightness == 9 && flame->tone.gamma == 3);
    cuflame_flame_free(flame);

    flame = merge_into("rotate='90'", PLAIN_XFORM);
    assert_true(flame->camera.center_y == 0 && flame->camera.scale == 50);
    assert_true(flame->camera.rotate == 90 && flame->tone.brightness == 9);
    cuflame_flame_free(flame);
}

TEST(xforms_are_not_merged_once_the_file_has_more)
{
    Flame *flame = merge_into("", PLAIN_XFORM PLAIN_XFORM);
    assert_true(flame->xforms->weight == 1 && flame->tone.brightness == 9);
    cuflame_flame_free(flame);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rows_are_complete_and_share_no_name_and_no_memory),
        cmocka_unit_test(every_field_is_written_and_read_back),
        cmocka_unit_test(a_value_out_of_range_is_refused_by_name),
        cmocka_unit_test(every_field_blends_by_its_rule),
        cmocka_unit_test(only_a_field_that_moves_points_asks_for_motion_blur),
        cmocka_unit_test(a_motion_adds_to_the_fields_that_move),
        cmocka_unit_test(flames_share_a_histogram_unless_a_field_changes_it),
        cmocka_unit_test(the_sign_of_a_zero_changes_no_histogram),
        cmocka_unit_test(an_edit_stays_unless_the_file_has_changed_that_field),
        cmocka_unit_test(the_view_is_merged_as_a_whole),
        cmocka_unit_test(xforms_are_not_merged_once_the_file_has_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
