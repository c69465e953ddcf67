/* Andreas Maschke's escape-time fractals. Each picks a place in a rectangle, and makes a height and
 * a colour of the number of steps in which its orbit leaves the circle of radius 2. Places with too
 * few or too many are tried again, and at last hidden. In `buddhabrot_mode` the points follow the
 * orbits that leave, a step for each call. */
#pragma once

#include "variations/shared/evaluator.h"

/* The cells of memory: an orbit's start and its place, its steps so far, and their full number. */
enum { BUDDHA_START = 0, BUDDHA_PLACE = 2, BUDDHA_STEP = 4, BUDDHA_LAST_STEP, BUDDHA_CELLS };

enum { BUDDHA_TRIES = 250 };

#define ESCAPE_RECTANGLE(left, right, bottom, top) \
    PARAM(xmin, left) PARAM(xmax, right) PARAM(ymin, bottom) PARAM(ymax, top)

/* clang-format off */
#define ESCAPE_ITEMS(too_few, size, shift) \
    PARAM(max_iter, 100, WHOLE, AT_MOST(10000)) PARAM(max_clip_iter, 3, WHOLE, AT_MOST(1000)) \
    PARAM(clip_iter_min, too_few, WHOLE) PARAM(clip_iter_max, -5, WHOLE) \
    PARAM(buddhabrot_mode, 0, WHOLE) PARAM(buddhabrot_min_iter, 7, WHOLE) \
    PARAM(scale, size) PARAM(offsetx, shift) PARAM(offsety, 0) PARAM(offsetz, 0) \
    PARAM(scalez, 1) PARAM(z_fill, 0) PARAM(z_logscale, 0, WHOLE) \
    PARAM(direct_color, 1, WHOLE) PARAM(color_only, 0, WHOLE) \
    MEMORY(BUDDHA_CELLS) TRAIT(COLORS) TRAIT(HIDES) TRAIT(OF_JWILDFIRE)
/* clang-format on */

/* With z for the orbit's place, and c for the seed or else for the orbit's start. */
typedef enum {
    ESCAPE_POWER,      /* z^power + c */
    ESCAPE_LOGISTIC,   /* c z (1 - z) */
    ESCAPE_RECIPROCAL, /* c (z - 1 / z) */
    ESCAPE_SALAMANDER, /* c z^2 - 1 */
    ESCAPE_WRITTEN,    /* as the flame gives it in a text: see escape_formula.h */
} EscapeMap;

typedef struct {
    EscapeMap map;
    bool is_seeded;
    vec3 seed;
    real power;
    const float *code; /* of a written map */
    real code_size;
} EscapeFormula;

KERNEL_FUNCTION EscapeFormula seeded_formula(EscapeMap map, real x, real y, real power)
{
    EscapeFormula formula = {map, true, c_number(x, y), power, 0, 0};
    return formula;
}

KERNEL_FUNCTION EscapeFormula unseeded_formula(EscapeMap map, real power)
{
    EscapeFormula formula = {map, false, c_number(0, 0), power, 0, 0};
    return formula;
}

typedef struct {
    vec3 low, high;
    vec3 offset;
    real scale, height, fill;
    real max_steps, tries, skipped;
    real too_few, too_many;
    bool follows_orbits, colors, is_logarithmic, takes_point;
} EscapeTime;

/* clang-format off */
#define ESCAPE_TIME_OF(p) { \
    c_number((p).xmin, (p).ymin), c_number((p).xmax, (p).ymax), \
    xyz((p).offsetx, (p).offsety, (p).offsetz), \
    (p).weight * (p).scale, (p).scalez / 10, (p).z_fill, \
    (p).max_iter, (p).max_clip_iter, (p).buddhabrot_min_iter, \
    (p).clip_iter_min, (p).clip_iter_max < 0 ? (p).max_iter + (p).clip_iter_max : R(1e9), \
    (p).buddhabrot_mode > 0, (p).direct_color != 0, (p).z_logscale > 0, (p).color_only > 0}
/* clang-format on */

KERNEL_FUNCTION vec3 escape_step(EscapeFormula formula, vec3 start, vec3 z)
{
    vec3 c = formula.is_seeded ? formula.seed : start, power = c_square(z);
    switch (formula.map) {
    case ESCAPE_LOGISTIC:
        return c_mul(c, minus(z, power));
    case ESCAPE_RECIPROCAL:
        return c_mul(c, minus(z, c_reciprocal(z)));
    case ESCAPE_SALAMANDER:
        return c_shift(c_mul(c, power), -1);
    case ESCAPE_WRITTEN:
        return evaluate_complex_formula(formula.code, formula.code_size, z, c);
    default:
        for (int32_t i = 2; i < r_to_int(formula.power); i++)
            power = c_mul(power, z);
        return plus(power, c);
    }
}

/* The places of the orbit that lie inside the circle, up to the first that does not. One that
 * is NaN stays for ever. */
KERNEL_FUNCTION real escape_stay(EscapeFormula formula, vec3 start, real max_steps)
{
    int32_t steps = 0, limit = r_to_int(max_steps);
    vec3 z = start;
    for (; steps < limit && norm2(z) < 4; steps++)
        z = escape_step(formula, start, z);
    return (real)(norm2(z) >= 4 ? steps : limit);
}

typedef struct {
    vec3 start;
    real count; /* JWildfire's, which is one or two more than the stay */
    bool is_found;
} EscapeSearch;

KERNEL_FUNCTION EscapeSearch escape_search(const EscapeTime *e, EscapeFormula formula, vec3 v,
                                           Walker *w)
{
    bool is_given = e->takes_point && !e->follows_orbits;
    real tries = e->follows_orbits ? (real)BUDDHA_TRIES : r_min(e->tries, is_given ? 1 : e->tries);
    EscapeSearch search = {c_number(0, 0), 0, tries < 1};
    for (; tries >= 1 && !search.is_found; tries -= 1) {
        search.start.x = is_given ? v.x : r_lerp(e->low.x, e->high.x, random01(w));
        search.start.y = is_given ? v.y : r_lerp(e->low.y, e->high.y, random01(w));
        real stay = escape_stay(formula, search.start, e->max_steps);
        search.count = stay < e->max_steps ? stay + 2 : stay + 1;
        if (e->follows_orbits)
            search.is_found = stay < e->max_steps && search.count > e->skipped;
        else
            search.is_found = search.count > e->too_few && search.count < e->too_many;
    }
    return search;
}

KERNEL_FUNCTION vec3 recall_place(const Walker *w, uint32_t cell)
{
    return c_number(recall(w, cell), recall(w, cell + 1));
}

KERNEL_FUNCTION void remember_place(Walker *w, uint32_t cell, vec3 place)
{
    remember(w, cell, place.x);
    remember(w, cell + 1, place.y);
}

KERNEL_FUNCTION void begin_buddha_orbit(Walker *w, EscapeSearch search)
{
    remember_place(w, BUDDHA_START, search.start);
    remember_place(w, BUDDHA_PLACE, search.start);
    remember(w, BUDDHA_STEP, 0);
    remember(w, BUDDHA_LAST_STEP, search.count);
}

KERNEL_FUNCTION vec3 follow_buddha_orbit(const EscapeTime *e, EscapeFormula formula, Walker *w)
{
    vec3 start = recall_place(w, BUDDHA_START), at = recall_place(w, BUDDHA_PLACE);
    real step = recall(w, BUDDHA_STEP), last = recall(w, BUDDHA_LAST_STEP);
    do {
        at = escape_step(formula, start, at);
        step += 1;
    } while (step <= r_min(e->skipped, e->max_steps));
    remember_place(w, BUDDHA_PLACE, at);
    remember(w, BUDDHA_STEP, step);
    w->color = r_clamp(w->color + step / last, 0, 1);
    return c_result(w, plus(at, e->offset), e->scale);
}

KERNEL_FUNCTION real escape_height(const EscapeTime *e, real count)
{
    real share = count / e->max_steps;
    return e->height * (e->is_logarithmic ? r_log(1 + share) * R(0.43429448190325182765) : share);
}

/* With the chance `fill` the point lies on the wall below its terrace. */
KERNEL_FUNCTION vec3 escape_terrace(const EscapeTime *e, EscapeSearch search, vec3 unmoved,
                                    Walker *w)
{
    real drop = random01(w) < e->fill ? random01(w) : 0;
    real height = r_lerp(escape_height(e, search.count), escape_height(e, search.count - 1), drop);
    real color = w->color + search.count / e->max_steps;
    w->color = e->colors ? r_clamp(color > 1 ? color - 1 : color, 0, 1) : w->color;
    vec3 to = scaled(plus(xyz(search.start.x, search.start.y, height), e->offset), e->scale);
    return e->takes_point ? xyz(unmoved.x, unmoved.y, unmoved.z + to.z) : to;
}

KERNEL_FUNCTION vec3 escape_time_point(const EscapeTime *e, EscapeFormula formula, vec3 v,
                                       Walker *w)
{
    vec3 unmoved = w->stage == STAGE_MAIN ? xyz(0, 0, 0) : v;
    if (!e->follows_orbits || recall(w, BUDDHA_STEP) >= recall(w, BUDDHA_LAST_STEP)) {
        EscapeSearch search = escape_search(e, formula, v, w);
        hide(w, !search.is_found || (e->follows_orbits && is_hidden(w)));
        if (!search.is_found)
            return unmoved;
        if (!e->follows_orbits)
            return escape_terrace(e, search, unmoved, w);
        begin_buddha_orbit(w, search);
    }
    return follow_buddha_orbit(e, formula, w);
}
