/* What a file says and we do not understand, kept so that it can be written again.
 *
 * It never changes, and copies of a flame share it: a long history costs nothing in the thousand
 * moments of a frame, or in the steps of an undo. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct Leftovers Leftovers;

/* An attribute, or an element with its XML as the text, whose name is its tag and then a "/". */
typedef struct {
    const char *name, *text;
} Leftover;

/* `entries` has each one's name and text, each ending in a zero. NULL for want of memory. */
Leftovers *leftovers_new(const char *entries, size_t size);

/* These take NULL too, which is none. */
Leftovers *leftovers_share(Leftovers *leftovers);
void leftovers_release(Leftovers **leftovers);
size_t leftovers_memory(const Leftovers *leftovers);

/* Steps `entry`, which starts as zero, to the next. False past the last. */
bool leftovers_next(const Leftovers *leftovers, Leftover *entry);

bool leftover_is_element(Leftover entry);
