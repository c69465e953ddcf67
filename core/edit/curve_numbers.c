/* The points of a flame's tone curves and of JWildfire's channel mixer. */
#include "edit/number.h"
#include "flame/xml/field_text.h"

#include <strings.h>

/* The reader takes points that are nearer than a tenth of this for one. */
static const double LEAST_STEP = 1e-8;

static Number coordinate_of(const Part *part, double *place, const char *curve, int point,
                            const char *axis)
{
    Number number =
        number_new(part, CUFLAME_NUMBER_FIELD, *place, *place, "%s.%d.%s", curve, point, axis);
    number.told.keeps_samples = true;
    number.record = place;
    return number;
}

/* The points must stay in order. */
static Range room_between(const double *x, int point, int count, Range ends, double step)
{
    return (Range){fmin(point > 0 ? x[point - 1] + step : ends.low, x[point]),
                   fmax(point + 1 < count ? x[point + 1] - step : ends.high, x[point])};
}

static bool list_point(const Part *part, Curve *curve, const char *name, int point, Visitor visitor)
{
    Number x = coordinate_of(part, &curve->x[point], name, point, "x");
    Number y = coordinate_of(part, &curve->y[point], name, point, "y");
    if (curve->is_bezier)
        return offer(visitor, x) && offer(visitor, y) &&
               offer(visitor, coordinate_of(part, &curve->weights[point], name, point, "weight"));
    number_bound(&x, room_between(curve->x, point, curve->count, (Range){0, 1}, LEAST_STEP));
    number_bound(&y, (Range){0, 1});
    return offer(visitor, x) && offer(visitor, y);
}

static bool list_tone_curves(const Part *part, Visitor visitor)
{
    Curve *curves = part->flame->curves;
    for (int i = 0; curves && i < CURVE_COUNT; i++)
        for (int point = 0; point < curves[i].count; point++)
            if (!list_point(part, &curves[i], CURVE_NAMES[i], point, visitor))
                return false;
    return true;
}

static bool list_mixer_curve(const Part *part, int to, int from, Visitor visitor)
{
    MixerCurve *curve = &part->flame->mixer->curves[to][from];
    char name[sizeof "mixer_rr_curve"];
    snprintf(name, sizeof name, "mixer_%c%c_curve", "rgb"[to], "rgb"[from]);
    for (int point = 0; point < curve->count; point++) {
        Number x = coordinate_of(part, &curve->x[point], name, point, "x");
        number_bound(&x,
                     room_between(curve->x, point, curve->count, (Range){-INT_MAX, INT_MAX}, 1));
        x.told.whole = true;
        if (!offer(visitor, x) ||
            !offer(visitor, coordinate_of(part, &curve->y[point], name, point, "y")))
            return false;
    }
    return true;
}

static bool list_curves(const Part *part, Visitor visitor)
{
    if (part->kind != PART_FLAME)
        return true;
    const Mixer *mixer = part->flame->mixer;
    for (int to = 0; mixer && to < 3; to++)
        for (int from = 0; from < 3; from++)
            if (mixer_uses(mixer, to, from) && !list_mixer_curve(part, to, from, visitor))
                return false;
    return list_tone_curves(part, visitor);
}

typedef struct {
    const char *name;
    Number *number;
} Search;

static bool pass_over_others(void *user, const Number *number)
{
    const Search *search = user;
    if (strcasecmp(number->told.path, search->name) != 0)
        return true;
    *search->number = *number;
    return false;
}

/* They are few and seldom asked for. */
static Finding find_point(const Query *query, Number *number)
{
    Search search = {query->name, number};
    return list_curves(query->part, (Visitor){pass_over_others, &search}) ? NUMBER_UNKNOWN
                                                                          : NUMBER_FOUND;
}

const Source CURVE_NUMBERS = {find_point, list_curves};
