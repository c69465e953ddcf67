#include "input/encoding.h"

#include "base/error.h"
#include "base/integers.h"
#include "base/text.h"
#include "input/libxml.h"

#include <ctype.h>
#include <errno.h>
#include <iconv.h>
#include <libxml/parser.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_GROWTH = sizeof REPLACEMENT_CHARACTER - 1 }; /* bytes of UTF-8 for one byte */

static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";

/* Copies the name that an XML declaration at the start gives. False if libxml2 knows none. */
static bool take_declared_name(const char *bytes, size_t size, char name[ENCODING_NAME_SIZE])
{
    enum { LONGEST_DECLARATION = 200 };
    const char *end = size > 0 ? memmem(bytes, least(size, LONGEST_DECLARATION), "?>", 2) : NULL;
    if (!end)
        return false;
    libxml_prepare();
    xmlDoc *document = xmlReadMemory(bytes, (int)(end - bytes) + 2, NULL, NULL,
                                     XML_PARSE_NONET | XML_PARSE_RECOVER | XML_PARSE_NOERROR |
                                         XML_PARSE_NOWARNING);
    bool is_declared = document && document->encoding;
    if (is_declared)
        snprintf(name, ENCODING_NAME_SIZE, "%s", (const char *)document->encoding);
    xmlFreeDoc(document);
    return is_declared;
}

static bool is_unicode(const char *name)
{
    return after_prefix(name, "utf") || after_prefix(name, "unicode") || strcasestr(name, "ucs");
}

/* Gives iconv's name of the encoding, and returns the size of its code unit. */
static size_t name_encoding(const char *bytes, size_t size, char name[ENCODING_NAME_SIZE])
{
    static const struct {
        xmlCharEncoding code;
        const char *name;
        size_t unit;
    } WIDE[] = {{XML_CHAR_ENCODING_UTF16LE, "UTF-16LE", 2},
                {XML_CHAR_ENCODING_UTF16BE, "UTF-16BE", 2},
                {XML_CHAR_ENCODING_UCS4LE, "UTF-32LE", 4},
                {XML_CHAR_ENCODING_UCS4BE, "UTF-32BE", 4}};
    /* Without a byte order mark libxml2 looks for "<?", but most flame files begin with a tag. */
    unsigned char start[4] = {0};
    for (size_t i = 0; i < least(size, sizeof start); i++)
        start[i] = isalpha((unsigned char)bytes[i]) ? '?' : (unsigned char)bytes[i];
    xmlCharEncoding code = xmlDetectCharEncoding(start, (int)least(size, sizeof start));
    for (size_t i = 0; i < sizeof WIDE / sizeof *WIDE; i++) {
        if (code == WIDE[i].code) {
            snprintf(name, ENCODING_NAME_SIZE, "%s", WIDE[i].name);
            return WIDE[i].unit;
        }
    }
    /* Editors leave the old declaration when they save a file as UTF-8. A byte order mark then
     * overrules it, and so does the fact that it could be read, if it names a wide encoding. */
    if (after_prefix((const char *)start, BYTE_ORDER_MARK) ||
        !take_declared_name(bytes, size, name) || is_unicode(name))
        snprintf(name, ENCODING_NAME_SIZE, "UTF-8");
    return 1;
}

/* iconv can stop at a byte that is no character, or drop it, but not replace it. So the one call
 * is resumed after each. Returns the end of the text. */
static char *convert(iconv_t converter, size_t unit, const char *bytes, size_t size,
                     Decoded *decoded)
{
    char *in = (char *)bytes, *out = decoded->text;
    size_t room = MOST_GROWTH * size;
    while (size > 0 && iconv(converter, &in, &size, &out, &room) == (size_t)-1 && errno == EILSEQ &&
           size >= unit && room >= MOST_GROWTH) {
        out = mempcpy(out, REPLACEMENT_CHARACTER, MOST_GROWTH);
        room -= MOST_GROWTH;
        in += unit;
        size -= unit;
        decoded->has_replacements = true;
    }
    return out;
}

/* Web pages and word processors bring no-break spaces, and old Macs end lines in a lone CR. What
 * has no width goes: byte order marks, and NULs, which are all that pads ASCII in a wide encoding.
 */
static void tidy_white_space(char *text, char *end)
{
    char *out = text;
    bool follows_return = false;
    *end = '\0';
    for (const char *in = text; in < end; in++) {
        char byte = *in;
        if (byte == *BYTE_ORDER_MARK && strncmp(in, BYTE_ORDER_MARK, 3) == 0) {
            in += 2;
        } else if (byte == '\xc2' && in[1] == '\xa0') {
            *out++ = ' ';
            in++;
        } else if ((unsigned char)byte >= ' ') {
            *out++ = byte;
        } else if (byte && !(byte == '\n' && follows_return)) {
            *out++ = byte == '\r' || byte == '\n' ? '\n' : ' ';
        }
        follows_return = byte ? byte == '\r' : follows_return;
    }
    *out = '\0';
}

bool encoding_decode(const char *bytes, size_t size, Decoded *decoded, cuflame_error *error)
{
    *decoded = (Decoded){0};
    size_t unit = name_encoding(bytes, size, decoded->encoding);
    iconv_t converter = iconv_open("UTF-8", decoded->encoding);
    if ((intptr_t)converter == -1)
        return fail(error, CUFLAME_BAD_INPUT,
                    "the encoding %s is not known here: save the file as UTF-8", decoded->encoding);
    decoded->text = malloc(MOST_GROWTH * size + 1);
    if (decoded->text)
        tidy_white_space(decoded->text, convert(converter, unit, bytes, size, decoded));
    iconv_close(converter);
    return decoded->text || fail_out_of_memory(error);
}
