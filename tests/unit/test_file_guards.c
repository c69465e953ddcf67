/* What the library's writers refuse to replace, what they leave when stopped, and what they read
 * back. */
#include "support/check.h"
#include "support/scene.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

static const char *save_flame(const Flame *flame, const char *name)
{
    const char *path = scene_path(name);
    char *xml = cuflame_flame_to_xml(flame, NULL);
    assert_ok(cuflame_file_save(path, xml, strlen(xml), &error));
    free(xml);
    return path;
}

TEST(no_kind_of_work_replaces_another)
{
    Flame *flame = scene_flame(30, 20, 1);
    cuflame_render *render = scene_run(flame, 1);
    cuflame_image *image = scene_develop(render);
    cuflame_write_options png = {.format = CUFLAME_FILE_PNG, .flame = flame};
    const char *flames = save_flame(flame, "flames"), *picture = scene_path("picture");
    const char *saved = scene_path("state");
    for (int again = 0; again < 2; again++) {
        assert_ok(cuflame_render_save(render, saved, &error));
        assert_ok(cuflame_image_save(image, picture, &png, &error));
    }
    assert_refused(cuflame_render_save(render, flames, &error), "replaces only a state");
    assert_refused(cuflame_state_merge(&saved, 1, picture, &error), "replaces only a state");
    assert_refused(cuflame_image_save(image, flames, &png, &error), "a flame file");
    assert_refused(cuflame_image_save(image, saved, &png, &error), "a saved state");
    assert_refused(cuflame_file_check_for(saved, CUFLAME_CONTENT_FLAMES, &error), "a saved state");
    assert_refused(cuflame_file_check_for(picture, CUFLAME_CONTENT_FLAMES, &error), "a picture");
    assert_ok(cuflame_file_check_for(flames, CUFLAME_CONTENT_FLAMES, &error));
}

TEST(flames_replace_no_picture_that_the_reader_would_name)
{
    static const char *const STARTS[] = {"II*\0....", "GIF89a..", "P6 1 1 9", "....ftyp"};
    const char *path = scene_path("other_picture");
    for (size_t i = 0; i < sizeof STARTS / sizeof *STARTS; i++) {
        assert_ok(cuflame_file_save(path, STARTS[i], 8, &error));
        assert_refused(cuflame_pack_read(path, NULL, &error), "picture");
        assert_refused(cuflame_file_check_for(path, CUFLAME_CONTENT_FLAMES, &error), "a picture");
    }
}

TEST(damage_to_the_last_row_of_a_state_is_found)
{
    const char *path = scene_path("damaged");
    assert_ok(cuflame_render_save(scene_run(scene_flame(400, 300, 0.1), 1), path, &error));
    cuflame_state *opened = cuflame_state_open(path, NULL);
    assert_ok(cuflame_state_verify(opened, &error));
    FILE *file = fopen(path, "r+b");
    assert_non_null(file);
    fseek(file, -4, SEEK_END);
    fputs("oops", file);
    fclose(file);
    assert_refused(cuflame_state_verify(opened, &error), "damaged");
    cuflame_state_free(opened);
}

TEST(texts_are_found_by_their_whole_key_and_not_in_a_file_cut_short)
{
    const cuflame_text texts[] = {{"keys", "other"}, {"key", "value: 1"}};
    cuflame_write_options options = {.texts = texts, .text_count = 2};
    cuflame_image *image = cuflame_image_new(4, 4, CUFLAME_RGB8, NULL);
    const char *paths[] = {scene_path("texts.png"), scene_path("texts.jpg")};
    for (size_t i = 0; i < 2; i++) {
        assert_ok(cuflame_image_save(image, paths[i], &options, &error));
        assert_null(cuflame_picture_text(paths[i], "ke"));
        int found = 0;
        for (off_t size = 200; size >= 0; size--) {
            assert_int_equal(truncate(paths[i], size), 0);
            char *text = cuflame_picture_text(paths[i], "key");
            if (text)
                assert_string_equal(text, "value: 1");
            found += text != NULL;
            free(text);
        }
        assert_in_range(found, 1, 150);
    }
    cuflame_image_free(image);
}

TEST(abandoning_removes_unfinished_files_and_no_others)
{
    const char *hidden = save_flame(scene_flame(30, 20, 1), ".cuflame-being-read");
    FILE *reading = fopen(hidden, "rb");
    assert_non_null(reading);
    int files = scene_file_count();
    cuflame_image *image = cuflame_image_new(4, 4, CUFLAME_RGB8, NULL);
    cuflame_writer *writer =
        cuflame_writer_open(scene_path("unfinished.png"), 4, 4, CUFLAME_RGB8, NULL, NULL);
    assert_int_equal(scene_file_count(), files + 1);
    cuflame_files_abandon();
    assert_int_equal(scene_file_count(), files);
    assert_refused(cuflame_writer_add(writer, image, &error), "cannot write");
    cuflame_writer_free(writer);
    cuflame_image_free(image);
    fclose(reading);
    assert_int_equal(unlink(hidden), 0);
}

static void write_cut_short(const char *name, cuflame_image rows, int height)
{
    cuflame_writer *writer = cuflame_writer_open(name, rows.width, height, rows.format, NULL, NULL);
    assert_ok(cuflame_writer_add(writer, &rows, &error));
    assert_ok(cuflame_writer_cut_short(writer, name, &error));
    cuflame_writer_free(writer);
}

static uLong checksum_of(const char *path)
{
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    uLong sum = 0;
    Bytef bytes[4096];
    for (size_t size; (size = fread(bytes, 1, sizeof bytes, file)) > 0;)
        sum = crc32_z(sum, bytes, size);
    fclose(file);
    return sum;
}

TEST(ppm_and_exr_cut_short_are_those_with_empty_rows)
{
    enum { WIDTH = 9, FULL_ROWS = 5 };
    const char *paths[] = {scene_path("cut.ppm"), scene_path("cut.exr")};
    const cuflame_pixel_format formats[] = {CUFLAME_RGB16, CUFLAME_RGB_FLOAT};
    for (int height = FULL_ROWS + 1; height < 100; height++) {
        for (size_t i = 0; i < 2; i++) {
            if (!cuflame_writer_check(paths[i], WIDTH, height, formats[i], NULL, NULL))
                continue; /* without OpenEXR */
            cuflame_image *whole = cuflame_image_new(WIDTH, height, formats[i], NULL);
            memset(whole->pixels, 0x3f, cuflame_pixel_size(formats[i]) * WIDTH * FULL_ROWS);
            assert_ok(cuflame_image_save(whole, paths[i], NULL, &error));
            uLong expected = checksum_of(paths[i]);
            write_cut_short(paths[i], (cuflame_image){WIDTH, FULL_ROWS, formats[i], whole->pixels},
                            height);
            assert_int_equal(checksum_of(paths[i]), expected);
            cuflame_image_free(whole);
        }
    }
}

TEST(a_draft_replaces_the_file_behind_a_link_and_takes_its_permissions)
{
    const char *file = scene_path("far/kept"), *link = scene_path("link");
    assert_ok(cuflame_file_save(file, "old", 3, &error));
    assert_true(chmod(file, 0640) == 0 && symlink(file, link) == 0);
    char *draft = cuflame_draft_path(link), *another = cuflame_draft_path(link);
    assert_non_null(strstr(draft, "/far/."));
    assert_string_not_equal(draft, another);
    assert_refused(cuflame_draft_keep(draft, link, &error), "No such file");

    assert_ok(cuflame_file_save(draft, "newer", 5, &error));
    assert_refused(cuflame_draft_keep(draft, "/dev/null", &error), "/dev/null");
    assert_ok(cuflame_draft_keep(draft, link, &error));
    struct stat facts;
    assert_true(lstat(link, &facts) == 0 && S_ISLNK(facts.st_mode));
    assert_true(stat(file, &facts) == 0 && facts.st_size == 5 && (facts.st_mode & 0777) == 0640);
    assert_int_not_equal(access(draft, F_OK), 0);
    free(draft);
    free(another);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_kind_of_work_replaces_another),
        cmocka_unit_test(flames_replace_no_picture_that_the_reader_would_name),
        cmocka_unit_test(damage_to_the_last_row_of_a_state_is_found),
        cmocka_unit_test(texts_are_found_by_their_whole_key_and_not_in_a_file_cut_short),
        cmocka_unit_test(abandoning_removes_unfinished_files_and_no_others),
        cmocka_unit_test(a_draft_replaces_the_file_behind_a_link_and_takes_its_permissions),
        cmocka_unit_test(ppm_and_exr_cut_short_are_those_with_empty_rows),
    };
    return cmocka_run_group_tests(tests, scene_open, scene_close);
}
