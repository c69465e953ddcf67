/* The reader on files that are not quite XML, are packed, or pass a limit. */
#include "base/parallel.h"
#include "flame/limits.h"
#include "flame/xml/scan.h"
#include "input/bytes.h"
#include "support/check.h"
#include "support/parse.h"

#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <uchar.h>
#include <unistd.h>
#include <zlib.h>

#define XFORM "<xform weight=\"0.5\" linear=\"1\" coefs=\"0.5 0 0 0.5 -0.25 1e-5\"/>"
#define PALETTE "<palette count=\"2\">ff0000 0000ff</palette>"
#define START "<flame name=\"caf\xc3\xa9\" size=\"64 48\">"
#define FLAME START "\n" XFORM "\n" PALETTE "\n</flame>\n"

static char *as_xml(const cuflame_entry *entry)
{
    assert_non_null(entry);
    if (!entry->flame)
        fail_msg("%s", entry->error);
    flame_forget_leftovers(entry->flame);
    return cuflame_flame_to_xml(entry->flame, NULL);
}

static void assert_reads_as_plain(const void *bytes, size_t size)
{
    char *expected = as_xml(parse_text(FLAME)), *found = as_xml(parse_bytes(bytes, size));
    assert_string_equal(found, expected);
    assert_int_equal(cuflame_pack_count(parsed_pack()), 1);
    free(expected);
    free(found);
}

static char *repeated(const char *part, int count)
{
    char *text = calloc(strlen(part) * (size_t)count + 1, 1), *end = text;
    for (int i = 0; i < count; i++)
        end = stpcpy(end, part);
    return text;
}

static const cuflame_entry *last_entry(void)
{
    return cuflame_pack_entry(parsed_pack(), cuflame_pack_count(parsed_pack()) - 1);
}

TEST(harmless_faults_change_nothing_and_get_no_warning)
{
    static const char *const FILES[] = {
        "\xef\xbb\xbf<?xml version=\"1.0\"?>\r\n<Flames>" FLAME "</Flames>",
        "<get><a><b>" FLAME "</b></a></get>",
        "<jwf-flame>" FLAME "</jwf-flame>",
        FLAME "</flames>",
        "Paste the <flame> below & see:\n" FLAME "-- Ann <3",
        "<!-- <flame name='old'>" XFORM "</flame> -->" FLAME,
        "<!-- never closed " FLAME,
        "<FLAME Name = 'caf&#233;'\r\tSIZE=64 48 >" XFORM PALETTE "</Flame >",
        "<flame\xc2\xa0name=\xe2\x80\x9c"
        "caf\xc3\xa9\xe2\x80\x9d size=\xe2\x80\x9d"
        "64 48\xe2\x80\xb3>" XFORM PALETTE "</flame>",
        "<flame name=\"caf\xc3\xa9\"size=\"64.0 48\">" XFORM PALETTE "</flame>",
        START XFORM "</layer><!-- x --><br/>" PALETTE "</flame>",
        START XFORM "<palette count='2'><![CDATA[ff0000000\n0ff]]></palette></flame>",
        START "<xform weight=.5 linear=1 coefs=\" .5 0 0 +.5 \xe2\x88\x92.25 1E-005 \">" PALETTE
              "</flame>",
        START XFORM PALETTE "<edit date='x' action='a<b'><edit><xform/></edit></edit></flame>",
    };
    for (size_t i = 0; i < sizeof FILES / sizeof *FILES; i++) {
        assert_reads_as_plain(FILES[i], strlen(FILES[i]));
        assert_string_equal(parsed_warnings(), "");
    }
}

TEST(doubtful_repairs_get_one_warning)
{
    const char commas[] =
        START "<xform weight='0,5' linear='1' coefs='0,5 0 0 0,5 -0,25 1e-5'/>" PALETTE "</flame>";
    assert_reads_as_plain(commas, strlen(commas));
    assert_string_equal(parsed_warnings(), "line 1: read decimal commas as points\n");

    assert_near(parse_flame("scale='7' scale='9'", PLAIN_XFORM)->camera.scale, 7, 0);
    assert_string_equal(parsed_warnings(), "line 1: scale is given twice: the first counts\n");

    assert_near(parse_flame("scale=''", PLAIN_XFORM)->camera.scale, 50, 0);
    assert_has(parsed_warnings(), "scale, which is empty");
}

TEST(names_stay_text)
{
    assert_string_equal(parse_flame("name=\"A & B <c> &nbsp;&amp;&#0;\"", PLAIN_XFORM)->name,
                        "A & B <c> &nbsp;&&#0;");
    const Flame *flame = parse_flame("name=\"the \"big\" one\" scale=\"3\"", PLAIN_XFORM);
    assert_string_equal(flame->name, "the \"big\" one");
    assert_near(flame->camera.scale, 3, 0);
}

TEST(entities_are_never_expanded)
{
    const cuflame_entry *entry =
        parse_text("<!DOCTYPE flame [<!ENTITY e SYSTEM 'tests/data/inputs/expected.tsv'>"
                   "<!ENTITY i 'inner'>]><flame name='&e;&i;'>" XFORM PALETTE "</flame>");
    assert_string_equal(entry->name, "&e;&i;");
}

TEST(other_encodings)
{
    static const char *const ENCODINGS[] = {"UTF-16", "UTF-16BE", "UTF-16LE",
                                            "UTF-32", "UTF-32LE", "UTF-32BE"};
    for (size_t i = 0; i < sizeof ENCODINGS / sizeof *ENCODINGS; i++) {
        char plain[] = FLAME, wide[4 * sizeof plain + 4], *in = plain, *out = wide;
        size_t left = strlen(plain), room = sizeof wide;
        iconv_t converter = iconv_open(ENCODINGS[i], "UTF-8");
        assert_int_equal(iconv(converter, &in, &left, &out, &room), 0);
        iconv_close(converter);
        assert_reads_as_plain(wide, (size_t)(out - wide));
        assert_string_equal(parsed_warnings(), "");
    }
    const cuflame_entry *entry = parse_text("<?xml version='1.0' encoding='windows-1251'?>"
                                            "<flame name='\xff'>" XFORM "</flame>");
    assert_string_equal(entry->name, "\xd1\x8f");
}

TEST(a_wrong_declaration_does_not_lose_the_flame)
{
    static const char *const NAMES[] = {"UTF-8", "utf-16",  "UTF-32",         "ANSI",
                                        "",      "unicode", "ISO-10646-UCS-2"};
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++) {
        const cuflame_entry *entry =
            parse_text("<?xml version='1.0' encoding='%s'?>" FLAME, NAMES[i]);
        assert_non_null(entry);
        assert_string_equal(entry->name, "caf\xc3\xa9");
    }
    const cuflame_entry *marked =
        parse_text("\xef\xbb\xbf<?xml version='1.0' encoding='ISO-8859-1'?>" FLAME);
    assert_string_equal(marked->name, "caf\xc3\xa9");
}

TEST(a_byte_that_is_no_character_costs_only_itself)
{
    parse_text(FLAME "<flame\nname='\xd1\x8f \xe9t\xe9'>" XFORM PALETTE "</flame>");
    assert_string_equal(cuflame_pack_entry(parsed_pack(), 0)->name, "caf\xc3\xa9");
    assert_string_equal(parsed_warnings(), "");
    assert_string_equal(last_entry()->name, "\xd1\x8f \xef\xbf\xbdt\xef\xbf\xbd");
    assert_int_equal(last_entry()->warning_count, 1);
    assert_has(last_entry()->warnings[0], "line 6: bytes that are not UTF-8");

    parse_text("<flame name='\xef\xbf\xbd'>" XFORM PALETTE "</flame>");
    assert_string_equal(parsed_warnings(), "");

    /* The name is "a", half a surrogate pair and "b". */
    const char16_t wide[] = u"\ufeff<flame name='a\xd800"
                            "b'>" XFORM PALETTE "</flame>";
    assert_string_equal(parse_bytes(wide, sizeof wide - 2)->name, "a\xef\xbf\xbd"
                                                                  "b");
    assert_has(parsed_warnings(), "bytes that are not UTF-16");
}

static size_t gzip(const char *text, unsigned char *packed, size_t room)
{
    z_stream stream = {.next_in = (Bytef *)text, .avail_in = (uInt)strlen(text)};
    stream.next_out = packed;
    stream.avail_out = (uInt)room;
    deflateInit2(&stream, 6, Z_DEFLATED, MAX_WBITS + 16, 8, Z_DEFAULT_STRATEGY);
    assert_int_equal(deflate(&stream, Z_FINISH), Z_STREAM_END);
    deflateEnd(&stream);
    return stream.total_out;
}

TEST(gzip_members_and_damage)
{
    unsigned char packed[1000];
    size_t size = gzip(FLAME, packed, sizeof packed);
    assert_reads_as_plain(packed, size);

    size += gzip(FLAME, packed + size, sizeof packed - size);
    parse_bytes(packed, size);
    assert_int_equal(cuflame_pack_count(parsed_pack()), 2);

    assert_non_null(parse_bytes(packed, size - 4)->flame);
    assert_has(last_entry()->error, "damaged or cut short");
}

/* The reader has no use for checksums, so they stay zero. */
static size_t add_chunk(char *png, size_t at, const char *type, const char *data, size_t size)
{
    const char length[] = {0, 0, (char)(size >> 8), (char)size};
    memcpy(mempcpy(mempcpy(png + at, length, 4), type, 4), data, size);
    return at + 12 + size;
}

TEST(the_flame_and_the_seed_in_a_png)
{
    static const char SEED[] = "cuflame_seed\0"
                               "18446744073709551615";
    static const char GENOME[] = "flam3_genome\0\0\0en\0\0" FLAME;
    char png[1000] = "\x89PNG\r\n\x1a\n";
    size_t size = add_chunk(png, 8, "tEXt", SEED, sizeof SEED - 1);
    assert_null(parse_bytes(png, size));
    assert_has(parse_failure(), "no flame in this PNG");

    assert_reads_as_plain(png, add_chunk(png, size, "iTXt", GENOME, sizeof GENOME - 1));
    uint64_t seed = 0;
    assert_true(cuflame_pack_seed(parsed_pack(), &seed));
    assert_true(seed == UINT64_MAX);

    parse_text(FLAME);
    assert_false(cuflame_pack_seed(parsed_pack(), &seed));
}

TEST(a_png_may_be_over_the_size_limit)
{
    static const char GENOME[] = "flam3_genome\0" FLAME;
    static const char START_OF_A_GIBIBYTE[] = "\x89PNG\r\n\x1a\n\x40\0\0\0IDAT";
    char path[] = "/tmp/cuflame-huge-XXXXXX", text[1000] = "";
    int file = mkstemp(path);
    size_t start = sizeof START_OF_A_GIBIBYTE - 1;
    size_t size = add_chunk(text, 0, "tEXt", GENOME, sizeof GENOME - 1);
    assert_int_equal(write(file, START_OF_A_GIBIBYTE, start), start);
    assert_int_equal(pwrite(file, text, size, (off_t)start + (1 << 30) + 4), size);
    close(file);
    cuflame_pack *pack = cuflame_pack_read(path, NULL, NULL);
    unlink(path);
    assert_non_null(pack);
    assert_string_equal(cuflame_pack_entry(pack, 0)->name, "caf\xc3\xa9");
    cuflame_pack_free(pack);
}

TEST(a_pack_cut_anywhere_keeps_its_whole_flames_and_says_so)
{
    const char pack[] = "<flames>\n" FLAME FLAME "</flames>";
    const size_t first_end = strlen("<flames>\n" FLAME) - 1;
    for (size_t size = first_end; size < strlen(pack) - 1; size++) {
        assert_non_null(parse_bytes(pack, size)->flame);
        assert_has(last_entry()->error, "cut short");
    }
    parse_bytes(pack, first_end + strlen(START XFORM) + 2);
    assert_int_equal(cuflame_pack_count(parsed_pack()), 2);
    assert_string_equal(last_entry()->name, "caf\xc3\xa9");
    assert_has(last_entry()->error, "line 7: the flame from line 6");
}

TEST(a_bad_flame_spares_the_next_and_names_its_line)
{
    assert_has(parse_text(START XFORM "\n" FLAME)->error, "the next one begins");
    assert_non_null(last_entry()->flame);
    const cuflame_entry *entry =
        parse_text("\r\r" START "\r\n<!--\n-->\n<xform weight='x1'/></flame>\n" FLAME);
    assert_string_equal(entry->error, "line 6: weight has \"x1\", which is not a finite number");
    assert_int_equal(last_entry()->line, 7);
    assert_has(parse_text("<flame center='1,5'>" XFORM "</flame>")->error, "takes 2 numbers");
    assert_has(parse_text("<flame>\n<xform chaos='1 -1'/></flame>")->error, "line 2: chaos");
    assert_has(parse_text("<flame>\n\n<xform weight='1e200'/></flame>")->error, "line 3: weight");
}

TEST(a_state_that_is_read_as_a_flame_says_so)
{
    cuflame_pack *pack = cuflame_pack_read("tests/data/version-1.state", NULL, NULL);
    const cuflame_entry *entry = cuflame_pack_entry(pack, 0);
    assert_true(entry->flame && entry->warning_count == 1);
    assert_has(entry->warnings[0], "only the flame of this saved state");
    cuflame_pack_free(pack);
}

TEST(files_without_a_flame)
{
    static const char *const FILES[] = {"", "none", "<flames></flames>", "<flame_motion a='1'/>"};
    for (size_t i = 0; i < sizeof FILES / sizeof *FILES; i++) {
        assert_null(parse_text("%s", FILES[i]));
        assert_has(parse_failure(), "no flame");
    }
}

#define BYTES(text) text, sizeof(text) - 1

TEST(foreign_files_are_named)
{
    static const struct {
        const char *bytes;
        size_t size;
        const char *name;
    } FILES[] = {
        {BYTES("PK\3\4\x14\0"), "a zip archive: unpack it"},
        {BYTES("Rar!\x1a\7\0"), "RAR"},
        {BYTES("\3757zXZ\0\0"), "xz"},
        {BYTES("\xff\xd8\xff\xe0\0\x10JFIF"), "a JPEG picture: give the flame file"},
        {BYTES("\0\0\0 ftypisom"), "MP4"},
        {BYTES("<world><IFS name='a'></IFS></world>"), "Chaotica"},
        {BYTES("<html><pre>&lt;flame name=&quot;"), "download the raw file"},
        {BYTES("sea {\ngradient:\n index=0 color=1 }"), "a gradient file"},
        {BYTES(""), "empty"},
    };
    for (size_t i = 0; i < sizeof FILES / sizeof *FILES; i++) {
        assert_null(parse_bytes(FILES[i].bytes, FILES[i].size));
        assert_has(parse_failure(), FILES[i].name);
    }
}

TEST(a_flame_within_a_foreign_file_is_still_read)
{
    assert_reads_as_plain(BYTES("\xff\xd8\xff\xfe\1\0flam3_genome: " FLAME "\xff\xdb"));
    assert_string_equal(parsed_warnings(), "");
    assert_reads_as_plain(BYTES("PK\3\4\x14\0" FLAME));
    assert_has(parsed_warnings(), "only the uncompressed flames");
    char *binary = repeated("\xdb", 100000);
    assert_non_null(parse_text("%s" FLAME, binary)->flame);
    assert_null(parse_text("\xff\xd8\xff%s", binary));
    assert_has(parse_failure(), "JPEG");
    free(binary);
}

TEST(an_unknown_name_gets_a_guess_and_colouring_only_a_warning)
{
    assert_has(
        parse_text("<flame><xform weight='1' sperical='1' pre_swril='1' zzzzzz='1'/>"
                   "<xform wieght='1' sperical='1'/></flame>")
            ->error,
        "variations sperical (did you mean spherical?), pre_swril (did you mean pre_swirl?), "
        "zzzzzz, wieght (did you mean weight?)");
    assert_has(parse_text("<flame><xform colour_speed='1'/></flame>")->error, "mean color_speed?");
    parse_flame("",
                "<xform weight='1' color='0' linear='1' f9k_color2='.5' color2='1' color_b='1'/>");
    assert_has(parsed_warnings(), "could change the picture: f9k_color2, color2, color_b\n");
    assert_has(parse_text("<flame><xform weight='1' colormap_x='1'/></flame>")->error, "unknown");
}

static void assert_refused(const char *before, const char *part, int count, const char *message)
{
    char *parts = repeated(part, count);
    const cuflame_entry *entry = parse_text("%s%s</flame>", before, parts);
    assert_has(entry ? entry->error : parse_failure(), message);
    free(parts);
}

TEST(limits_are_refused_by_name)
{
    assert_refused(START XFORM, "<edit>", FILE_MAX_NESTING, "limit of 1000");
    assert_refused("<flame", " a='1'", FILE_MAX_ATTRIBUTES + 1, "limit of 10000 attributes");
    assert_refused(START "<palette>", "ffffff", FILE_MAX_COLORS + 1, "limit of 65536 colours");
    assert_refused(START, "<color index='2147483647'/>", 1, "limit of 65536 colours");
    assert_refused(START, "<symmetry kind='-1e99'/>", 1, "limit of 1000");
    assert_refused(START, "<symmetry kind='1000'/>", 100000, "limit of 4096 xforms");
    assert_refused(START "<xform>", "<motion/>", FILE_MAX_MOTIONS + 1, "limit of 100 motions");
    assert_refused("", START XFORM "<color index='65535'/></flame>", 200, "times the file's size");

    char path[] = "/tmp/cuflame-sparse-XXXXXX";
    int file = mkstemp(path);
    assert_int_equal(ftruncate(file, (off_t)BYTES_MAX + 1), 0);
    cuflame_error error;
    assert_null(cuflame_pack_read(path, NULL, &error));
    close(file);
    unlink(path);
    assert_has(error.message, "limit of 512 MiB");
}

TEST(flames_are_counted_as_the_scanner_finds_them)
{
    static const char *const FILES[] = {
        "<flames>" FLAME FLAME "</flames>",
        "<jwf-flame a='1'>" FLAME "</jwf-flame><jwf-flame>" XFORM "</jwf-flame>",
        "Paste the <flame> below:" FLAME "<flame>" XFORM "</flame><flame_motion/><FLAME/>",
        "<!-- " FLAME " -->" FLAME "<!-- " FLAME,
    };
    for (size_t i = 0; i < sizeof FILES / sizeof *FILES; i++) {
        parse_text("%s", FILES[i]);
        assert_int_equal(scan_count_flames(FILES[i], strlen(FILES[i])),
                         cuflame_pack_count(parsed_pack()));
    }
}

/* Each of these flames would take 2 MiB, so another limit would speak up if they were read. */
TEST(too_many_flames_are_refused_before_any_is_read)
{
    assert_refused("", START XFORM "<color index='65535'/></flame>", FILE_MAX_FLAMES + 1,
                   "limit of 200000 flames");
}

TEST(a_flame_over_a_limit_is_refused_before_it_is_read)
{
    const char *start = START "<xform weight='x'/>";
    assert_refused(start, "<xform/>", LIMIT_XFORMS, "limit of 4096 xforms");
    assert_refused(start, "<color/>", FILE_MAX_COLORS + 1, "limit of 65536 colours");
    assert_refused(start, "<motion/>", FILE_MAX_MOTIONS + 1, "limit of 100 motions");

    char *xforms = repeated("<xform/>", LIMIT_XFORMS + 1);
    assert_non_null(parse_text(START XFORM "<edit>%s</edit></flame>", xforms)->flame);
    assert_null(parse_text(START "<edit></edit>%s</flame>" FLAME, xforms)->flame);
    assert_int_equal(cuflame_pack_count(parsed_pack()), 2);
    assert_non_null(last_entry()->flame);
    free(xforms);
}

TEST(a_pack_of_ten_thousand)
{
    char *text = repeated(FLAME, 10000);
    parse_bytes(text, strlen(text));
    free(text);
    assert_int_equal(cuflame_pack_count(parsed_pack()), 10000);
    assert_int_equal(last_entry()->line, 39997);
    assert_non_null(last_entry()->flame);
    uint64_t palettes = sizeof(Color) * 256 * 10000;
    assert_in_range(cuflame_pack_memory(parsed_pack()), palettes, 2 * palettes);
}

static void count_warnings(void *context, size_t task, __attribute__((unused)) int worker)
{
    const char text[] = "<flame scale='1,5' zoom='0' zoom='1'>" XFORM "</flame>";
    cuflame_pack *pack = cuflame_pack_parse(text, strlen(text), NULL, NULL);
    ((int *)context)[task] = cuflame_pack_entry(pack, 0)->warning_count;
    cuflame_pack_free(pack);
}

TEST(threads_read_side_by_side)
{
    int counts[200] = {0};
    parallel_for(4, 200, count_warnings, counts);
    for (int i = 0; i < 200; i++)
        assert_int_equal(counts[i], 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_read_side_by_side),
        cmocka_unit_test(harmless_faults_change_nothing_and_get_no_warning),
        cmocka_unit_test(doubtful_repairs_get_one_warning),
        cmocka_unit_test(names_stay_text),
        cmocka_unit_test(entities_are_never_expanded),
        cmocka_unit_test(other_encodings),
        cmocka_unit_test(gzip_members_and_damage),
        cmocka_unit_test(the_flame_and_the_seed_in_a_png),
        cmocka_unit_test(a_png_may_be_over_the_size_limit),
        cmocka_unit_test(a_pack_cut_anywhere_keeps_its_whole_flames_and_says_so),
        cmocka_unit_test(a_bad_flame_spares_the_next_and_names_its_line),
        cmocka_unit_test(a_state_that_is_read_as_a_flame_says_so),
        cmocka_unit_test(files_without_a_flame),
        cmocka_unit_test(limits_are_refused_by_name),
        cmocka_unit_test(a_wrong_declaration_does_not_lose_the_flame),
        cmocka_unit_test(a_byte_that_is_no_character_costs_only_itself),
        cmocka_unit_test(foreign_files_are_named),
        cmocka_unit_test(a_flame_within_a_foreign_file_is_still_read),
        cmocka_unit_test(an_unknown_name_gets_a_guess_and_colouring_only_a_warning),
        cmocka_unit_test(flames_are_counted_as_the_scanner_finds_them),
        cmocka_unit_test(too_many_flames_are_refused_before_any_is_read),
        cmocka_unit_test(a_flame_over_a_limit_is_refused_before_it_is_read),
        cmocka_unit_test(a_pack_of_ten_thousand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
