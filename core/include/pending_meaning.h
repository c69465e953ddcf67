/* Calls on loops and breeding that are to join cuflame.h. */
#ifndef CUFLAME_PENDING_MEANING_H
#define CUFLAME_PENDING_MEANING_H

#include "cuflame.h"

#pragma GCC visibility push(default)

/* ---- Animation ---- */

typedef struct {
    bool is_still;
    const char *message; /* a whole warning, "the loop ...", or empty; never to be freed */
} cuflame_stillness;

/* Says whether the flame's loop is a still picture, or nearly so, and why. It compares a few small
 * renders from fixed seeds, which take some tens of milliseconds on the calling thread. */
bool cuflame_flame_explain_still_loop(const cuflame_flame *flame, cuflame_stillness *stillness,
                                      cuflame_error *error);

/* ---- Breeding ---- */

/* A hash of the xforms, without their colours. Twins have the same, whatever their names, views and
 * palettes. Two parents have only so many crosses of some kinds, so different seeds can give twins.
 * It holds only within one release. */
uint64_t cuflame_flame_fingerprint(const cuflame_flame *flame);

#pragma GCC visibility pop

#endif
