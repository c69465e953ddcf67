/* Gives a flame a name that XML can hold. */
#include "base/error.h"
#include "flame/flame.h"

#include <libxml/chvalid.h>
#include <libxml/xmlstring.h>
#include <string.h>

/* libxml2 lets a code pass that has more bytes than it needs. Control codes are written as spaces.
 */
static bool is_text(const char *text)
{
    static const int LEAST_CODES[] = {[1] = 0, [2] = 0x80, [3] = 0x800, [4] = 0x10000};
    for (int length; *text; text += length) {
        length = (int)strnlen(text, 4);
        int code = xmlGetUTF8Char((const xmlChar *)text, &length);
        if (code < LEAST_CODES[length] || (code >= ' ' && !xmlIsCharQ(code)) ||
            (*text & 0xc0) == 0x80)
            return false;
    }
    return true;
}

bool cuflame_flame_rename(cuflame_flame *flame, const char *name, cuflame_error *error)
{
    if (!name || !is_text(name))
        return fail(error, CUFLAME_BAD_INPUT, "a flame's name must be text in UTF-8");
    return flame_set_name(flame, name) || fail_out_of_memory(error);
}
