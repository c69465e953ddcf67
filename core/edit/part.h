/* The start of a path, which names a part of a flame. */
#pragma once

#include "flame/flame.h"

enum { PATH_SIZE = sizeof((cuflame_number){0}.path) };

typedef enum {
    PART_FLAME,
    PART_LAYER,
    PART_XFORM,
    PART_FINAL,
    PART_MOTION,
    PART_PALETTE,
    PART_KINDS
} PartKind;

/* What paths call each kind. */
extern const char *const PART_NAMES[PART_KINDS];

typedef struct {
    PartKind kind;
    int index; /* in its row */
    Flame *flame, *layer;
    Xform *xform;       /* of a motion, its amplitude */
    const Xform *moved; /* by a motion */
    Motion *motion;
} Part;

Part part_whole(const Flame *flame);

/* Whether parts of this kind lie within it. The first layer's lie within the flame too. */
bool part_holds(const Part *part, PartKind kind);
/* For a kind that it holds. */
int part_count(const Part *part, PartKind kind);
Part part_at(const Part *part, PartKind kind, int index);

/* The kind that the first word of `text` names within the part, or PART_KINDS. */
PartKind part_kind_named(const Part *part, const char *text);

/* Follows a path as far as it names parts, and leaves the rest of it in `rest`. Fails, quoting the
 * path, for a place that its row lacks. */
bool part_find(const Flame *flame, const char *path, Part *part, const char **rest,
               cuflame_error *error);

/* What follows a first word, in any letter case, and its full stop. NULL for another word. */
const char *after_word(const char *text, const char *word);
/* The same after a first word of digits, whose value saturates. */
const char *after_place(const char *text, int *place);

/* Fails with a message about `path`, in which a row of `count` things has no such place. */
bool fail_for_place(const char *path, const char *things, int count, cuflame_error *error);
