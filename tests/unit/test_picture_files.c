/* The picture writer, held against libpng. */
#include "support/check.h"

#include "cuflame.h"

#include <math.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char folder[] = "/tmp/cuflame-test-XXXXXX", path[64];

typedef struct {
    char *bytes;
    size_t size;
} Bytes;

static Bytes take_file(void)
{
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    fseek(file, 0, SEEK_END);
    Bytes content = {.size = (size_t)ftell(file)};
    content.bytes = test_malloc(content.size);
    rewind(file);
    assert_int_equal(fread(content.bytes, 1, content.size, file), content.size);
    fclose(file);
    unlink(path);
    return content;
}

static size_t row_size(const cuflame_image *image)
{
    return (size_t)image->width * cuflame_pixel_size(image->format);
}

static uint8_t *row_of(const cuflame_image *image, int y)
{
    return (uint8_t *)image->pixels + (size_t)y * row_size(image);
}

/* Waves under grain, in which each filter wins somewhere; or lone dots on black. */
static cuflame_image *sample_image(int width, int height, cuflame_pixel_format format, bool dots)
{
    cuflame_image *image = cuflame_image_new(width, height, format, NULL);
    size_t pixel_size = cuflame_pixel_size(format);
    uint32_t random = 1;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            random = random * 1664525 + 1013904223;
            double wave = 100 + 90 * sin(x * y * 2e-4) * cos(y * 0.03);
            for (size_t i = 0; i < pixel_size; i++) {
                double grain = (random >> (8 + i)) % (1 + (unsigned)y % 64 / 4);
                double dot = random >> 27 == 0 ? 40 + 25 * (double)i : 0;
                row_of(image, y)[(size_t)x * pixel_size + i] = (uint8_t)(dots ? dot : wave + grain);
            }
        }
    }
    return image;
}

static int byte_order_transform(void)
{
    return __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? PNG_TRANSFORM_SWAP_ENDIAN : 0;
}

typedef struct {
    png_structp png;
    png_infop info;
} Reading;

static Reading read_with_libpng(Bytes file)
{
    png_structp reader = png_create_read_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(reader);
    FILE *stream = fmemopen(file.bytes, file.size, "rb");
    png_init_io(reader, stream);
    png_set_benign_errors(reader, 0);
    png_read_png(reader, info, byte_order_transform(), NULL);
    fclose(stream);
    return (Reading){reader, info};
}

/* Asserts that libpng reads `image` back, and returns the size at which it writes it. */
static size_t check_with_libpng(Bytes file, const cuflame_image *image)
{
    Reading reading = read_with_libpng(file);
    png_structp reader = reading.png;
    png_infop info = reading.info;
    assert_int_equal(png_get_image_height(reader, info), image->height);
    assert_int_equal(png_get_rowbytes(reader, info), row_size(image));
    for (int y = 0; y < image->height; y++)
        assert_memory_equal(png_get_rows(reader, info)[y], row_of(image, y), row_size(image));

    Bytes theirs = {0};
    png_structp writer = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    FILE *stream = open_memstream(&theirs.bytes, &theirs.size);
    png_init_io(writer, stream);
    png_write_png(writer, info, byte_order_transform(), NULL);
    fclose(stream);
    free(theirs.bytes);
    png_destroy_write_struct(&writer, NULL);
    png_destroy_read_struct(&reader, &info, NULL);
    return theirs.size;
}

static Bytes saved(const cuflame_image *image, cuflame_write_options options)
{
    assert_true(cuflame_image_save(image, path, &options, NULL));
    return take_file();
}

TEST(every_format_and_shape_reads_back)
{
    const int sizes[][2] = {{1, 1}, {3, 700}, {70001, 3}, {333, 420}};
    for (cuflame_pixel_format format = CUFLAME_RGB8; format <= CUFLAME_RGBA16; format++) {
        for (size_t i = 0; i < sizeof sizes / sizeof sizes[0]; i++) {
            cuflame_image *image = sample_image(sizes[i][0], sizes[i][1], format, false);
            Bytes file = saved(image, (cuflame_write_options){0});
            check_with_libpng(file, image);
            test_free(file.bytes);
            cuflame_image_free(image);
        }
    }
}

TEST(size_is_near_libpngs_and_bytes_do_not_depend_on_threads)
{
    for (int dots = 0; dots < 2; dots++) {
        cuflame_image *image = sample_image(800, 600, CUFLAME_RGB8, dots);
        Bytes one = saved(image, (cuflame_write_options){.threads = 1});
        Bytes many = saved(image, (cuflame_write_options){.threads = 7});
        assert_int_equal(one.size, many.size);
        assert_memory_equal(one.bytes, many.bytes, one.size);
        assert_in_range(one.size, 1, check_with_libpng(one, image) * 115 / 100);
        test_free(one.bytes);
        test_free(many.bytes);
        cuflame_image_free(image);
    }
}

static bool add_rows(cuflame_writer *writer, const cuflame_image *image, int top, int count)
{
    cuflame_image rows = {image->width, count, image->format, row_of(image, top)};
    return cuflame_writer_add(writer, &rows, NULL);
}

TEST(streamed_file_appears_with_its_last_row)
{
    cuflame_image *image = sample_image(500, 300, CUFLAME_RGBA16, false);
    cuflame_writer *writer = cuflame_writer_open(path, 500, 300, CUFLAME_RGBA16, NULL, NULL);
    assert_true(add_rows(writer, image, 0, 1));
    assert_true(add_rows(writer, image, 1, 120));
    assert_false(add_rows(writer, image, 0, 180));
    assert_int_not_equal(access(path, F_OK), 0);
    assert_true(add_rows(writer, image, 121, 179));
    Bytes file = take_file();
    check_with_libpng(file, image);
    test_free(file.bytes);
    cuflame_writer_free(writer);
    cuflame_image_free(image);
}

TEST(file_cut_short_ends_in_empty_rows)
{
    enum { FULL_ROWS = 5 };
    for (int height = FULL_ROWS + 1; height < 100; height++) {
        cuflame_image *image = sample_image(9, height, CUFLAME_RGB8, false), rows = *image;
        memset(row_of(image, FULL_ROWS), 0, (size_t)(height - FULL_ROWS) * row_size(image));
        rows.height = FULL_ROWS;
        cuflame_writer *writer = cuflame_writer_open(path, 9, height, CUFLAME_RGB8, NULL, NULL);
        assert_true(cuflame_writer_add(writer, &rows, NULL));
        assert_true(cuflame_writer_cut_short(writer, path, NULL));
        Bytes file = take_file();
        check_with_libpng(file, image);
        test_free(file.bytes);
        cuflame_writer_free(writer);
        cuflame_image_free(image);
    }
}

TEST(abandoned_file_leaves_nothing)
{
    cuflame_writer *writer = cuflame_writer_open(path, 5, 5, CUFLAME_RGB8, NULL, NULL);
    assert_non_null(writer);
    cuflame_writer_free(writer);
    assert_int_equal(rmdir(folder), 0);
}

TEST(texts_read_back)
{
    char long_text[5000] = {0};
    memset(long_text, 'x', sizeof long_text - 1);
    const cuflame_text texts[] = {{"short", "hello"}, {"long", long_text}, {"empty", ""}};
    cuflame_image *image = sample_image(4, 4, CUFLAME_RGB8, false);
    Bytes file = saved(image, (cuflame_write_options){.texts = texts, .text_count = 3});
    assert_in_range(file.size, 1, 1000);
    Reading reading = read_with_libpng(file);
    png_textp found;
    assert_int_equal(png_get_text(reading.png, reading.info, &found, NULL), 4);
    assert_string_equal(found[0].key, "Software");
    for (int i = 0; i < 3; i++) {
        assert_string_equal(found[i + 1].key, texts[i].key);
        assert_string_equal(found[i + 1].text, texts[i].value);
    }
    png_destroy_read_struct(&reading.png, &reading.info, NULL);
    test_free(file.bytes);
    cuflame_image_free(image);
}

TEST(what_cannot_be_written_is_refused)
{
    cuflame_error error;
    assert_false(cuflame_writer_check(path, 4, 4, CUFLAME_RGB_FLOAT, NULL, &error));
    assert_int_equal(error.status, CUFLAME_BAD_INPUT);
    assert_false(cuflame_writer_check(path, 0, 4, CUFLAME_RGB8, NULL, NULL));
    assert_false(cuflame_writer_check("picture.tiff", 4, 4, CUFLAME_RGB8, NULL, NULL));
    cuflame_write_options options = {.texts = &(cuflame_text){"", "no key"}, .text_count = 1};
    assert_false(cuflame_writer_check(path, 4, 4, CUFLAME_RGB8, &options, NULL));
    assert_false(cuflame_file_save(folder, "text", 4, &error));
    assert_int_equal(error.status, CUFLAME_IO_FAILED);
}

int main(void)
{
    if (!mkdtemp(folder))
        return EXIT_FAILURE;
    snprintf(path, sizeof path, "%s/picture.png", folder);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_and_shape_reads_back),
        cmocka_unit_test(size_is_near_libpngs_and_bytes_do_not_depend_on_threads),
        cmocka_unit_test(streamed_file_appears_with_its_last_row),
        cmocka_unit_test(file_cut_short_ends_in_empty_rows),
        cmocka_unit_test(abandoned_file_leaves_nothing),
        cmocka_unit_test(texts_read_back),
        cmocka_unit_test(what_cannot_be_written_is_refused),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    rmdir(folder);
    return failures;
}
