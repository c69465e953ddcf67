#include "flame/xml/encoding.h"

#include "base/error.h"

#include <errno.h>
#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { ENCODING_NAME_SIZE = 41 };

/* UTF-16 and UTF-32 show in a byte order mark, or in the zero bytes of ASCII characters. */
static const char *wide_encoding(const char *bytes, size_t size)
{
    if (size < 4)
        return NULL;
    if (!bytes[0] && !bytes[1])
        return "UTF-32BE";
    if (!bytes[2] && !bytes[3])
        return "UTF-32LE";
    if (!bytes[0] || memcmp(bytes, "\xfe\xff", 2) == 0)
        return "UTF-16BE";
    return !bytes[1] || memcmp(bytes, "\xff\xfe", 2) == 0 ? "UTF-16LE" : NULL;
}

/* The encoding that an XML declaration names, unless that is Unicode: editors that save a file
 * in another encoding leave the declaration as it was. */
static bool declared_encoding(const char *bytes, size_t size, char name[ENCODING_NAME_SIZE])
{
    char head[200];
    snprintf(head, sizeof head, "%.*s", (int)(size < sizeof head ? size : sizeof head), bytes);
    const char *at = strncmp(head, "<?xml", 5) == 0 ? strstr(head, "encoding") : NULL;
    return at && sscanf(at, "encoding%*[ =\"']%40[-_A-Za-z0-9]", name) == 1 &&
           strncasecmp(name, "UTF", 3) != 0;
}

/* Bytes that are no character become '?', or if `is_strict` make it fail. */
static bool convert(const char *encoding, bool is_strict, const char *bytes, size_t size,
                    char *text, size_t *length)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return false;
    size_t unit = !strncmp(encoding, "UTF-16", 6) ? 2 : !strncmp(encoding, "UTF-32", 6) ? 4 : 1;
    size_t room = 3 * size;
    char *in = (char *)bytes, *out = text;
    bool is_sound = true;
    while (is_sound && iconv(converter, &in, &size, &out, &room) == (size_t)-1 && errno != EINVAL) {
        is_sound = !is_strict && errno == EILSEQ && room > 0 && size >= unit;
        if (is_sound) {
            *out++ = '?';
            room--;
            in += unit;
            size -= unit;
        }
    }
    iconv_close(converter);
    *length = (size_t)(out - text);
    return is_sound;
}

/* Web pages and word processors bring no-break spaces, and old Macs end lines in a lone CR. */
static void tidy_white_space(char *text, size_t length)
{
    char *out = text;
    text[length] = '\0';
    for (const char *in = text; in < text + length; in++) {
        if (in[0] == '\r' && in[1] == '\n')
            continue;
        bool is_no_break = in[0] == '\xc2' && in[1] == '\xa0';
        in += is_no_break;
        if (*in == '\r' || *in == '\n')
            *out++ = '\n';
        else if (is_no_break || (unsigned char)*in < ' ')
            *out++ = ' ';
        else
            *out++ = *in;
    }
    *out = '\0';
}

char *encoding_to_utf8(const char *bytes, size_t size, cuflame_error *error)
{
    char *text = malloc(3 * size + 1);
    if (!text) {
        fail_out_of_memory(error);
        return NULL;
    }
    char declared[ENCODING_NAME_SIZE];
    const char *wide = wide_encoding(bytes, size);
    size_t length = 0;
    if (size == 0 || convert(wide ? wide : "UTF-8", !wide, bytes, size, text, &length) ||
        (declared_encoding(bytes, size, declared) &&
         convert(declared, true, bytes, size, text, &length)) ||
        convert("WINDOWS-1252", false, bytes, size, text, &length)) {
        tidy_white_space(text, length);
        return text;
    }
    free(text);
    fail(error, CUFLAME_BAD_INPUT, "the text is not UTF-8, and iconv cannot convert it");
    return NULL;
}
