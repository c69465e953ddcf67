/* What paths call the uses of variations and their parameters: what the xform's file would. */
#pragma once

#include "edit/part.h"
#include "flame/xml/names.h"

/* A name without the mark of a further use, as in "julian#1_power". */
typedef struct {
    char text[PATH_SIZE];
    int repeat;
} PlainName;

/* Takes the marks of files too, which are "#1#" and ".1.". */
PlainName plain_name(const char *name);

/* Those by which the part's variations go. */
Formulas part_formulas(const Part *part);

/* The variation that the reader would take the name for. */
UseName use_named(const Part *part, const char *name);

/* The use that has `repeat` like it before it, or NULL. */
VariationUse *use_find(const Xform *xform, UseName name, int repeat);

typedef struct {
    char text[NAME_SIZE];
} Spelling;

Spelling spell_use(const Part *part, UseName parsed, int repeat);
/* `use` is how its use is spelt. */
Spelling spell_param(const Part *part, UseName parsed, const Spelling *use, int param);

/* Some of JWildfire's parameters differ only in their letter case. */
typedef enum { TO_THE_LETTER, IN_ANY_CASE, AS_FILES_MAY } Strictness;

/* Whether a plain name is that of a parameter of a use, which is spelt without its repeat. */
bool names_param(const Part *part, const char *name, UseName parsed, const Spelling *use, int param,
                 Strictness strictness);
