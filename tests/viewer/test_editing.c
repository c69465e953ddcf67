/* The editor's changes to the document: paths, triangles, variations, redo and home files. */
#include "documents.h"
#include "home_file.h"
#include "reload.h"
#include "support/scene.h"
#include "triangle.h"
#include "unsaved.h"
#include "variation_search.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char DAWN[] = FLAME("Dawn", "");
static const XformId SECOND = {.index = 1};

static const cuflame_flame *selected(const Document *document)
{
    return document_flame(document, document->selected);
}

static double number(const Document *document, const char *path)
{
    return number_at(selected(document), path_format("%s", path));
}

static void set(Document *document, const char *path, double value)
{
    document_end_gesture(document);
    assert_ok(document_set(document, &(PathValue){path_format("%s", path), value}, 1, &error));
}

TEST(edit_says_how_much_must_be_rendered_anew)
{
    static const struct {
        const char *path;
        Change change;
    } CASES[] = {{"quality", CHANGE_QUALITY},   {"gamma", CHANGE_TONE},
                 {"background.1", CHANGE_TONE}, {"center.y", CHANGE_VIEW},
                 {"cam_pitch", CHANGE_SUBJECT}, {"palette.hue", CHANGE_SUBJECT},
                 {"filter", CHANGE_SUBJECT},    {"xform.0.size", CHANGE_SUBJECT}};
    Document *document = open_document(DAWN);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        set(document, CASES[i].path, 0.75);
        assert_near(number(document, CASES[i].path), 0.75, 1e-12);
        assert_int_equal(last_change, CASES[i].change);
    }
}

TEST(refused_edit_changes_nothing)
{
    Document *document = open_document(DAWN);
    const PathValue numbers[] = {{{"gamma"}, 2}, {{"xform.0.weight"}, -1}};
    assert_refused(document_set(document, numbers, 2, &error), "xform.0.weight");
    assert_refused(document_type(document, (Path){"gamma"}, "dark", &error), "dark");
    assert_refused(document_reshape(document, cuflame_flame_remove, "xform.7", &error), "xform.7");
    assert_null(document_version(document, document->selected)->edited);
    assert_false(document_undo(document));
}

TEST(typed_values_are_taken_as_people_type_them)
{
    static const struct {
        const char *typed;
        double value;
    } CASES[] = {{"2.5", 2.5}, {" 1,5 ", 1.5}, {"*=2", 3}, {" += 0,25", 3.25}, {"=1e1", 10}};
    Document *document = open_document(DAWN);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_ok(document_type(document, (Path){"gamma"}, CASES[i].typed, &error));
        assert_near(number(document, "gamma"), CASES[i].value, 0);
    }
}

TEST(redo_follows_undo_until_the_next_edit)
{
    Document *document = open_document(DAWN);
    for (int gamma = 1; gamma <= 3; gamma++)
        set(document, "gamma", gamma);
    assert_false(document_redo(document));
    assert_true(document_undo(document) && document_undo(document) && document_redo(document));
    assert_near(number(document, "gamma"), 2, 0);
    set(document, "gamma", 5);
    assert_false(document_redo(document));
    assert_true(document_undo(document));
    assert_near(number(document, "gamma"), 2, 0);
}

static void assert_triangle(Triangle actual, Triangle expected)
{
    for (int corner = 0; corner < 3; corner++) {
        cuflame_point a = triangle_at(actual, corner == 1, corner == 2);
        cuflame_point b = triangle_at(expected, corner == 1, corner == 2);
        assert_near(hypot(a.x - b.x, a.y - b.y), 0, 1e-12);
    }
}

TEST(each_grip_follows_the_pointer)
{
    const Triangle start = {{1, 0}, {0, 2}, {3, 4}};
    const cuflame_point from = {4, 4}, to = {3, 6};
    assert_triangle(triangle_dragged(start, GRIP_MOVE, from, to, false),
                    (Triangle){{1, 0}, {0, 2}, {2, 6}});
    assert_triangle(triangle_dragged(start, GRIP_X, from, to, false),
                    (Triangle){{0, 2}, {0, 2}, {3, 4}});
    assert_triangle(triangle_dragged(start, GRIP_Y, from, to, false),
                    (Triangle){{1, 0}, {-1, 4}, {3, 4}});
    assert_triangle(triangle_dragged(start, GRIP_TURN, from, to, false),
                    (Triangle){{0, 1}, {-2, 0}, {3, 4}});
    assert_triangle(triangle_dragged(start, GRIP_SCALE, from, to, false),
                    (Triangle){{2, 0}, {0, 4}, {3, 4}});
    assert_triangle(triangle_dragged(start, GRIP_TURN, from, (cuflame_point){3.1, 6}, true),
                    (Triangle){{0, 1}, {-2, 0}, {3, 4}});
    assert_triangle(triangle_dragged(start, GRIP_MOVE, from, (cuflame_point){4.11, 4.01}, true),
                    (Triangle){{1, 0}, {0, 2}, {3.1, 4}});
    assert_triangle(triangle_dragged(start, GRIP_SCALE, start.origin, to, false), start);
}

TEST(triangle_is_the_map_of_the_file)
{
    Document *document = open_document(DAWN);
    const Triangle affine = {{0.5, 0.2}, {0, 0.5}, {1, 0}}, post = {{0, 3}, {2, 0}, {5, 6}};
    assert_ok(document_set_triangle(document, (MapId){SECOND, true}, post, &error));
    assert_triangle(triangle_of(selected(document), (MapId){SECOND, false}), affine);
    assert_near(number(document, "xform.1.post.2"), 2, 0);

    double values[2];
    triangle_singular_values(triangle_turned(post, 30), values);
    assert_near(values[0], 3, 1e-12);
    assert_near(values[1], 2, 1e-12);
}

TEST(variation_is_added_or_replaces_the_others)
{
    Document *document = open_document(DAWN);
    assert_ok(document_add_variation(document, SECOND, "pre_blur", false, &error));
    assert_near(number(document, "xform.1.linear") + number(document, "xform.1.pre_blur"), 2, 0);
    assert_ok(document_add_variation(document, SECOND, "julian", true, &error));
    assert_near(number(document, "xform.1.linear") + number(document, "xform.1.pre_blur"), 0, 0);
    assert_near(number(document, "xform.1.julian"), 1, 0);
}

static void assert_first_found(const char *text, const char *name)
{
    Strings found = variations_matching(text);
    assert_string_equal(found.count > 0 ? found.items[0] : "", name);
    strings_free(&found);
}

TEST(search_puts_the_likeliest_variation_first)
{
    assert_first_found("julia", "julia");
    assert_first_found(" SPHERI ", "spherical");
    assert_first_found("post_curl", "post_curl");
    assert_first_found("sphericle", "spherical");
    assert_first_found("qqqqqqqq", "");
}

TEST(all_that_the_search_offers_can_be_added_but_for_subflames)
{
    Strings found = variations_matching("");
    assert_true(found.count > 800);
    Document *document = open_document(DAWN);
    for (size_t i = 0; i < found.count; i++) {
        cuflame_error why_not;
        if (document_add_variation(document, SECOND, found.items[i], true, &why_not))
            assert_near(number_at(selected(document), xform_path(SECOND, found.items[i])), 1, 0);
        else
            assert_non_null(strstr(why_not.message, "needs an inner flame"));
    }
    strings_free(&found);
}

TEST(choice_stays_within_the_flame)
{
    Document *document = open_document(DAWN);
    XformId lost = {.layer = 2, .is_final = true, .index = 9};
    assert_true(is_same_xform(xform_within(selected(document), lost), (XformId){.index = 2}));
    assert_ok(document_reshape(document, cuflame_flame_add, "final", &error));
    XformId last = xform_within(selected(document), lost);
    assert_string_equal(xform_part(last).text, "final.0");
    assert_int_equal(xform_place(selected(document), last), 3);
    assert_true(is_same_xform(xform_listed_at(selected(document), 0, 3), last));
}

TEST(layer_gets_its_own_palette_and_can_be_shown_alone)
{
    Document *document = open_document(FLAME("Dawn", "version='JWildfire V9.00'"));
    assert_ok(document_reshape(document, cuflame_flame_duplicate, "layer.0", &error));
    assert_ok(document_set_palette(document, 1, document->palettes, 3, &error));
    assert_false(selected_has_palette(document, 4));

    cuflame_flame *flame = document_copy_selected(document);
    show_xform_alone(flame, (XformId){.layer = 1, .index = 2});
    assert_near(number_at(flame, (Path){"xform.2.opacity"}), 1, 0);
    assert_near(number_at(flame, (Path){"xform.1.opacity"}), 0, 0);
    assert_int_equal(cuflame_flame_count(flame, "layer"), 1);
    cuflame_flame_free(flame);

    document_edit(document, copy_layer_alone(selected(document), 1), CHANGE_SUBJECT);
    assert_true(selected_has_palette(document, 4));
}

TEST(own_palette_comes_back_without_the_old_xforms)
{
    Document *document = open_document(DAWN);
    set(document, "xform.1.swirl", 0.5);
    document_choose_palette(document, 2);
    document_choose_palette(document, 0);
    assert_true(selected_has_palette(document, 0));
    assert_near(number(document, "xform.1.swirl"), 0.5, 0);
}

TEST(edits_that_a_reload_cannot_carry_are_kept_as_a_flame)
{
    Document *document = open_document(DAWN);
    set(document, "xform.1.swirl", 0.5);
    assert_int_equal(document_reload(document, pack_of(FLAME("Dawn", "gamma='2'")), NULL),
                     RELOAD_KEPT_ORPHANS);
    assert_near(number(document, "gamma"), 2, 0);
    select_number(document, 1);
    assert_near(number(document, "xform.1.swirl"), 0.5, 0);
}

static Target target_after_writing(const Document *document, const char *path, const char *text)
{
    assert_ok(cuflame_file_save(path, text, strlen(text), &error));
    cuflame_error why;
    return home_check(document, document->selected, path, &why);
}

static void save_at(Document *document, const char *path)
{
    char *xml = cuflame_flame_to_xml(selected(document), NULL);
    assert_ok(home_save(document, document->selected, path, xml, &error));
    free(xml);
}

TEST(only_its_own_home_is_replaced_unasked)
{
    char path[] = "/tmp/cuflame-home-XXXXXX";
    close(mkstemp(path));
    Document *document = open_document(DAWN);
    assert_int_equal(target_after_writing(document, path, ""), TARGET_FREE);
    assert_int_equal(target_after_writing(document, path, "a letter"), TARGET_REFUSED);
    assert_int_equal(target_after_writing(document, path, FLAME("A", "") FLAME("B", "")),
                     TARGET_REFUSED);
    assert_int_equal(target_after_writing(document, path, DAWN), TARGET_TAKEN);

    set(document, "gamma", 2);
    save_at(document, path);
    assert_int_equal(count_unsaved(document), 0);
    assert_int_equal(home_check(document, document->selected, path, &(cuflame_error){0}),
                     TARGET_FREE);
    assert_int_equal(target_after_writing(document, path, DAWN), TARGET_TAKEN);
    unlink(path);
}

TEST(version_that_a_save_has_replaced_is_unsaved_again)
{
    char path[] = "/tmp/cuflame-home-XXXXXX";
    close(mkstemp(path));
    Document *document = open_document(DAWN);
    free(document->packs[0].path);
    document->packs[0].path = strdup(path);
    for (int gamma = 1; gamma <= 2; gamma++) {
        set(document, "gamma", gamma);
        save_at(document, path);
    }
    while (document_undo(document))
        assert_int_equal(count_unsaved(document), 1);
    assert_true(document_redo(document) && document_redo(document));
    assert_int_equal(count_unsaved(document), 0);
    unlink(path);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edit_says_how_much_must_be_rendered_anew),
        cmocka_unit_test(refused_edit_changes_nothing),
        cmocka_unit_test(typed_values_are_taken_as_people_type_them),
        cmocka_unit_test(redo_follows_undo_until_the_next_edit),
        cmocka_unit_test(each_grip_follows_the_pointer),
        cmocka_unit_test(triangle_is_the_map_of_the_file),
        cmocka_unit_test(variation_is_added_or_replaces_the_others),
        cmocka_unit_test(search_puts_the_likeliest_variation_first),
        cmocka_unit_test(all_that_the_search_offers_can_be_added_but_for_subflames),
        cmocka_unit_test(choice_stays_within_the_flame),
        cmocka_unit_test(layer_gets_its_own_palette_and_can_be_shown_alone),
        cmocka_unit_test(own_palette_comes_back_without_the_old_xforms),
        cmocka_unit_test(edits_that_a_reload_cannot_carry_are_kept_as_a_flame),
        cmocka_unit_test(only_its_own_home_is_replaced_unasked),
        cmocka_unit_test(version_that_a_save_has_replaced_is_unsaved_again),
    };
    return cmocka_run_group_tests(tests, NULL, close_document);
}
