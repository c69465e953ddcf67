#include "input/foreign.h"

#include "base/array.h"

#define AT(place, bytes) place, bytes, sizeof(bytes) - 1
#define OURS(format) FOREIGN_PICTURE, CUFLAME_FILE_##format

enum { LONGEST_SIGNATURE = 32 }; /* with its offset */

static const char UNPACK[] = "unpack it, and give the flame files or their folder";
static const char FIND_SOURCE[] = "give the flame file, or a PNG that holds the flame";
static const char GIVE_ORIGINAL[] = "it is packed or damaged, so give the original";
static const char SAVE_AS_TEXT[] = "copy the flame's XML into a plain text file";
static const char USE_AS_PALETTE[] = "it can only give its colours to a flame";

const Foreign *foreign_by_signature(const char *bytes, size_t size)
{
    static const struct {
        size_t offset;
        const char *signature;
        size_t size;
        Foreign foreign;
    } FORMATS[] = {
        {AT(0, "PK\3\4"), {"a zip archive", UNPACK, .kind = FOREIGN_ARCHIVE}},
        {AT(0, "PK\5\6"), {"a zip archive", UNPACK, .kind = FOREIGN_ARCHIVE}},
        {AT(0, "Rar!\x1a\7"), {"a RAR archive", UNPACK, .kind = FOREIGN_ARCHIVE}},
        {AT(0, "7z\xbc\xaf\x27\x1c"), {"a 7z archive", UNPACK, .kind = FOREIGN_ARCHIVE}},
        {AT(0, "\3757zXZ\0"), {"compressed with xz", UNPACK, .kind = FOREIGN_ARCHIVE}},
        {AT(4, "1AY&SY"), {"compressed with bzip2", UNPACK, .kind = FOREIGN_ARCHIVE}},
        {AT(0, "\x28\xb5\x2f\xfd"), {"compressed with zstd", UNPACK, .kind = FOREIGN_ARCHIVE}},
        {AT(0, "\211PNG"), {"a PNG picture", GIVE_ORIGINAL, OURS(PNG)}},
        {AT(0, "\xff\xd8\xff"), {"a JPEG picture", FIND_SOURCE, OURS(JPEG)}},
        {AT(0, "\x76\x2f\x31\1"), {"an EXR picture", FIND_SOURCE, OURS(EXR)}},
        {AT(0, "GIF8"), {"a GIF picture", FIND_SOURCE, .kind = FOREIGN_PICTURE}},
        {AT(8, "WEBPVP8"), {"a WebP picture", FIND_SOURCE, .kind = FOREIGN_PICTURE}},
        {AT(0, "II*\0"), {"a TIFF picture", FIND_SOURCE, .kind = FOREIGN_PICTURE}},
        {AT(0, "MM\0*"), {"a TIFF picture", FIND_SOURCE, .kind = FOREIGN_PICTURE}},
        {AT(0, "P6\n"), {"a PPM picture", FIND_SOURCE, OURS(PPM)}},
        {AT(0, "P6\r"), {"a PPM picture", FIND_SOURCE, OURS(PPM)}},
        {AT(0, "P6 "), {"a PPM picture", FIND_SOURCE, OURS(PPM)}},
        {AT(6, "\0\0\0\0\x36\0\0\0"), {"a BMP picture", FIND_SOURCE, .kind = FOREIGN_PICTURE}},
        {AT(4, "ftyp"), {"an MP4 video or a HEIF picture", FIND_SOURCE, .kind = FOREIGN_PICTURE}},
        {AT(8, "AVI LIST"), {"an AVI video", FIND_SOURCE, .kind = FOREIGN_PICTURE}},
        {AT(0, "\x1a\x45\xdf\xa3"),
         {"a WebM or Matroska video", FIND_SOURCE, .kind = FOREIGN_PICTURE}},
        {AT(0, "%PDF-"), {"a PDF document", SAVE_AS_TEXT, .kind = FOREIGN_OTHER}},
        {AT(0, "8BGR"), {"a Photoshop gradient file", FIND_SOURCE, .kind = FOREIGN_OTHER}},
        {AT(0, "ASEF"), {"an Adobe swatch file", FIND_SOURCE, .kind = FOREIGN_OTHER}},
        {AT(8, "PAL data"), {"a RIFF palette", FIND_SOURCE, .kind = FOREIGN_OTHER}},
    };
    for (int i = 0; i < COUNT_OF(FORMATS); i++)
        if (size >= FORMATS[i].offset + FORMATS[i].size &&
            memcmp(bytes + FORMATS[i].offset, FORMATS[i].signature, FORMATS[i].size) == 0)
            return &FORMATS[i].foreign;
    return NULL;
}

const Foreign *foreign_of_file(FILE *file)
{
    char start[LONGEST_SIGNATURE];
    return foreign_by_signature(start, fread(start, 1, sizeof start, file));
}

const Foreign *foreign_by_text(const char *text)
{
    /* The first that matches counts: Ultra Fractal's parameters hold a gradient too. */
    static const struct {
        const char *mark;
        Foreign foreign;
    } FORMATS[] = {
        {"<IFS",
         {"a Chaotica world",
          "cuflame reads the XML of flam3 and Apophysis, so give the flame "
          "that it was made from",
          .kind = FOREIGN_OTHER}},
        {"&lt;flame ",
         {"a web page about a flame",
          "download the raw file, or copy the flame's XML "
          "from the browser",
          .kind = FOREIGN_OTHER}},
        {"<html", {"a web page", "download the raw flame file", .kind = FOREIGN_OTHER}},
        {"\noid sha256:",
         {"a Git LFS pointer", "'git lfs pull' fetches the file", .kind = FOREIGN_OTHER}},
        {"\nfractal:",
         {"a set of Ultra Fractal's parameters", "save the flame from Apophysis as a .flame file",
          .kind = FOREIGN_OTHER}},
        {"gradient:", {"a gradient file", USE_AS_PALETTE, .kind = FOREIGN_READABLE_PALETTE}},
        {"GIMP Palette", {"a GIMP palette", USE_AS_PALETTE, .kind = FOREIGN_READABLE_PALETTE}},
        {"JASC-PAL",
         {"a Paint Shop Pro palette", USE_AS_PALETTE, .kind = FOREIGN_READABLE_PALETTE}},
        {"COLOR_MODEL", {"a GMT colour table (.cpt)", FIND_SOURCE, .kind = FOREIGN_OTHER}},
        {"linear-gradient(", {"a CSS gradient", FIND_SOURCE, .kind = FOREIGN_OTHER}},
        {"GIMP Gradient", {"a GIMP gradient (.ggr)", FIND_SOURCE, .kind = FOREIGN_OTHER}},
        {"<palettes",
         {"flam3's library of palettes", "the variable flam3_palettes takes its path",
          .kind = FOREIGN_OTHER}},
        {"<svg", {"an SVG drawing", FIND_SOURCE, .kind = FOREIGN_OTHER}},
    };
    for (int i = 0; i < COUNT_OF(FORMATS); i++)
        if (strstr(text, FORMATS[i].mark))
            return &FORMATS[i].foreign;
    return NULL;
}
