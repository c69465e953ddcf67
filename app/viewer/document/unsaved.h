/* The flames that would be lost with the document: those that were edited, bred or pasted, and have
 * not been saved as they are now. */
#pragma once

#include "document.h"

typedef struct {
    int count;
    FlameId first;
    char *xml; /* a flame file of them all; release it with free() */
} Unsaved;

Unsaved document_gather_unsaved(const Document *document);
bool document_is_unsaved(const Document *document, FlameId id);

/* Notes that a file now holds the flame that has this XML. */
void document_mark_saved(Document *document, const char *xml);
/* Notes that its file holds it no longer. */
void document_mark_replaced(Document *document, const char *xml);
