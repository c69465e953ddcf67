/* Edits of the selected flame by path, as in edits.h. One that fails changes nothing. */
#pragma once

#include "document.h"
#include "parts.h"

typedef struct {
    Path path;
    double value;
} PathValue;

/* All of them or none. */
bool document_set(Document *document, const PathValue *numbers, int count, cuflame_error *error);

/* Takes what was typed into a number's field: a number, with a decimal point or comma, or one of
 * its words; or such as "+=0.1" or "*=2". */
bool document_type(Document *document, Path path, const char *typed, cuflame_error *error);

/* cuflame_flame_add, _duplicate, _remove or _rename. */
typedef bool Reshaping(cuflame_flame *flame, const char *text, cuflame_error *error);
bool document_reshape(Document *document, Reshaping *reshape, const char *text,
                      cuflame_error *error);

/* Gives an xform a variation, such as "pre_blur", of weight 1. With `replaces`, it loses the other
 * ones. */
bool document_add_variation(Document *document, XformId xform, const char *name, bool replaces,
                            cuflame_error *error);

bool document_set_palette(Document *document, int layer, const cuflame_palettes *palettes,
                          int index, cuflame_error *error);
