/* Reads a palette file in the format that its content shows, or says what else it is. */
#include "base/error.h"
#include "input/input.h"
#include "input/load.h"
#include "palette/formats.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#define FORMATS ".ugr, .gradient, .map, .gpl, JASC .pal, flames, PNG or JPEG"

/* Their lines of numbers could pass for a map's. NULL if it is none of them. */
static const char *name_of_other_format(const Input *input, const char *path)
{
    const Foreign *foreign = input_foreign(input);
    if (foreign)
        return foreign->kind == FOREIGN_READABLE_PALETTE ? NULL : foreign->name;
    return fnmatch("*.cpt", path, FNM_CASEFOLD) == 0 ? "a GMT colour table (.cpt)" : NULL;
}

static bool read_text(cuflame_palettes *palettes, const Input *input, const Bytes *file,
                      const char *path, cuflame_error *error)
{
    const char *text = input->decoded.text;
    bool has_xforms = strcasestr(text, "<xform");
    if (!has_xforms && strcasestr(text, "gradient:") && strchr(text, '{'))
        return read_gradients(palettes, text, error);
    if (has_xforms || input->is_png || strcasestr(text, "<flame "))
        return read_flames(palettes, file, error);
    const char *other = name_of_other_format(input, path);
    return other ? fail(error, CUFLAME_BAD_INPUT, "this is %s: expected " FORMATS, other)
                 : read_map(palettes, text, path, error);
}

static bool read_file(cuflame_palettes *palettes, const Bytes *file, Input *input, const char *path,
                      cuflame_error *error)
{
    if (!input_unpack((const unsigned char *)file->data, file->size, input, error))
        return false;
    if (input->is_damaged)
        return fail(error, CUFLAME_BAD_INPUT, "its compressed data is damaged or cut short");
    if (input->is_png && input->size == 0) /* it holds no flame */
        return read_picture(palettes, CUFLAME_FILE_PNG, file->data, file->size, path, error);
    cuflame_file_format format = input->foreign ? input->foreign->written_as : CUFLAME_FILE_UNKNOWN;
    if (format == CUFLAME_FILE_JPEG || format == CUFLAME_FILE_PNG)
        return read_picture(palettes, format, input->bytes, input->size, path, error);
    if (input->foreign)
        return fail(error, CUFLAME_BAD_INPUT, "this is %s: expected " FORMATS,
                    input->foreign->name);
    return input_decode(input, error) && read_text(palettes, input, file, path, error);
}

cuflame_palettes *cuflame_palettes_read(const char *path, cuflame_error *error)
{
    Bytes bytes = {0};
    Input input = {0};
    cuflame_palettes *palettes = palettes_new(error);
    bool ok = palettes && load_whole_file(path, &bytes, error) &&
              read_file(palettes, &bytes, &input, path, error) &&
              (cuflame_palettes_count(palettes) > 0 ||
               fail(error, CUFLAME_BAD_INPUT, "no palette in it: expected " FORMATS));
    input_release(&input);
    free(bytes.data);
    if (ok)
        return palettes;
    cuflame_palettes_free(palettes);
    return NULL;
}
