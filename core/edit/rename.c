/* Gives a flame a name that XML can hold. */
#include "base/error.h"
#include "flame/flame.h"

#include <libxml/xmlstring.h>

bool cuflame_flame_rename(cuflame_flame *flame, const char *name, cuflame_error *error)
{
    if (!name || !xmlCheckUTF8((const xmlChar *)name))
        return fail(error, CUFLAME_BAD_INPUT, "a flame's name must be text in UTF-8");
    return flame_set_name(flame, name) || fail_out_of_memory(error);
}
