/* Reads a palette file in the format that its content shows, or says what else it is. */
#include "base/error.h"
#include "input/input.h"
#include "input/load.h"
#include "palette/formats.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#define FORMATS ".ugr, .gradient, .map, .gpl or JASC .pal"

/* Their lines of numbers could pass for a map's. NULL if it is none of them. */
static const char *name_of_other_format(const Input *input, const char *path)
{
    const char *text = input->decoded.text;
    const Foreign *foreign = input_foreign(input);
    if (input->is_png)
        return "a PNG picture";
    if (foreign)
        return foreign->kind == FOREIGN_READABLE_PALETTE ? NULL : foreign->name;
    if (strcasestr(text, "<flame ") || strcasestr(text, "<xform"))
        return "a flame file";
    return fnmatch("*.cpt", path, FNM_CASEFOLD) == 0 ? "a GMT colour table (.cpt)" : NULL;
}

static bool read_input(cuflame_palettes *palettes, const Input *input, const char *path,
                       cuflame_error *error)
{
    const char *text = input->decoded.text;
    if (input->is_damaged)
        return fail(error, CUFLAME_BAD_INPUT, "its compressed data is damaged or cut short");
    if (strcasestr(text, "gradient:") && strchr(text, '{'))
        return read_gradients(palettes, text, error);
    const char *other = name_of_other_format(input, path);
    return other ? fail(error, CUFLAME_BAD_INPUT, "this is %s: expected " FORMATS, other)
                 : read_map(palettes, text, path, error);
}

cuflame_palettes *cuflame_palettes_read(const char *path, cuflame_error *error)
{
    Bytes bytes = {0};
    Input input = {0};
    cuflame_palettes *palettes = palettes_new(error);
    bool ok = palettes && load_file(path, &bytes, error) &&
              input_unpack((const unsigned char *)bytes.data, bytes.size, &input, error) &&
              input_decode(&input, error) && read_input(palettes, &input, path, error) &&
              (cuflame_palettes_count(palettes) > 0 ||
               fail(error, CUFLAME_BAD_INPUT, "no palette in it: expected " FORMATS));
    input_release(&input);
    free(bytes.data);
    if (ok)
        return palettes;
    cuflame_palettes_free(palettes);
    return NULL;
}
