/* Every form of palette. */
#include "support/check.h"
#include "support/parse.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define OURS "version='cuflame' "

static char library[] = "/tmp/cuflame-palettes-XXXXXX";

/* Number 3 is all red and number 8 all blue. */
static int write_library(__attribute__((unused)) void **state)
{
    FILE *file = fdopen(mkstemp(library), "w");
    fputs("<palettes>", file);
    for (int blue = 0; blue < 2; blue++) {
        fprintf(file, "<palette number='%d' data='", blue ? 8 : 3);
        for (int i = 0; i < 256; i++)
            fputs(blue ? "000000ff\n" : "00ff0000", file);
        fputs("'/>", file);
    }
    fputs("</palettes>", file);
    return fclose(file) || setenv("flam3_palettes", library, 1);
}

static int remove_library(__attribute__((unused)) void **state)
{
    return unlink(library);
}

static const cuflame_entry *entry_of(const char *attributes, const char *children)
{
    return parse_text("<flame %s>" PLAIN_XFORM "%s</flame>", attributes, children);
}

static const Palette *palette_of(const char *attributes, const char *children)
{
    const cuflame_entry *entry = entry_of(attributes, children);
    assert_non_null(entry->flame);
    return &entry->flame->palette;
}

static void assert_color(Color color, double red, double green, double blue, double alpha)
{
    assert_near(255 * color.red, red, 1e-9);
    assert_near(255 * color.green, green, 1e-9);
    assert_near(255 * color.blue, blue, 1e-9);
    assert_near(255 * color.alpha, alpha, 1e-9);
}

TEST(hexadecimal_forms)
{
    const Palette *palette = palette_of(OURS, "<palette count='2'>0aFf01\n 020304</palette>");
    assert_int_equal(palette->count, 2);
    assert_color(palette->colors[0], 10, 255, 1, 255);
    palette = palette_of(OURS, "<palette count='1' format='RGBA'>01020380</palette>");
    assert_color(palette->colors[0], 1, 2, 3, 128);
    palette = palette_of(OURS, "<colors count='2' data='00010203 00040506'/>");
    assert_color(palette->colors[1], 4, 5, 6, 255);
    assert_string_equal(parsed_warnings(), "");

    assert_int_equal(palette_of(OURS, "<palette count='9'>010203 0405</palette>")->count, 1);
    assert_has(parsed_warnings(), "count says 9");
    assert_has(entry_of("", "<palette>01020g</palette>")->error, "hexadecimal");
}

TEST(spaces_for_zeros)
{
    const char *text = "<palette count='3'>\n  11 2ab\n   1 2 3\n  a1a2a3</palette>";
    const Palette *palette = palette_of("", text);
    assert_color(palette->colors[0], 0x11, 2, 0xab, 255);
    assert_color(palette->colors[1], 1, 2, 3, 255);
    assert_color(palette->colors[2], 0xa1, 0xa2, 0xa3, 255);

    palette = palette_of("version='FLAM3-LNX-v3.1.1'", text);
    assert_color(palette->colors[0], 0x11, 0x2a, 0xb, 255);
    assert_has(parsed_warnings(), "the colours that flam3 shows");
}

TEST(color_elements_blend_across_gaps)
{
    const Palette *palette = palette_of("", "<color index='4' rgb='0.5 0 100'/>"
                                            "<color index='2' rgba='100 0 0 51'/>");
    assert_int_equal(palette->count, 256);
    assert_color(palette->colors[2], 20, 0, 0, 51);
    assert_color(palette->colors[3], 10.25, 0, 50, 153);
    assert_color(palette->colors[131], 10.25, 0, 50, 153);
    assert_int_equal(palette_of("", "<color index='1023' rgb='1 2 3'/>")->count, 1024);
}

TEST(numbered_palettes)
{
    assert_color(palette_of("palette='3'", GREY_PALETTE)->colors[0], 255, 0, 0, 255);
    assert_color(palette_of("palette='3' hue='-0.5'", "")->colors[255], 0, 255, 255, 255);
    assert_color(palette_of("palette='3' version='Apophysis'", GREY_PALETTE)->colors[0], 128, 128,
                 128, 255);
    const Palette *blend = palette_of("", "<palette index0='3' index1='8' blend='0.5'/>");
    assert_color(blend->colors[9], 255, 0, 255, 255);
    palette_of("palette='4'", "");
    assert_has(parsed_warnings(), "no palette 4");
}

TEST(a_missing_library_says_how_to_get_it)
{
    setenv("flam3_palettes", "tests/data/no such file", 1);
    assert_has(entry_of("palette='3'", "")->error, "install the package flam3-palette");
    assert_color(palette_of("palette='3'", GREY_PALETTE)->colors[0], 128, 128, 128, 255);
    setenv("flam3_palettes", library, 1);
}

TEST(no_palette_gives_a_bright_one_and_a_warning)
{
    const Palette *palette = palette_of("", "<palette count='256'/>");
    for (int i = 0; i < 256; i++)
        assert_true(palette->colors[i].red > 0.6 || palette->colors[i].blue > 0.6);
    assert_has(parsed_warnings(), "no palette");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hexadecimal_forms),
        cmocka_unit_test(spaces_for_zeros),
        cmocka_unit_test(color_elements_blend_across_gaps),
        cmocka_unit_test(numbered_palettes),
        cmocka_unit_test(a_missing_library_says_how_to_get_it),
        cmocka_unit_test(no_palette_gives_a_bright_one_and_a_warning),
    };
    return cmocka_run_group_tests(tests, write_library, remove_library);
}
