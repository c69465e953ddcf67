/* The flames that would be lost with the window. They are told by their XML, so that an undo or a
 * step back needs no books to be kept. */
#include "unsaved.h"

#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int compare_texts(const void *a, const void *b)
{
    return strcmp(a, b);
}

static bool is_as_read(const Library *library, Place place, const char *xml)
{
    char *original = cuflame_flame_to_xml(library_entry(library, place)->flame, NULL);
    bool same = original && strcmp(original, xml) == 0;
    free(original);
    return same;
}

/* NULL unless it is unsaved. Release it with free(). */
static char *unsaved_xml(const Viewer *viewer, Place place)
{
    const Library *library = &viewer->library;
    const cuflame_flame *flame = library_flame(library, place);
    bool is_only_here = library->sources[place.source].is_only_here;
    if (!flame || (!is_only_here && !library_edit(library, place)->flame))
        return NULL;
    char *xml = cuflame_flame_to_xml(flame, NULL);
    if (xml && !tfind(xml, &viewer->saved, compare_texts) &&
        (is_only_here || !is_as_read(library, place, xml)))
        return xml;
    free(xml);
    return NULL;
}

bool is_unsaved(const Viewer *viewer, Place place)
{
    char *xml = unsaved_xml(viewer, place);
    bool found = xml != NULL;
    free(xml);
    return found;
}

Unsaved unsaved_gather(const Viewer *viewer)
{
    const Library *library = &viewer->library;
    Unsaved unsaved = {0};
    size_t size;
    FILE *file = allocated(open_memstream(&unsaved.xml, &size));
    fputs("<flames>\n", file);
    for (Place place = {0}; place.source < library->source_count; place.source++) {
        int entries = cuflame_pack_count(library->sources[place.source].pack);
        for (place.entry = 0; place.entry < entries; place.entry++) {
            char *xml = unsaved_xml(viewer, place);
            if (xml && unsaved.count++ == 0)
                unsaved.first = place;
            fputs(xml ? xml : "", file);
            free(xml);
        }
    }
    fputs("</flames>\n", file);
    allocated(fclose(file) == 0 ? unsaved.xml : NULL);
    return unsaved;
}

void unsaved_strike(Viewer *viewer, const char *xml)
{
    if (!tfind(xml, &viewer->saved, compare_texts))
        allocated(tsearch(copy_text(xml), &viewer->saved, compare_texts));
    viewer->recovery.is_stale = true;
}
