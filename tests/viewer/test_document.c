/* The viewer's document: its row of flames, edits, undo, and what is unsaved. */
#include "documents.h"
#include "unsaved.h"

#include <stdlib.h>

static const char TWO_FLAMES[] = FLAME("Dawn", "brightness='4'") FLAME("Dusk", "");

static FlameId add_copy_of_selected(Document *document)
{
    FlameId id;
    assert_true(document_add_flame(document, document_flame(document, document->selected), "bred",
                                   &id, NULL));
    return id;
}

static void save_selected(Document *document)
{
    char *xml = cuflame_flame_to_xml(document_flame(document, document->selected), NULL);
    document_mark_saved(document, xml);
    free(xml);
}

TEST(flames_of_all_packs_stand_in_one_row)
{
    Document *document = open_document(FLAME("Dawn", "") BROKEN_FLAME("Odd") FLAME("", ""));
    FlameId added = add_copy_of_selected(document);
    assert_int_equal(document_count(document), 4);
    assert_int_equal(document_number(document, added), 3);
    for (int number = 0; number < 4; number++)
        assert_int_equal(document_number(document, document_id(document, number)), number);

    select_number(document, 1);
    assert_string_equal(selected_name(document), "Odd");
    assert_null(document_copy_selected(document));
    select_number(document, 2);
    assert_string_equal(selected_name(document), "file");
}

TEST(added_flame_leads_back_to_its_origin)
{
    Document *document = open_document(TWO_FLAMES);
    select_number(document, 1);
    document_select(document, add_copy_of_selected(document));
    document_select_origin(document);
    assert_int_equal(document_number(document, document->selected), 1);
}

TEST(exposure_joins_the_edit_before_and_outlasts_a_palette)
{
    Document *document = open_document(TWO_FLAMES);
    document_amend_exposure(document, 1e9);
    assert_null(document_version(document, document->selected)->edited);

    rotate_to(document, 10);
    int heard = changes_heard;
    document_amend_exposure(document, 1e9);
    assert_int_equal(changes_heard, heard);
    document_choose_palette(document, 0);
    cuflame_flame *edited = document_version(document, document->selected)->edited;
    assert_true(*cuflame_flame_density_factor(edited) == 1e9);

    assert_true(document_undo(document) && document_undo(document));
    assert_false(document_undo(document));
    assert_int_equal(count_unsaved(document), 0);
}

TEST(invalid_flame_is_not_added)
{
    Document *document = open_document(TWO_FLAMES);
    cuflame_flame *flame = document_copy_selected(document);
    cuflame_flame_camera(flame)->width = -1;
    cuflame_error error;
    assert_false(document_add_flame(document, flame, "bred", &(FlameId){0}, &error));
    assert_int_equal(error.status, CUFLAME_BAD_INPUT);
    assert_int_equal(document_count(document), 2);
    cuflame_flame_free(flame);
}

TEST(each_flame_keeps_its_own_edits)
{
    Document *document = open_document(TWO_FLAMES);
    rotate_to(document, 30);
    select_number(document, 1);
    assert_near(selected_camera(document).rotate, 0, 0);
    select_number(document, 0);
    assert_near(selected_camera(document).rotate, 30, 0);
    assert_near(cuflame_flame_camera(document_entry(document, document->selected)->flame)->rotate,
                0, 0);
}

TEST(listener_hears_what_has_changed)
{
    Document *document = open_document(TWO_FLAMES);
    brighten_to(document, 5);
    assert_int_equal(last_change, CHANGE_TONE);
    document_choose_palette(document, 1);
    assert_int_equal(last_change, CHANGE_SUBJECT);
    select_number(document, 1);
    assert_int_equal(last_change, CHANGE_SELECTION);
    document_undo(document);
    assert_int_equal(changes_heard, 4);
}

TEST(serial_changes_with_its_flame_alone)
{
    Document *document = open_document(TWO_FLAMES);
    const FlameVersion *dawn = document_version(document, document_id(document, 0));
    const FlameVersion *dusk = document_version(document, document_id(document, 1));
    uint64_t as_read = dawn->serial, other = dusk->serial;
    assert_int_not_equal(as_read, other);
    rotate_to(document, 30);
    uint64_t edited = dawn->serial;
    assert_int_not_equal(edited, as_read);
    document_undo(document);
    assert_int_not_equal(dawn->serial, edited);
    assert_int_equal(dusk->serial, other);
}

TEST(gesture_is_undone_as_one)
{
    Document *document = open_document(TWO_FLAMES);
    rotate_to(document, 10);
    rotate_to(document, 20);
    document_end_gesture(document);
    rotate_to(document, 30);
    rotate_to(document, 40);
    brighten_to(document, 5); /* another kind of edit */

    assert_true(document_undo(document));
    assert_near(selected_tone(document).brightness, 4, 0);
    assert_near(selected_camera(document).rotate, 40, 0);
    assert_true(document_undo(document));
    assert_near(selected_camera(document).rotate, 20, 0);
    assert_true(document_undo(document));
    assert_null(document_version(document, document->selected)->edited);
    assert_false(document_undo(document));
}

TEST(undo_goes_to_the_flame_that_it_changes)
{
    Document *document = open_document(TWO_FLAMES);
    rotate_to(document, 10);
    select_number(document, 1);
    rotate_to(document, 20);
    document_undo(document);
    assert_string_equal(selected_name(document), "Dusk");
    assert_near(selected_camera(document).rotate, 0, 0);
    document_undo(document);
    assert_string_equal(selected_name(document), "Dawn");
    assert_near(selected_camera(document).rotate, 0, 0);
}

TEST(history_forgets_the_oldest_gestures)
{
    Document *document = open_document(TWO_FLAMES);
    for (int degrees = 1; degrees <= HISTORY_DEPTH + 5; degrees++) {
        rotate_to(document, degrees);
        document_end_gesture(document);
    }
    int undone = 0;
    while (document_undo(document))
        undone++;
    assert_int_equal(undone, HISTORY_DEPTH);
    assert_near(selected_camera(document).rotate, 5, 0);
}

TEST(revert_is_a_gesture_of_its_own)
{
    Document *document = open_document(TWO_FLAMES);
    document_choose_palette(document, 2);
    document_revert(document);
    document_choose_palette(document, 3);
    document_undo(document);
    assert_true(selected_has_palette(document, 0));
    document_undo(document);
    assert_true(selected_has_palette(document, 2));
}

TEST(palette_and_other_edits_leave_each_other_alone)
{
    Document *document = open_document(TWO_FLAMES);
    document_choose_palette(document, 2);
    rotate_to(document, 30);
    brighten_to(document, 5);
    assert_true(selected_has_palette(document, 2));
    assert_false(selected_has_palette(document, 0));
    assert_int_equal(document_version(document, document->selected)->palette, 2);

    document_choose_palette(document, 0);
    assert_true(selected_has_palette(document, 0));
    assert_near(selected_camera(document).rotate, 30, 0);
    assert_near(selected_tone(document).brightness, 5, 0);
}

TEST(flame_is_unsaved_while_no_file_has_it_as_it_is)
{
    Document *document = open_document(TWO_FLAMES);
    assert_int_equal(count_unsaved(document), 0);
    rotate_to(document, 10);
    assert_true(document_is_unsaved(document, document->selected));
    rotate_to(document, 0);
    assert_int_equal(count_unsaved(document), 0);

    rotate_to(document, 20);
    uint64_t revision = document->revision;
    save_selected(document);
    assert_true(document->revision > revision);
    assert_int_equal(count_unsaved(document), 0);
    brighten_to(document, 5);
    assert_int_equal(count_unsaved(document), 1);
    document_undo(document);
    assert_int_equal(count_unsaved(document), 0);
}

TEST(unsaved_flames_gather_into_one_file)
{
    Document *document = open_document(TWO_FLAMES);
    add_copy_of_selected(document);
    select_number(document, 1);
    rotate_to(document, 10);

    Unsaved unsaved = document_gather_unsaved(document);
    assert_int_equal(unsaved.count, 2);
    assert_true(is_same_flame(unsaved.first, document->selected));
    cuflame_pack *pack = pack_of(unsaved.xml);
    assert_int_equal(cuflame_pack_count(pack), 2);
    assert_near(cuflame_flame_camera(cuflame_pack_entry(pack, 0)->flame)->rotate, 10, 0);
    assert_string_equal(cuflame_pack_entry(pack, 1)->name, "Dawn");
    cuflame_pack_free(pack);
    free(unsaved.xml);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flames_of_all_packs_stand_in_one_row),
        cmocka_unit_test(added_flame_leads_back_to_its_origin),
        cmocka_unit_test(exposure_joins_the_edit_before_and_outlasts_a_palette),
        cmocka_unit_test(invalid_flame_is_not_added),
        cmocka_unit_test(each_flame_keeps_its_own_edits),
        cmocka_unit_test(listener_hears_what_has_changed),
        cmocka_unit_test(serial_changes_with_its_flame_alone),
        cmocka_unit_test(gesture_is_undone_as_one),
        cmocka_unit_test(undo_goes_to_the_flame_that_it_changes),
        cmocka_unit_test(history_forgets_the_oldest_gestures),
        cmocka_unit_test(revert_is_a_gesture_of_its_own),
        cmocka_unit_test(palette_and_other_edits_leave_each_other_alone),
        cmocka_unit_test(flame_is_unsaved_while_no_file_has_it_as_it_is),
        cmocka_unit_test(unsaved_flames_gather_into_one_file),
    };
    return cmocka_run_group_tests(tests, NULL, close_document);
}
