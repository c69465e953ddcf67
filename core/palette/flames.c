/* Takes the palettes out of a file of flames, each in its flame's place and under its name. */
#include "base/error.h"
#include "palette/formats.h"

#include <string.h>

/* The reader lends a palette to a flame that has none, and says so. */
static bool has_own_palette(const cuflame_entry *entry)
{
    for (int i = 0; i < entry->warning_count; i++)
        if (strstr(entry->warnings[i], "no palette: "))
            return false;
    return entry->flame != NULL;
}

static bool add_entry(cuflame_palettes *palettes, const cuflame_entry *entry, cuflame_error *error)
{
    if (has_own_palette(entry))
        return palettes_add_copy(palettes, entry->name, &entry->flame->palette, error);
    return palettes_add_gap(palettes, entry->name,
                            entry->flame ? "its flame has none" : "its flame cannot be read",
                            error);
}

static bool check_any_palette(const cuflame_pack *pack, cuflame_error *error)
{
    for (int i = 0; i < cuflame_pack_count(pack); i++)
        if (has_own_palette(cuflame_pack_entry(pack, i)))
            return true;
    const char *fault = cuflame_pack_entry(pack, 0)->error;
    return fail(error, CUFLAME_BAD_INPUT, "no flame in it gives a palette%s%s", fault ? ": " : "",
                fault ? fault : "");
}

bool read_flames(cuflame_palettes *palettes, const Bytes *file, cuflame_error *error)
{
    /* What keeps a flame from being rendered need not keep it from giving its colours. */
    unsigned unwanted = CUFLAME_REPLACE_SIZE | CUFLAME_REPLACE_VIEW | CUFLAME_REPLACE_QUALITY |
                        CUFLAME_REPLACE_SUPERSAMPLE | CUFLAME_REPLACE_BRIGHTNESS |
                        CUFLAME_REPLACE_GAMMA | CUFLAME_REPLACE_VIBRANCY |
                        CUFLAME_REPLACE_BACKGROUND;
    cuflame_pack *pack = cuflame_pack_parse_replacing(
        file->data, file->size, &(cuflame_read_options){.ignore_unknown = true}, unwanted, error);
    bool ok = pack && check_any_palette(pack, error);
    for (int i = 0; ok && i < cuflame_pack_count(pack); i++)
        ok = add_entry(palettes, cuflame_pack_entry(pack, i), error);
    cuflame_pack_free(pack);
    return ok;
}
