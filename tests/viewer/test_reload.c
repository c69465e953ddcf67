/* A newer save of a file meets the user's edits. */
#include "documents.h"
#include "reload.h"

#include <string.h>

static ReloadOutcome reload(Document *document, const char *xml)
{
    return document_reload(document, pack_of(xml), &(cuflame_error){0});
}

static void edit_tone_and_quality(Document *document)
{
    cuflame_flame *flame = document_copy_selected(document);
    cuflame_tone *tone = cuflame_flame_tone(flame);
    tone->brightness = 5;
    tone->gamma = 3;
    tone->vibrancy = 0.5;
    cuflame_flame_sampling(flame)->quality = 80;
    document_edit(document, flame, CHANGE_TONE);
}

TEST(edits_stay_on_the_new_xforms)
{
    Document *document = open_document(FLAME("Dawn", ""));
    uint64_t old_xforms = cuflame_flame_fingerprint(document_flame(document, document->selected));
    rotate_to(document, 30);
    edit_tone_and_quality(document);
    document_choose_palette(document, 2);

    assert_int_equal(reload(document, FLAME_WITH("Dawn", "", "spherical")), RELOAD_DONE);
    assert_int_not_equal(cuflame_flame_fingerprint(document_flame(document, document->selected)),
                         old_xforms);
    assert_near(selected_camera(document).rotate, 30, 0);
    assert_near(selected_tone(document).brightness, 5, 0);
    assert_near(selected_tone(document).gamma, 3, 0);
    assert_near(selected_tone(document).vibrancy, 0.5, 0);
    assert_near(selected_quality(document), 80, 0);
    assert_true(selected_has_palette(document, 2));
    assert_int_equal(last_change, CHANGE_SELECTION);
    assert_false(document_undo(document));
}

TEST(file_wins_each_number_that_it_changed)
{
    Document *document = open_document(FLAME("Dawn", "gamma='2' quality='10'"));
    edit_tone_and_quality(document);
    reload(document, FLAME("Dawn", "gamma='2.5' quality='20' gamma_threshold='0.1'"));
    assert_near(selected_tone(document).gamma, 2.5, 0);
    assert_near(selected_quality(document), 20, 0);
    assert_near(selected_tone(document).gamma_threshold, 0.1, 0);
    assert_near(selected_tone(document).brightness, 5, 0);
}

TEST(view_is_merged_as_one_value)
{
    Document *document = open_document(FLAME("Dawn", "scale='10'"));
    rotate_to(document, 30);
    reload(document, FLAME("Dawn", "scale='20'"));
    assert_near(selected_camera(document).scale, 20, 0);
    assert_near(selected_camera(document).rotate, 0, 0);
}

TEST(depth_of_field_is_no_part_of_the_view)
{
    Document *document = open_document(FLAME("Dawn", ""));
    rotate_to(document, 30);
    reload(document, FLAME("Dawn", "cam_dof='0.25'"));
    assert_near(selected_camera(document).depth_of_field, 0.25, 0);
    assert_near(selected_camera(document).rotate, 30, 0);
}

TEST(selection_and_edits_follow_the_name)
{
    Document *document = open_document(FLAME("Dawn", "") FLAME("Dusk", ""));
    rotate_to(document, 10);
    select_number(document, 1);
    rotate_to(document, 20);
    reload(document, FLAME("Dusk", "") FLAME("Noon", "") FLAME("Dawn", ""));
    assert_int_equal(document->selected.entry, 0);
    const double rotations[] = {20, 0, 10};
    for (int number = 0; number < 3; number++) {
        select_number(document, number);
        assert_near(selected_camera(document).rotate, rotations[number], 0);
    }
}

TEST(selection_and_origin_stay_within_a_file_that_shrank)
{
    Document *document = open_document(FLAME("Dawn", "") FLAME("Noon", "") FLAME("Dusk", ""));
    select_number(document, 2);
    FlameId bred;
    assert_true(document_add_flame(document, document_flame(document, document->selected), "bred",
                                   &bred, NULL));
    assert_int_equal(reload(document, FLAME("Dawn", "") FLAME("Noon", "")), RELOAD_DONE);
    assert_string_equal(selected_name(document), "Noon");
    document_select(document, bred);
    document_select_origin(document);
    assert_string_equal(selected_name(document), "Noon");
}

TEST(edited_flame_that_the_file_lost_is_kept)
{
    Document *document = open_document(FLAME("Dawn", "") FLAME("Dusk", ""));
    rotate_to(document, 30);
    assert_int_equal(reload(document, FLAME("Dusk", "")), RELOAD_KEPT_ORPHANS);
    assert_int_equal(document_count(document), 2);
    assert_int_equal(count_unsaved(document), 1);
    select_number(document, 1);
    assert_string_equal(selected_name(document), "Dawn");
    assert_near(selected_camera(document).rotate, 30, 0);
}

#define ONE_XFORM_DAWN                                               \
    "<flame name='Dawn' size='64 40'><xform weight='1' linear='1'/>" \
    "<palette count='2' format='RGB'>ff00000000ff</palette></flame>"

TEST(edited_xform_is_kept_when_the_file_gains_others)
{
    Document *document = open_document(ONE_XFORM_DAWN);
    cuflame_flame *flame = document_copy_selected(document);
    assert_true(cuflame_flame_set(flame, "xform.0.weight", 7, NULL));
    document_edit(document, flame, CHANGE_SELECTION);
    assert_int_equal(reload(document, FLAME("Dawn", "")), RELOAD_KEPT_ORPHANS);
    assert_int_equal(count_unsaved(document), 1);
    select_number(document, 1);
    double weight;
    assert_true(cuflame_flame_get(document_flame(document, document->selected), "xform.0.weight",
                                  &weight, NULL));
    assert_near(weight, 7, 0);
}

TEST(edited_view_stays_when_the_file_gains_xforms)
{
    Document *document = open_document(ONE_XFORM_DAWN);
    rotate_to(document, 30);
    assert_int_equal(reload(document, FLAME("Dawn", "")), RELOAD_DONE);
    assert_near(selected_camera(document).rotate, 30, 0);
}

TEST(of_two_namesakes_the_nearer_has_the_heir)
{
    Document *document = open_document(FLAME("Dawn", "") FLAME("Dawn", ""));
    rotate_to(document, 10);
    select_number(document, 1);
    rotate_to(document, 20);
    assert_int_equal(reload(document, FLAME("Dawn", "")), RELOAD_KEPT_ORPHANS);
    assert_near(selected_camera(document).rotate, 10, 0);
    select_number(document, 1);
    assert_near(selected_camera(document).rotate, 20, 0);
}

TEST(save_that_breaks_the_selected_flame_is_refused)
{
    static const char SAVE[] = BROKEN_FLAME("Dawn") FLAME("Dusk", "rotate='5'");
    Document *document = open_document(FLAME("Dawn", "") FLAME("Dusk", ""));
    rotate_to(document, 30);
    uint64_t revision = document->revision;
    cuflame_error error;
    assert_int_equal(document_reload(document, pack_of(SAVE), &error), RELOAD_REFUSED);
    assert_non_null(strstr(error.message, "no_such"));
    assert_int_equal(document->revision, revision);

    select_number(document, 1);
    assert_int_equal(reload(document, SAVE), RELOAD_KEPT_ORPHANS);
    assert_near(selected_camera(document).rotate, 5, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edits_stay_on_the_new_xforms),
        cmocka_unit_test(file_wins_each_number_that_it_changed),
        cmocka_unit_test(view_is_merged_as_one_value),
        cmocka_unit_test(depth_of_field_is_no_part_of_the_view),
        cmocka_unit_test(selection_and_edits_follow_the_name),
        cmocka_unit_test(selection_and_origin_stay_within_a_file_that_shrank),
        cmocka_unit_test(edited_flame_that_the_file_lost_is_kept),
        cmocka_unit_test(edited_xform_is_kept_when_the_file_gains_others),
        cmocka_unit_test(edited_view_stays_when_the_file_gains_xforms),
        cmocka_unit_test(of_two_namesakes_the_nearer_has_the_heir),
        cmocka_unit_test(save_that_breaks_the_selected_flame_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, close_document);
}
