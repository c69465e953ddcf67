/* Whose meaning a file's names have, and how that becomes the genome's. */
#pragma once

#include "flame/flame.h"

typedef struct {
    const char *name;
    const char *version; /* a pattern for the `version` attribute */
    Formulas formulas;
    bool shades_as_ember;   /* Fractorium's palette lookup, brightness and filter names */
    bool iterates_as_ember; /* Fractorium's xforms: see dialect_settle_xform */
    bool pads_palette;      /* to 256 entries, and a palette's number overrules its colours */
    bool misreads_hex;      /* see hex_colors_as_flam3 */
    bool flattens;          /* without new_linear="1", xforms that are not 3D set z to 0 */
    bool has_disc_pre_blur; /* `pre_blur` is the pre form of blur, and not Gaussian */
    bool loads_plugins;     /* see FORMULAS_APOPHYSIS_PLUGINS */
    bool ignores_symmetry;  /* on an xform, where color_speed is always beside it */
    bool lacks_estimator;   /* density estimation is off unless asked for */
    bool is_apophysis;      /* see read_apophysis.c */
    bool is_cuflame;        /* where we write one thing in two ways, the exact one counts */
    bool is_jwildfire;      /* see jwildfire_settings.c */
    bool runs_weightless_variations;
} Dialect;

/* From its attributes, each of which may be NULL, and whether it is a <jwf-flame>. */
const Dialect *dialect_for_flame(const char *version, const char *renderer, bool has_layers);

/* Another dialect to read the flame in, if it has shown not to be in this one; else NULL. */
const Dialect *dialect_reconsider(const Dialect *dialect, const Flame *flame);

/* Sets the defaults that differ from flam3's, before the <flame>'s attributes are read, and
 * afterwards gives those the genome's meaning. */
void dialect_prepare(const Dialect *dialect, Flame *flame);
void dialect_settle(const Dialect *dialect, Flame *flame);

/* Gives an xform that was read as written the genome's meaning. Fails for want of memory. */
bool dialect_settle_xform(const Dialect *dialect, Xform *xform, bool is_final, bool new_linear);
