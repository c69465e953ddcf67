/* Keeps what the reader does not take of an element.
 *
 * In our own dialect such a name could mean something, or be a fault. So we write a list of them
 * beside them, and the reader passes over what that list names. */
#pragma once

#include "flame/leftovers.h"
#include "flame/xml/element.h"

/* The attribute that has the list. */
extern const char IGNORED_NAMES[];

/* Before anything of the element is read. */
void keeping_heed_list(Element *element);
/* Whether the list of its parent names this element. */
bool keeping_is_listed(const xmlNode *node);

/* For a <finalxform> or a <layer> that is not read, and so is kept whole. */
void keeping_pass_over(xmlNode *node);

/* After the element is read; a flame or a layer, with its children. NULL if nothing is left. */
Leftovers *keeping_gather(const Element *element);
