/* The flames that would be lost with the document. They are told by their XML, so that an undo or
 * an edit there and back needs no books to be kept. */
#include "unsaved.h"

#include "allocation.h"

#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int compare_texts(const void *a, const void *b)
{
    return strcmp(a, b);
}

static bool is_as_read(const Document *document, FlameId id, const char *xml)
{
    char *original = cuflame_flame_to_xml(document_entry(document, id)->flame, NULL);
    bool same = original && strcmp(original, xml) == 0;
    free(original);
    return same;
}

/* NULL unless it is unsaved. Release it with free(). */
static char *unsaved_xml(const Document *document, FlameId id)
{
    const cuflame_flame *flame = document_flame(document, id);
    bool is_only_here = document->packs[id.pack].is_only_here;
    if (!flame || (!is_only_here && !document_version(document, id)->edited))
        return NULL;
    char *xml = cuflame_flame_to_xml(flame, NULL);
    if (xml && !tfind(xml, &document->saved, compare_texts) &&
        (is_only_here || !is_as_read(document, id, xml)))
        return xml;
    free(xml);
    return NULL;
}

bool document_is_unsaved(const Document *document, FlameId id)
{
    char *xml = unsaved_xml(document, id);
    bool found = xml != NULL;
    free(xml);
    return found;
}

Unsaved document_gather_unsaved(const Document *document)
{
    Unsaved unsaved = {0};
    size_t size;
    FILE *file = allocated(open_memstream(&unsaved.xml, &size));
    fputs("<flames>\n", file);
    for (FlameId id = {0}; id.pack < document->pack_count; id.pack++) {
        for (id.entry = 0; id.entry < document_pack_size(document, id.pack); id.entry++) {
            char *xml = unsaved_xml(document, id);
            if (xml && unsaved.count++ == 0)
                unsaved.first = id;
            fputs(xml ? xml : "", file);
            free(xml);
        }
    }
    fputs("</flames>\n", file);
    allocated(fclose(file) == 0 ? unsaved.xml : NULL);
    return unsaved;
}

void document_mark_saved(Document *document, const char *xml)
{
    if (!tfind(xml, &document->saved, compare_texts))
        allocated(tsearch(copy_text(xml), &document->saved, compare_texts));
    document->revision++;
}

void document_mark_replaced(Document *document, const char *xml)
{
    char **node = tfind(xml, &document->saved, compare_texts), *kept = node ? *node : NULL;
    tdelete(xml, &document->saved, compare_texts);
    free(kept);
}
