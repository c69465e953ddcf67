/* The field table: all that is known of each attribute of a flame or an xform. The defaults, the
 * reader, the writer, validation, blending, <motion>, the comparison of histograms and the merge of
 * edits all walk it. Its rows are in flame_fields.def and xform_fields.def:
 *
 *     MEMBER(type, "name", member, default, range, blend, effect, notes...)
 *     FIELD("name", part.member, default, range, blend, effect, notes...)
 *
 * MEMBER also declares the member, as a double, an int, a bool, an enum, an Affine or a typedef of
 * an array of doubles. FIELD is for the members of a part, such as the camera. The capitals in the
 * comments below are the words of a row. */
#pragma once

#include "base/doubles.h"
#include "cuflame.h"

#include <limits.h>

enum { FIELD_MAX_ITEMS = 6 };

typedef enum { FIELD_DOUBLE, FIELD_INT /* or an enum */, FIELD_BOOL } FieldType;

/* What a field is between the keys of an animation. An int is rounded. */
typedef enum {
    RULE_NEAREST = 1,    /* NEAREST: it has no halfway, and is the nearest key's */
    RULE_FIRST,          /* FIRST: it is the first key's */
    RULE_MIXED,          /* MIXED: see animation/mix.h for this and the next three */
    RULE_MIXED_WITHIN,   /* MIXED_WITHIN(low, high) */
    RULE_MIXED_BETWEEN,  /* MIXED_BETWEEN */
    RULE_MIXED_POSITIVE, /* MIXED_POSITIVE */
    RULE_AS_MAP          /* AS_MAP: an xform's Affine, which turns and stretches as a whole */
} BlendRule;

/* What of the histogram a field changes: CHANGES(SIZE) and so on, or SAME_HISTOGRAM. */
typedef enum {
    EFFECT_NONE = 1,
    EFFECT_SIZE,
    EFFECT_SUPERSAMPLE,
    EFFECT_CAMERA,
    EFFECT_MARGIN, /* the bins around the picture that the filter and the estimator read */
    EFFECT_PALETTE,
    EFFECT_ITERATION,
    EFFECT_SHADOWS, /* a solid's shadow maps */
    EFFECT_XFORMS
} Effect;

/* With both ends. DBL_MIN as `low` stands for "above 0". */
typedef struct {
    double low, high;
} Range;

/* Fails with a message that begins with `place` and `name`. */
bool range_check(const char *place, const char *name, double value, Range range,
                 cuflame_error *error);

typedef struct {
    const char *name; /* in files and in paths; NULL ends a table */
    size_t offset;
    FieldType type;
    int count;                        /* of its numbers, which lie side by side */
    double fallback[FIELD_MAX_ITEMS]; /* DEFAULT(numbers...), which also gives `count` */
    Range range;                      /* RANGE(low, high), ANY, POSITIVE or NOT_NEGATIVE */
    const char *const *words; /* or WORDS("...", ...) or NO_YES: files name the values 0, 1, ... */
    BlendRule blend;
    Effect effect;
    Range blend_range;

    /* The notes. */
    const char *const *items;   /* ITEMS("x", "y"): what its numbers are called, if not 0, 1, ... */
    const char *old_name;       /* OLD_NAME("..."): read too, and overruled by `name` */
    const char *jwildfire_name; /* SPELT("..."): its old name, under which JWildfire has it */
    double jwildfire_fallback[FIELD_MAX_ITEMS]; /* IN_JWILDFIRE(numbers...): another default */
    Range motion_range;
    unsigned replacement;   /* REPLACED(VIEW) and so on: its bit of cuflame_replacement */
    bool moves;             /* MOVES or MOVES_WITHIN(low, high): a <motion> adds to it */
    bool spins;             /* SPINS: the map that turns in a loop */
    bool is_optional;       /* OPTIONAL: written only where it is not the default */
    bool is_in_view;        /* IN_VIEW: one of those that frame the picture together */
    bool before_variations; /* BEFORE_VARIATIONS: where an xform has it written */
    bool not_in_final;      /* NOT_IN_FINAL: it means nothing there, and is not written */
    bool is_jwildfires;     /* JWILDFIRES: read and written only for its renderer */
    bool not_in_jwildfire;  /* NOT_IN_JWILDFIRE: only for the other */
    bool differs_in_jwildfire;
    bool ignores_surplus; /* IGNORES_SURPLUS: a file may give it more numbers than it has */
} Field;

/* Their records are a Flame, one of its layers, an Xform and a Motion, whose rows have no blend and
 * no effect. */
extern const Field FLAME_FIELDS[], LAYER_FIELDS[], XFORM_FIELDS[], MOTION_FIELDS[];

/* An xform's xaos has no fixed length, so the record of this one is any one of its factors. */
extern const Field XAOS_FIELD;

static inline int nearest_int(double number)
{
    return (int)clamp(round(number), -INT_MAX, INT_MAX);
}

static inline double field_get(const Field *field, const void *record, int item)
{
    const void *place = (const char *)record + field->offset;
    if (field->type == FIELD_DOUBLE)
        return ((const double *)place)[item];
    return field->type == FIELD_INT ? ((const int *)place)[item] : ((const bool *)place)[item];
}

static inline void field_set(const Field *field, void *record, int item, double number)
{
    void *place = (char *)record + field->offset;
    if (field->type == FIELD_DOUBLE)
        ((double *)place)[item] = number;
    else if (field->type == FIELD_INT)
        ((int *)place)[item] = nearest_int(number);
    else
        ((bool *)place)[item] = number != 0;
}

/* NULL if there is none. */
const Field *field_named(const Field *fields, const char *name);

bool field_equal(const Field *field, const void *a, const void *b);
void field_copy(const Field *field, void *to, const void *from);

static inline double field_fallback(const Field *field, int item, bool is_jwildfires)
{
    return is_jwildfires && field->differs_in_jwildfire ? field->jwildfire_fallback[item]
                                                        : field->fallback[item];
}

/* Both give the defaults, which are flam3's. */
void field_reset(const Field *field, void *record);
void fields_reset(const Field *fields, void *record);
/* Changes those that JWildfire has other defaults for. */
void fields_reset_as_jwildfire(const Field *fields, void *record);

static inline bool field_applies(const Field *field, bool is_jwildfires)
{
    return is_jwildfires ? !field->not_in_jwildfire : !field->is_jwildfires;
}
