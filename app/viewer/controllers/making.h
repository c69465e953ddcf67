/* Makes new flames, which join the end of the open ones and get selected. */
#pragma once

#include "browser.h"

FlameId document_add_blank(Document *document);
void make_blank(Browser *browser);

/* Both take a moment. A NULL recipe leaves it to chance. */
void make_random(Browser *browser, const char *recipe);
/* Of the flame on view with the one before it, or else with its neighbour, or a random one. */
void make_cross(Browser *browser);
