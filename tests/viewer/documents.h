/* Small documents for the viewer's tests. */
#pragma once

#include "edits.h"
#include "support/check.h"

#define FLAME_WITH(name, attributes, variation)                                \
    "<flame name='" name "' size='64 40' " attributes ">"                      \
    "<xform weight='1' color='0' " variation "='1' coefs='0.5 0 0 0.5 -1 0'/>" \
    "<xform weight='1' color='1' linear='1' coefs='0.5 0.2 0 0.5 1 0'/>"       \
    "<xform weight='1' color='0.5' linear='1' coefs='0.5 0 0 0.5 0 1'/>"       \
    "<palette count='2' format='RGB'>ff00000000ff</palette></flame>"
#define FLAME(name, attributes) FLAME_WITH(name, attributes, "linear")
#define BROKEN_FLAME(name) FLAME_WITH(name, "", "no_such")

cuflame_pack *pack_of(const char *xml);

/* The document of a file with these flames. There is one at a time, and its listener counts. */
Document *open_document(const char *xml);
int close_document(void **state);
extern int changes_heard;
extern Change last_change;

void select_number(Document *document, int number);

/* Of the selected flame, with its edits. */
const char *selected_name(const Document *document);
cuflame_camera selected_camera(const Document *document);
cuflame_tone selected_tone(const Document *document);
double selected_quality(const Document *document);
bool selected_has_palette(const Document *document, int palette);

/* Edits of the selected flame. */
void rotate_to(Document *document, double degrees);
void brighten_to(Document *document, double brightness);

int count_unsaved(const Document *document);
