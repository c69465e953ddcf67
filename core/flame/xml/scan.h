/* Finds the flames in any text, and hands each on as well-formed XML.
 *
 * One real file in five is not XML, and libxml2's own recovery drops what it cannot parse. A flame
 * at a time also keeps memory flat and one flame's faults from the next, and no DTD or entity
 * declaration ever reaches the parser. */
#pragma once

#include "flame/xml/report.h"

#include <stddef.h>

typedef struct {
    const char *at;      /* what is left of the text */
    const char *counted; /* the place of `line` */
    int line;
    bool has_endless_comment; /* no "-->" is left, so "<!--" is plain text */
    const char *open_pack;    /* the name of a root element that is still open */
    bool ends_in_tag;
} Scanner;

typedef struct {
    char *xml; /* from malloc; it has the file's line breaks, and is incomplete after an error */
    size_t size;
    int line;
    const char *start; /* in the text; it ends where the scanner stands */
} ScannedFlame;

/* How many flames the scanner will find, at the speed of a search. The text need not be decoded,
 * though in a wide encoding it then seems to have none. */
size_t scan_count_flames(const char *text, size_t size);

/* `text` is from encoding_decode. */
Scanner scanner_start(const char *text);

/* False if no flame is left. Otherwise the flame may have failed, as `report` then says. */
bool scanner_next(Scanner *scanner, ScannedFlame *flame, Report *report);

/* After the last flame: reports an error if the text shows that more was to come. */
void scanner_check_end(Scanner *scanner, bool is_damaged, Report *report);
