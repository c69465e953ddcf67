/* An xform's affine maps as an angle and a size. Setting either leaves the map's origin alone. */
#include "base/error.h"
#include "edit/number.h"
#include "flame/affine.h"

#include <string.h>
#include <strings.h>

/* Turning a singular map leaves a determinant of rounding errors, far below this. */
static const double SINGULAR = 1e-13;

/* The direction of its x axis, or else a quarter turn back from its y axis. */
static double turn_of(const Affine *map)
{
    const double *m = map->m;
    if (m[0] == 0 && m[1] == 0)
        return m[2] == 0 && m[3] == 0 ? 0 : to_degrees(atan2(0 - m[2], m[3]));
    return to_degrees(atan2(m[1] + 0, m[0]));
}

/* The root of its factor on areas. A map that crushes the plane to a line has its stretch there. */
static double size_of(const Affine *map)
{
    const double *m = map->m;
    double stretch = hypot(hypot(m[0], m[1]), hypot(m[2], m[3]));
    if (stretch == 0)
        return 0;
    double unit = exp2(logb(stretch)); /* so that no product overflows, and nothing rounds */
    double area =
        fabs(affine_determinant((Affine){{m[0] / unit, m[1] / unit, m[2] / unit, m[3] / unit}}));
    return area > SINGULAR ? unit * sqrt(area) : stretch;
}

static bool replace_map(const Number *number, Affine map, cuflame_error *error)
{
    for (int i = 0; i < 4; i++) {
        if (!isfinite(map.m[i]))
            return fail(error, CUFLAME_BAD_INPUT, "the map's coefficients would be infinite");
        map.m[i] += 0; /* not -0 */
    }
    *(Affine *)number->record = map;
    return true;
}

/* Quarter turns are exact. */
static bool set_turn(const Number *number, double degrees, cuflame_error *error)
{
    Affine map = *(const Affine *)number->record;
    if (size_of(&map) == 0)
        return fail(error, CUFLAME_BAD_INPUT, "a map of size 0 has no direction");
    double change = remainder(remainder(degrees, 360) - number->told.value, 360);
    double rest = remainder(change, 90);
    for (long quarters = (lround((change - rest) / 90) + 4) % 4; quarters > 0; quarters--)
        map = (Affine){{-map.m[1], map.m[0], -map.m[3], map.m[2], map.m[4], map.m[5]}};
    return replace_map(number, affine_turn(map, to_radians(rest)), error);
}

static bool set_size(const Number *number, double size, cuflame_error *error)
{
    Affine map = *(const Affine *)number->record;
    double before = number->told.value;
    for (int i = 0; i < 4; i++)
        map.m[i] = size * (before > 0 ? map.m[i] / before : AFFINE_IDENTITY.m[i]);
    return replace_map(number, map, error);
}

static bool has_maps(const Part *part)
{
    return part->kind == PART_XFORM || part->kind == PART_FINAL;
}

static bool is_map(const Part *part, const Field *field)
{
    return field->blend == RULE_AS_MAP && field_applies(field, part->flame->is_jwildfires);
}

/* The xform's main map needs no name. */
static Number number_of(const Part *part, const Field *field, bool is_turn)
{
    Affine *map = (Affine *)((char *)part->xform + field->offset);
    bool is_main = map == &part->xform->affine;
    Number number = number_new(part, CUFLAME_NUMBER_DERIVED, is_turn ? turn_of(map) : size_of(map),
                               !is_turn, "%s%s%s", is_main ? "" : field->name, is_main ? "" : ".",
                               is_turn ? "turn" : "size");
    number.told.low = is_turn ? -HUGE_VAL : 0;
    number.set = is_turn ? set_turn : set_size;
    number.record = map;
    return number;
}

static bool list_maps(const Part *part, Visitor visitor)
{
    for (const Field *field = XFORM_FIELDS; has_maps(part) && field->name; field++)
        if (is_map(part, field) && !(offer(visitor, number_of(part, field, true)) &&
                                     offer(visitor, number_of(part, field, false))))
            return false;
    return true;
}

static Finding find_in_map(const Query *query, Number *number)
{
    const char *stop = strrchr(query->name, '.'), *last = stop ? stop + 1 : query->name;
    bool is_turn = strcasecmp(last, "turn") == 0;
    if (!has_maps(query->part) || (!is_turn && strcasecmp(last, "size") != 0))
        return NUMBER_UNKNOWN;
    for (const Field *field = XFORM_FIELDS; field->name; field++)
        if (is_map(query->part, field) && (stop ? after_word(query->name, field->name) == last
                                                : field->offset == offsetof(Xform, affine)))
            return found(number, number_of(query->part, field, is_turn));
    return NUMBER_UNKNOWN;
}

const Source MAP_NUMBERS = {find_in_map, list_maps};
