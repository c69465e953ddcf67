/* Brings flames into the document: from the command line, a drop or the clipboard. */
#pragma once

#include "browser.h"
#include "reading.h"

/* Reads the files, or without any the examples, and selects the flame to start at, or a blank one.
 * It says what goes wrong, and returns false if there is nothing to show. */
bool open_at_start(Document *document, const ReadSettings *settings, Operands files, bool is_blank);

/* Both read in the background, and then leave the grids for the first new flame. `path` is a file
 * or a folder. */
void open_dropped(Browser *browser, const ReadSettings *settings, const char *path);
void open_pasted(Browser *browser, const ReadSettings *settings);
