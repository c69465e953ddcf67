/* libxml2, kept quiet and away from the network and from entities. */
#pragma once

#include "flame/xml/report.h"

#include <libxml/tree.h>

/* `xml` begins at `line` of its file. NULL after an error; else free it with xmlFreeDoc. */
xmlDoc *document_parse(const char *xml, size_t size, int line, Report *report);
