#include "flame/xml/palette_library.h"

#include "flame/hsv.h"
#include "flame/xml/document.h"
#include "flame/xml/element.h"
#include "flame/xml/hex_colors.h"
#include "input/load.h"

#include <stdlib.h>

const char *palette_library_path(void)
{
    const char *path = getenv("flam3_palettes");
    return path && *path ? path : "/usr/share/flam3/flam3-palettes.xml";
}

bool palette_library_open(PaletteLibrary *library)
{
    if (!library->was_sought) {
        Bytes bytes;
        Report report = {0};
        if (load_file(palette_library_path(), &bytes, NULL) && bytes.size > 0)
            library->document = document_parse(bytes.data, bytes.size, 1, &report);
        report_release(&report);
        free(bytes.data);
    }
    library->was_sought = true;
    return library->document != NULL;
}

void palette_library_close(PaletteLibrary *library)
{
    xmlFreeDoc(library->document);
}

static const char *find_data(const PaletteLibrary *library, int number)
{
    xmlNode *node = xmlFirstElementChild(xmlDocGetRootElement(library->document));
    for (; node; node = xmlNextElementSibling(node)) {
        const char *label = node_attribute(node, "number");
        if (label && strtol(label, NULL, 10) == number)
            return node_attribute(node, "data");
    }
    return NULL;
}

bool palette_library_get(const PaletteLibrary *library, int number, double turns,
                         Color colors[LIBRARY_COLORS])
{
    const char *data = find_data(library, number);
    if (!data || hex_colors_parse(data, HEX_PADDED_RGB, LIBRARY_COLORS, colors, LIBRARY_COLORS) <
                     LIBRARY_COLORS)
        return false;
    for (int i = 0; turns != 0 && i < LIBRARY_COLORS; i++) {
        Hsv hsv = hsv_from_color(colors[i]);
        hsv.hue += turns;
        colors[i] = hsv_to_color(hsv);
    }
    return true;
}
