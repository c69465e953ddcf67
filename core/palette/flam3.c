/* flam3's numbered palettes as a set, in which a palette's place is its number. */
#include "base/error.h"
#include "flame/xml/element.h"
#include "flame/xml/hex_colors.h"
#include "flame/xml/palette_library.h"
#include "palette/palettes.h"

#include <stdlib.h>
#include <string.h>

/* Files the elements under their numbers, and returns one more than the highest. Of two with one
 * number the first counts, as it does for a flame. */
static int sort_by_number(const PaletteLibrary *library, xmlNode **nodes)
{
    int count = 0;
    xmlNode *node = xmlFirstElementChild(xmlDocGetRootElement(library->document));
    for (; node; node = xmlNextElementSibling(node)) {
        const char *label = node_attribute(node, "number");
        long number = label ? strtol(label, NULL, 10) : -1;
        if (number >= MOST_PALETTES)
            return MOST_PALETTES + 1;
        if (number >= 0 && !nodes[number])
            nodes[number] = node;
        count = number >= count ? (int)number + 1 : count;
    }
    return count;
}

static bool add_numbered(cuflame_palettes *palettes, const xmlNode *node, cuflame_error *error)
{
    const char *name = node ? node_attribute(node, "name") : NULL;
    const char *data = node ? node_attribute(node, "data") : NULL;
    Color colors[LIBRARY_COLORS];
    name = name ? name : "";
    if (!data || hex_colors_parse(data, HEX_PADDED_RGB, LIBRARY_COLORS, colors, LIBRARY_COLORS) <
                     LIBRARY_COLORS)
        return palettes_add_gap(palettes, name, "flam3's file lacks its colours", error);
    return palettes_add_copy(palettes, name, &(Palette){.colors = colors, .count = LIBRARY_COLORS},
                             error);
}

static bool add_library(cuflame_palettes *palettes, const PaletteLibrary *library,
                        cuflame_error *error)
{
    xmlNode **nodes = calloc(MOST_PALETTES + 1, sizeof(xmlNode *));
    if (!nodes)
        return fail_out_of_memory(error);
    int count = sort_by_number(library, nodes);
    bool ok =
        count > 0 || fail(error, CUFLAME_BAD_INPUT, "no palette is in %s", palette_library_path());
    for (int i = 0; ok && i < count; i++)
        ok = add_numbered(palettes, nodes[i], error);
    free(nodes);
    return ok;
}

cuflame_palettes *cuflame_palettes_flam3(cuflame_error *error)
{
    PaletteLibrary library = {0};
    if (!palette_library_open(&library)) {
        fail(error, CUFLAME_IO_FAILED,
             "%s cannot be read: install the package flam3-palette, or set flam3_palettes to a "
             "flam3-palettes.xml",
             palette_library_path());
        return NULL;
    }
    cuflame_palettes *palettes = palettes_new(error);
    if (palettes && !add_library(palettes, &library, error)) {
        cuflame_palettes_free(palettes);
        palettes = NULL;
    }
    palette_library_close(&library);
    return palettes;
}
