/* The fractals of escape_time.h, for a map that the flame gives as text. */
#pragma once

#include "variations/shared/escape_time.h"
#include "variations/shared/formula_text.h"

/* clang-format off */
#define WRITTEN_ESCAPE_ITEMS(n) \
    PARAM(power, n, WHOLE) PARAM(max_iter, 30, WHOLE, AT_MOST(10000)) \
    PARAM(buddhabrot_mode, 0, WHOLE) PARAM(direct_color, 1, WHOLE) PARAM(scalez, 1) \
    PARAM(clip_iter_min, 1, WHOLE) PARAM(clip_iter_max, -5, WHOLE) \
    PARAM(max_clip_iter, 3, WHOLE, AT_MOST(1000)) PARAM(buddhabrot_min_iter, 7, WHOLE) \
    PARAM(scale, 3.8) PARAM(offsetx, 0) PARAM(offsety, 0) PARAM(offsetz, 0) PARAM(z_fill, 0) \
    PARAM(z_logscale, 0, WHOLE) PARAM(color_only, 0, WHOLE) TEXT(formula, "((z^n)+c)") TABLE \
    MEMORY(BUDDHA_CELLS) TRAIT(COLORS) TRAIT(HIDES) TRAIT(OF_JWILDFIRE)
/* clang-format on */

typedef struct {
    const float *code;
    real size;
    bool is_seeded; /* otherwise c is the orbit's start */
    vec3 seed;
} WrittenMap;

KERNEL_FUNCTION vec3 written_step(WrittenMap map, vec3 start, vec3 z)
{
    return evaluate_complex_formula(map.code, map.size, z, map.is_seeded ? map.seed : start);
}

KERNEL_FUNCTION EscapeSearch written_search(const EscapeTime *e, WrittenMap map, vec3 v, Walker *w)
{
    bool is_given = e->takes_point && !e->follows_orbits;
    real tries = e->follows_orbits ? (real)BUDDHA_TRIES : r_min(e->tries, is_given ? 1 : e->tries);
    EscapeSearch search = {c_number(0, 0), 0, tries < 1};
    for (; tries >= 1 && !search.is_found; tries -= 1) {
        search.start.x = is_given ? v.x : r_lerp(e->low.x, e->high.x, random01(w));
        search.start.y = is_given ? v.y : r_lerp(e->low.y, e->high.y, random01(w));
        real stay = 0;
        for (vec3 z = search.start; stay < e->max_steps && !(norm2(z) >= 4); stay += 1)
            z = written_step(map, search.start, z);
        search.count = stay < e->max_steps ? stay + 2 : stay + 1;
        if (e->follows_orbits)
            search.is_found = stay < e->max_steps && search.count > e->skipped;
        else
            search.is_found = search.count > e->too_few && search.count < e->too_many;
    }
    return search;
}

KERNEL_FUNCTION vec3 follow_written_orbit(const EscapeTime *e, WrittenMap map, Walker *w)
{
    vec3 start = recall_place(w, BUDDHA_START), at = recall_place(w, BUDDHA_PLACE);
    real step = recall(w, BUDDHA_STEP);
    do {
        at = written_step(map, start, at);
        step += 1;
    } while (step <= r_min(e->skipped, e->max_steps));
    remember_place(w, BUDDHA_PLACE, at);
    remember(w, BUDDHA_STEP, step);
    w->color = r_clamp(w->color + step / recall(w, BUDDHA_LAST_STEP), 0, 1);
    return c_result(w, plus(at, e->offset), e->scale);
}

KERNEL_FUNCTION vec3 written_escape_point(const EscapeTime *e, WrittenMap map, vec3 v, Walker *w)
{
    vec3 unmoved = w->stage == STAGE_MAIN ? xyz(0, 0, 0) : v;
    if (!e->follows_orbits || recall(w, BUDDHA_STEP) >= recall(w, BUDDHA_LAST_STEP)) {
        EscapeSearch search = written_search(e, map, v, w);
        hide(w, !search.is_found || (e->follows_orbits && is_hidden(w)));
        if (!search.is_found)
            return unmoved;
        if (!e->follows_orbits)
            return escape_terrace(e, search, unmoved, w);
        begin_buddha_orbit(w, search);
    }
    return follow_written_orbit(e, map, w);
}

#ifdef TABULATING
static inline void add_written_map(Table *table, const char *text, double power, EscapeTime e)
{
    Expression expression;
    double tries = e.follows_orbits ? BUDDHA_TRIES : e.tries;
    if (expression_read_complex(&expression, text, r_max(power, 2)))
        add_instructions(table, &expression, r_max(tries, 0) * r_max(e.max_steps, 0));
    else
        table_fail(table, "its formula, %s", expression.fault);
}
#endif
