/* Draws one of Hamid Naderi Yeganeh's figures of lines (presets 0 to 9) or circles (10 to 19).
 * By Jesus Sosa. */
#include "variations/shared/figure.h"

VARIATION(hamid_js,
          PARAM(presetId, 0, WHOLE)
          PARAM(count, 2000, WHOLE, TRUNCATED_BY_JWILDFIRE, SPELT("number_lines/circles"))
          PARAM(filled, 1, WHOLE, TRUNCATED_BY_JWILDFIRE, SPELT("filled circles")) PARAM(a, 1)
          PARAM(b, 1) PARAM(c, 1) PARAM(d, 1) PARAM(e, 1) PARAM(f, 1) PARAM(g, 1) PARAM(h, 1)
          PARAM(i, 1) PARAM(j, 1) PARAM(k, 1) PARAM(l, 1) PARAM(m, 1) PARAM(n, 1) PARAM(o, 1)
          PARAM(p, 1) TABLE TRAIT(2D) TRAIT(OF_JWILDFIRE))

#ifdef TABULATING
#include "variations/figures/host/hamid.h"

TABULATE(hamid_js)
{
    HamidFactors factors = {p->a, p->b, p->c, p->d, p->e, p->f, p->g, p->h,
                            p->i, p->j, p->k, p->l, p->m, p->n, p->o, p->p};
    hamid_draw(table, (int)r_clamp(p->presetId, 0, 19), r_to_int(p->count), factors);
}
#endif

APPLY(hamid_js)
{
    FigureRow row = RANDOM_ROW(p, w, STROKE_WIDTH);
    vec3 from = row_xy(row, STROKE_FROM), to = row_xy(row, STROKE_TO);
    real share = random01(w);
    bool inside = random01(w) < (p.filled == 1 ? R(0.95) : 0);
    vec3 in_circle = plus(from, random_on_circle(w, inside ? share * to.x : to.x, 0));
    vec3 on_line = figure_between(from, to, share);
    return figure_result(w, p.presetId >= 10 ? in_circle : on_line, p.weight);
}
