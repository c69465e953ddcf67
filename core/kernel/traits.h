/* The words that the genome and the kernels share for describing a use of a variation. */
#pragma once

/* Main variations are summed. Those before and after them are chained, each on the last result. */
typedef enum { STAGE_PRE, STAGE_MAIN, STAGE_POST } Stage;

/* Whose formula applies, where the flame programs disagree about a variation. */
typedef enum {
    FORMULAS_FLAM3,
    FORMULAS_COMPATIBLE, /* Fractorium's with --flam3_compat */
    FORMULAS_FRACTORIUM,
    FORMULAS_JWILDFIRE,
    FORMULAS_JWILDFIRE_KEEPING_Z, /* under preserve_z, where a 2D variation passes z on */
    FORMULAS_APOPHYSIS,
    /* Apophysis', with 7X's plug-ins for ex, handkerchief and julia, which 2.x had built in. */
    FORMULAS_APOPHYSIS_PLUGINS,
    FORMULAS_COUNT
} Formulas;

/* In APPLY: `FOLLOWS(p, FRACTORIUM)`. In PREPARE: `FOLLOWS(*p, FLAM3)`. */
#define FOLLOWS(params, program) FORMULAS_INCLUDE((params).formulas, FORMULAS_##program)
#define FORMULAS_INCLUDE(formulas, wanted)                          \
    ((wanted) == FORMULAS_APOPHYSIS   ? (formulas) >= (int)(wanted) \
     : (wanted) == FORMULAS_JWILDFIRE ? ARE_JWILDFIRES(formulas)    \
                                      : (formulas) == (int)(wanted))

/* One comparison, since gcc vectorises no loop that joins two. A kernel that never runs these
 * formulas defines WITHOUT_JWILDFIRE, and so has none of their code. */
#ifdef WITHOUT_JWILDFIRE
#define ARE_JWILDFIRES(formulas) false
#else
#define ARE_JWILDFIRES(formulas) \
    (((formulas) - (int)FORMULAS_JWILDFIRE) * ((formulas) - (int)FORMULAS_JWILDFIRE_KEEPING_Z) == 0)
#endif

enum {
    /* As a pre or post variation its result is added to the point, and does not replace it. */
    TRAIT_ADDS = 1 << 0,
    /* Depth can change x, y or the colour, so z must be kept even under a flat camera. */
    TRAIT_READS_Z = 1 << 1,
    /* Reads or sets the walker's colour. */
    TRAIT_COLORS = 1 << 2,
    /* Single precision gives another picture, as with hashes built on large sines. */
    TRAIT_NEEDS_DOUBLE = 1 << 3,
    /* The next three say what stands in for an xform that the other key of a blend lacks.
     * Turns the plane inside out, so it blends best with a half turn. */
    TRAIT_BLENDS_WITH_HALF_TURN = 1 << 4,
    /* Leaves points in place when its parameters are NEUTRAL, so it blends with itself. */
    TRAIT_BLENDS_WITH_NEUTRAL = 1 << 5,
    /* Takes its parameters from the affine map, so it blends with itself under a plain map. */
    TRAIT_BLENDS_WITH_ITSELF = 1 << 6,
    /* Adds nothing to x and y, so a flat flame leaves it out of its sums. */
    TRAIT_ONLY_Z = 1 << 7,
    /* In wide use, so a GPU's small `switch` kernels have it. Each one lengthens the build, and one
     * that needs many registers, or reads z, slows the others. */
    TRAIT_COMMON = 1 << 8,
    /* Under JWildfire's formulas the z that it returns is replaced: see flat_depth. */
    TRAIT_2D = 1 << 9,
    /* None of the other programs has it, so a GPU's `switch` kernels leave it out. */
    TRAIT_OF_JWILDFIRE = 1 << 10,
    /* Calls `hide`, which counts only under JWildfire's formulas. */
    TRAIT_HIDES = 1 << 11,
    /* Calls `paint`, `paint_of` or `palette_paint`; likewise. */
    TRAIT_PAINTS = 1 << 12,
    /* A "prepost" variation: one use of it runs in the pre stage and again in the post stage. */
    TRAIT_SURROUNDS = 1 << 13,
};
