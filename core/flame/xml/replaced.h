/* Keeps the faults of settings that the caller replaces from failing a flame.
 * `replaced` has the bits of cuflame_replacement. */
#pragma once

#include "flame/flame.h"
#include "flame/xml/element.h"

/* Before a <flame> is read: takes out those of their attributes that are not numbers. */
void replaced_drop_unreadable(xmlNode *node, unsigned replaced);

/* After it is read, in `dialect`. */
void replaced_lift_preview_quality(Flame *flame, unsigned replaced, const char *dialect, int line,
                                   Report *report);

/* cuflame_flame_validate, after giving them their defaults if the flame fails without. */
bool replaced_validate(Flame *flame, unsigned replaced, cuflame_error *error);

/* Under CUFLAME_REPLACE_ZOOM, and before the samples are counted. */
void replaced_fold_zoom(Flame *flame, unsigned replaced);
