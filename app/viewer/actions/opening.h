/* Brings flames into the library: from the command line, a drop or the clipboard, and anew when
 * their file is saved. */
#pragma once

#include "viewer.h"

/* Reads the files of the command line, or else the examples, and picks the first flame. It says
 * what goes wrong, and returns false if there is nothing to show. */
bool opening_at_start(Viewer *viewer);

/* A file or a folder. */
void opening_drop(Viewer *viewer, const char *path);
void opening_paste(Viewer *viewer);

/* Looks whether the file on view was saved. Call it at least this often. */
void opening_watch(Viewer *viewer);
static const double WATCH_SECONDS = 0.15;
