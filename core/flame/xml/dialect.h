/* Whose meaning a file's names have, and how that becomes the genome's. */
#pragma once

#include "flame/flame.h"

typedef struct {
    const char *name;
    const char *version; /* a pattern for the `version` attribute */
    Formulas formulas;
    bool blends_palette;    /* linear unless told otherwise, and looked up at colour * (n - 1) */
    bool pads_palette;      /* a palette has 256 entries at least, and its number overrules them */
    bool has_plain_opacity; /* opacity is the weight of a point, with no curve */
    bool orders_as_ember;   /* xforms behave as in Fractorium's engine: see dialect_settle_xform */
    bool flattens;          /* without new_linear="1", xforms that are not 3D set z to 0 */
    bool has_disc_pre_blur; /* `pre_blur` is the pre form of blur, and not Gaussian */
    bool ignores_symmetry;  /* on an xform, where color_speed is always beside it */
    bool lacks_estimator;   /* density estimation is off unless asked for */
    bool is_partly_known;   /* the program has features and tone mapping of its own */
} Dialect;

/* `version` is NULL if the flame has none. */
const Dialect *dialect_for_version(const char *version);

/* Another dialect to read the flame in, if it has shown not to be in this one; else NULL. */
const Dialect *dialect_reconsider(const Dialect *dialect, const Flame *flame);

/* Gives an xform that was read as written the genome's meaning. Fails for want of memory. */
bool dialect_settle_xform(const Dialect *dialect, Xform *xform, bool is_final, bool new_linear);
