/* Reads a palette file in the format that its content shows, or says what else it is. */
#include "base/error.h"
#include "flame/xml/scan.h"
#include "flame/xml/source.h"
#include "palette/formats.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#define FORMATS ".ugr, .gradient, .map, .gpl or JASC .pal"

/* Their lines of numbers could pass for a map's. NULL if it is none of them. */
static const char *name_of_other_format(const Source *source, const char *path)
{
    const char *text = source->decoded.text;
    const Foreign *foreign = source_foreign(source);
    if (source->is_png)
        return "a PNG picture";
    if (foreign)
        return foreign->kind == FOREIGN_READABLE_PALETTE ? NULL : foreign->name;
    if (scan_count_flames(text, strlen(text)) > 0)
        return "a flame file";
    return fnmatch("*.cpt", path, FNM_CASEFOLD) == 0 ? "a GMT colour table (.cpt)" : NULL;
}

static bool read_source(cuflame_palettes *palettes, const Source *source, const char *path,
                        cuflame_error *error)
{
    const char *text = source->decoded.text;
    if (source->is_damaged)
        return fail(error, CUFLAME_BAD_INPUT, "its compressed data is damaged or cut short");
    if (strcasestr(text, "gradient:") && strchr(text, '{'))
        return read_gradients(palettes, text, error);
    const char *other = name_of_other_format(source, path);
    return other ? fail(error, CUFLAME_BAD_INPUT, "this is %s: expected " FORMATS, other)
                 : read_map(palettes, text, path, error);
}

cuflame_palettes *cuflame_palettes_read(const char *path, cuflame_error *error)
{
    Bytes bytes = {0};
    Source source = {0};
    cuflame_palettes *palettes = palettes_new(error);
    bool ok = palettes && source_load(path, &bytes, error) &&
              source_unpack((const unsigned char *)bytes.data, bytes.size, &source, error) &&
              source_decode(&source, error) && read_source(palettes, &source, path, error) &&
              (cuflame_palettes_count(palettes) > 0 ||
               fail(error, CUFLAME_BAD_INPUT, "no palette in it: expected " FORMATS));
    source_release(&source);
    free(bytes.data);
    if (ok)
        return palettes;
    cuflame_palettes_free(palettes);
    return NULL;
}
