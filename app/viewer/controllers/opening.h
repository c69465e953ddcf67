/* Brings flames into the document: from the command line, a drop or the clipboard. */
#pragma once

#include "browser.h"
#include "reading.h"

/* Reads the files, or without any the examples, and selects the flame to start at. It says what
 * goes wrong, and returns false if there is nothing to show. */
bool open_at_start(Document *document, const ReadSettings *settings, Operands files);

/* Both read in the background, and then leave the grids for the first new flame. `path` is a file
 * or a folder. */
void open_dropped(Browser *browser, const ReadSettings *settings, const char *path);
void open_pasted(Browser *browser, const ReadSettings *settings);
