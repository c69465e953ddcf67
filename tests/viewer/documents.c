/* Small documents for the viewer's tests. */
#include "documents.h"

#include "allocation.h"
#include "unsaved.h"

#include <stdlib.h>
#include <string.h>

int changes_heard;
Change last_change;
static Document only_document;
static cuflame_palettes *palettes;

cuflame_pack *pack_of(const char *xml)
{
    cuflame_error error;
    cuflame_pack *pack = cuflame_pack_parse(xml, strlen(xml), NULL, &error);
    if (!pack)
        fail_msg("%s", error.message);
    return pack;
}

static void hear(void *user, Change change)
{
    (void)user;
    changes_heard++;
    last_change = change;
}

Document *open_document(const char *xml)
{
    close_document(NULL);
    palettes = cuflame_palettes_builtin(NULL);
    only_document = (Document){.palettes = palettes, .listener = hear};
    document_add(&only_document, (OpenPack){.title = copy_text("file"), .as_read = pack_of(xml)});
    changes_heard = 0;
    return &only_document;
}

int close_document(void **state)
{
    (void)state;
    document_release(&only_document);
    cuflame_palettes_free(palettes);
    return 0;
}

void select_number(Document *document, int number)
{
    document_select(document, document_id(document, number));
}

/* The library gives a flame's settings only to a caller that may change them. */
static cuflame_flame *selected(const Document *document)
{
    return (cuflame_flame *)document_flame(document, document->selected);
}

const char *selected_name(const Document *document)
{
    return document_name(document, document->selected);
}

cuflame_camera selected_camera(const Document *document)
{
    return *cuflame_flame_camera(selected(document));
}

cuflame_tone selected_tone(const Document *document)
{
    return *cuflame_flame_tone(selected(document));
}

double selected_quality(const Document *document)
{
    return cuflame_flame_sampling(selected(document))->quality;
}

bool selected_has_palette(const Document *document, int palette)
{
    cuflame_flame *expected = copy_flame(document_entry(document, document->selected)->flame);
    if (palette > 0)
        assert_true(cuflame_flame_set_palette(expected, palettes, palette - 1, NULL));
    double rgb[3], wanted[3];
    cuflame_flame_palette_color(selected(document), 0.3, rgb);
    cuflame_flame_palette_color(expected, 0.3, wanted);
    cuflame_flame_free(expected);
    return rgb[0] == wanted[0] && rgb[1] == wanted[1] && rgb[2] == wanted[2];
}

void rotate_to(Document *document, double degrees)
{
    cuflame_flame *flame = document_copy_selected(document);
    cuflame_flame_camera(flame)->rotate = degrees;
    document_edit(document, flame, CHANGE_VIEW);
}

void brighten_to(Document *document, double brightness)
{
    cuflame_flame *flame = document_copy_selected(document);
    cuflame_flame_tone(flame)->brightness = brightness;
    document_edit(document, flame, CHANGE_TONE);
}

int count_unsaved(const Document *document)
{
    Unsaved unsaved = document_gather_unsaved(document);
    free(unsaved.xml);
    return unsaved.count;
}
