/* Turns the rows of the .def files into the tables that fields.h declares. */
#include "base/array.h"
#include "flame/fields.h"
#include "flame/flame.h"
#include "flame/limits.h"

#include <float.h>

/* clang-format off */

#define TYPE_OF(value) \
    _Generic(value, double: FIELD_DOUBLE, double *: FIELD_DOUBLE, Affine: FIELD_DOUBLE, \
                    int: FIELD_INT, unsigned: FIELD_INT, bool: FIELD_BOOL)

#define FIELD(text, member, ...) \
    {.name = text, .offset = offsetof(RECORD, member), .type = TYPE_OF(((RECORD *)0)->member), \
     __VA_ARGS__},
#define MEMBER(type, ...) FIELD(__VA_ARGS__)

#define TEXTS(...) ((const char *const[]){__VA_ARGS__, NULL})

#define DEFAULT(...) .fallback = {__VA_ARGS__}, .count = COUNT_OF(((double[]){__VA_ARGS__}))

#define RANGE(low, high) .range = {low, high}
#define ANY RANGE(-DBL_MAX, DBL_MAX)
#define POSITIVE RANGE(DBL_MIN, DBL_MAX)
#define NOT_NEGATIVE RANGE(0, DBL_MAX)
#define WORDS(...) .words = TEXTS(__VA_ARGS__), RANGE(0, COUNT_OF(TEXTS(__VA_ARGS__)) - 2)
#define NO_YES WORDS("0", "1")

#define NEAREST .blend = RULE_NEAREST
#define FIRST .blend = RULE_FIRST
#define MIXED .blend = RULE_MIXED
#define MIXED_WITHIN(low, high) .blend = RULE_MIXED_WITHIN, .blend_range = {low, high}
#define MIXED_BETWEEN .blend = RULE_MIXED_BETWEEN
#define MIXED_POSITIVE .blend = RULE_MIXED_POSITIVE
#define AS_MAP .blend = RULE_AS_MAP

#define CHANGES(what) .effect = EFFECT_##what
#define SAME_HISTOGRAM .effect = EFFECT_NONE

#define ITEMS(...) .items = TEXTS(__VA_ARGS__)
#define OLD_NAME(text) .old_name = text
#define REPLACED(setting) .replacement = CUFLAME_REPLACE_##setting
#define MOVES_WITHIN(low, high) .moves = true, .motion_range = {low, high}
#define MOVES MOVES_WITHIN(-HUGE_VAL, HUGE_VAL)
#define SPINS .spins = true
#define OPTIONAL .is_optional = true
#define IN_VIEW .is_in_view = true
#define BEFORE_VARIATIONS .before_variations = true
#define NOT_IN_FINAL .not_in_final = true
#define JWILDFIRES .is_jwildfires = true
#define NOT_IN_JWILDFIRE .not_in_jwildfire = true
#define IN_JWILDFIRE(...) .differs_in_jwildfire = true, .jwildfire_fallback = {__VA_ARGS__}
#define SPELT(text) .jwildfire_name = text
#define IGNORES_SURPLUS .ignores_surplus = true

#define RECORD Flame
const Field FLAME_FIELDS[] = {
#include "flame/flame_fields.def"
    {0}};
#undef RECORD

#define RECORD Flame
const Field LAYER_FIELDS[] = {
#include "flame/layer_fields.def"
    {0}};
#undef RECORD

#define RECORD Xform
const Field XFORM_FIELDS[] = {
#include "flame/xform_fields.def"
    {0}};
#undef RECORD

#define RECORD Motion
const Field MOTION_FIELDS[] = {
    FIELD("motion_frequency", frequency, DEFAULT(0), ANY)
    FIELD("motion_function", shape, DEFAULT(MOTION_SINE), WORDS("sin", "triangle", "hill"))
    {0}};
#undef RECORD

const Field XAOS_FIELD = {.name = "chaos", .type = FIELD_DOUBLE, DEFAULT(1), RANGE(0, LIMIT_WEIGHT),
                          MIXED_WITHIN(0, HUGE_VAL), CHANGES(XFORMS)};

/* clang-format on */
