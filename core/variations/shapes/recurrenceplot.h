/* Draws the recurrence plot of one of thirty signals: the pairs of moments at which its values are
 * within `tolerance`. By Jesus Sosa, after Jurgen Meier. */
#include "variations/shared/direct_color.h"
#include "variations/shared/figure.h"
#include "variations/shared/stages.h"

VARIATION(recurrenceplot,
          PARAM(func_id, 0, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(a, 0.5) PARAM(b, 10)
          PARAM(k, 5, WHOLE, TRUNCATED_BY_JWILDFIRE, AT_MOST(1000))
          PARAM(Density, 700, WHOLE, TRUNCATED_BY_JWILDFIRE, AT_MOST(16384))
          PARAM(dc, 0, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(scale, 1) PARAM(angle, 0)
          PARAM(offset, 0) PARAM(tolerance, 5) DERIVED(coverage, cosine, sine, per_scale)
          TABLE TRAIT(OF_JWILDFIRE) TRAIT(COLORS)
          IN_FILES(UNLIKE_JWILDFIRE("its colours may mix otherwise", "dc")))

/* The table has a row for each moment, in the order of their values, so that its partners are a run
 * of rows. The first column is the share of all pairs that the rows before it have. */
enum {
    RECURRENCE_SHARE,
    RECURRENCE_PLACE,
    RECURRENCE_FIRST,
    RECURRENCE_PARTNERS,
    RECURRENCE_WIDTH
};
enum { RECURRENCE_MOST = 16384 };

PREPARE(recurrenceplot)
{
    p->cosine = r_cos(p->angle);
    p->sine = r_sin(p->angle);
    p->per_scale = per_color_scale(p->scale);
}

#ifdef TABULATING
#include <stdlib.h>

/* The sum over n = 1, 1 + stride ... of sign^term sin(n angle) / n^decay. */
static double recurrenceplot_sines(double angle, int terms, int stride, double sign, double decay)
{
    double sum = 0;
    for (int term = 0; term < terms; term++) {
        double n = 1 + stride * term;
        sum += r_pow(sign, term) * r_sin(n * angle) / r_pow(n, decay);
    }
    return sum;
}

/* The Fourier series of a row of parabolas, or of a rectified sine. */
static double recurrenceplot_arches(double angle, int terms, bool parabolas)
{
    double sum = parabolas ? PI * PI / 12 : 0.5 / PI;
    for (int n = 1; n <= terms; n++)
        sum += parabolas ? r_cos(n * (angle + PI)) / r_square(n)
                         : r_cos(2 * n * angle) / (PI * (1 - 4 * r_square(n)));
    return 4 * sum;
}

/* Legendre's polynomial up to the degree 10, or Chebyshev's up to 12. */
static double recurrenceplot_polynomial(double x, int degree, bool legendre)
{
    if (degree < 0 || degree > (legendre ? 10 : 12))
        return 0;
    double before = x, value = 1;
    for (int n = 0; n < degree; n++) {
        double next = legendre ? ((2 * n + 1) * x * value - n * before) / (n + 1)
                               : 2 * x * value - before;
        before = value;
        value = next;
    }
    return value;
}

/* At the time t, from 0 to 1. */
static double recurrenceplot_signal(const params_recurrenceplot *p, double t)
{
    double a = p->a, b = p->b, u = PI * t, centred = t - 0.5;
    int k = r_to_int(p->k);
    switch (r_to_int(p->func_id)) {
    case 0:
        return 50 * r_sin(4 * u) + 25 * r_sin(40 * u);
    case 1:
        return 50 * r_sin(5 * u) * r_sin(15 * u);
    case 2:
        return 50 * r_cos(24 * u + 5 * r_sin(6 * u));
    case 3:
        return 50 * (r_sin(20 * u) - r_sin(22 * u));
    case 4:
        return 50 * r_sin(20 * u) + 10 * r_sin(22 * u);
    case 5:
        return 50 * r_sin(a * u + r_sin(a * u));
    case 6:
        return a / (1 + r_exp(-b * centred));
    case 7:
        return 400 / PI * recurrenceplot_sines(2 * u, 4, 2, 1, 1);
    case 8:
        return 400 * recurrenceplot_sines(2 * u, 4, 2, -1, 2);
    case 9:
        return r_tanh(a * u);
    case 10:
        return r_tan(a * u);
    case 11:
        return 200 / PI * recurrenceplot_sines(2 * u, 8, 1, 1, 1);
    case 12:
        return 50 * (r_sin(40 * u) + r_sin(44 * u));
    case 13:
        return 50 * (r_sin(40 * u) - r_sin(44 * u));
    case 14:
        return 100 * r_sin(16 * u) + 0.25 * p->Density * t;
    case 15:
        return 100 * r_sin(16 * u);
    case 16:
        return 1 / r_cos(a * u);
    case 17:
        return 50 * r_cos(50 * u + 25 * r_sin(u));
    case 18:
        return a * r_exp(-b * r_square(2 * a * centred));
    case 19:
        return 500 * r_sin(10 * u) * r_exp(-5 * t);
    case 20:
        return 500 * r_sin(20 * u) * r_exp(-3 * t);
    case 21:
        return 50 * r_tan(2 * u);
    case 22:
        return a * recurrenceplot_polynomial(2 * centred, r_to_int(b), true);
    case 23:
        return 4 * a / PI * recurrenceplot_sines(2 * b * u, k, 2, 1, 1);
    case 24:
        return 2 * a / PI * recurrenceplot_sines(2 * b * u, k, 1, 1, 1);
    case 25:
        return a * recurrenceplot_arches(2 * b * u, k, false);
    case 26:
        return a * recurrenceplot_arches(2 * b * u, k, true);
    case 27:
        return a * r_sin(PI * b * centred) / (PI * b * centred);
    case 28:
        return a * r_exp(-b * r_square(centred)) * r_cos(2 * k * u);
    case 29:
        return a * recurrenceplot_polynomial(2 * centred, k, false);
    default:
        return 0;
    }
}

typedef struct {
    double value, time;
    int first, partners;
} RecurrenceMoment;

static int recurrenceplot_order(const void *one, const void *other)
{
    const RecurrenceMoment *a = one, *b = other;
    return (int)r_sign(a->value == b->value ? a->time - b->time : a->value - b->value);
}

/* Returns the number of pairs. */
static double recurrenceplot_pair_up(RecurrenceMoment *moments, int count, double tolerance)
{
    qsort(moments, (size_t)count, sizeof *moments, recurrenceplot_order);
    double pairs = 0;
    for (int i = 0, first = 0, end = 0; i < count; i++) {
        while (moments[i].value - moments[first].value >= tolerance)
            first++;
        while (end < count && moments[end].value - moments[i].value < tolerance)
            end++;
        moments[i].first = first;
        moments[i].partners = end - first;
        pairs += end - first;
    }
    return pairs;
}

TABULATE(recurrenceplot)
{
    RecurrenceMoment *moments = calloc(RECURRENCE_MOST, sizeof *moments);
    if (!moments) {
        table_fail(table, "out of memory");
        return;
    }
    int steps = (int)r_clamp(r_abs(p->Density), 1, RECURRENCE_MOST), count = 0;
    for (int i = 0; i < steps && p->tolerance > 0; i++) {
        RecurrenceMoment moment = {.time = (double)i / steps};
        moment.value = recurrenceplot_signal(p, moment.time);
        if (__builtin_isfinite(moment.value))
            moments[count++] = moment;
    }
    double pairs = recurrenceplot_pair_up(moments, count, p->tolerance), before = 0;
    p->coverage = pairs / r_square(steps);
    /* An empty plot is the origin. */
    if (count == 0)
        moments[count++] = (RecurrenceMoment){.time = 0.5};
    for (int i = 0; i < count; i++) {
        table_add(table, before / r_max(pairs, 1));
        table_add(table, moments[i].time - 0.5);
        table_add(table, moments[i].first);
        table_add(table, moments[i].partners);
        before += moments[i].partners;
    }
    free(moments);
}
#endif

/* JWildfire tries one pair a call, and repeats its last find after a miss, without colouring it. */

APPLY(recurrenceplot)
{
    const float *rows = TABLE_OF(p, w);
    int32_t last = (int32_t)p.table_size / RECURRENCE_WIDTH - 1, index = 0;
    real share = random01(w);
    for (int32_t stride = RECURRENCE_MOST / 2; stride > 0; stride /= 2) {
        int32_t probe = index + stride < last ? index + stride : last;
        index = row_number(figure_row(rows, probe, RECURRENCE_WIDTH), RECURRENCE_SHARE) <= share
                ? probe
                : index;
    }
    FigureRow row = figure_row(rows, index, RECURRENCE_WIDTH);
    int32_t partner = (int32_t)row_number(row, RECURRENCE_FIRST) +
                      figure_pick(w, (int32_t)row_number(row, RECURRENCE_PARTNERS));
    vec3 pair = planar(w, p.weight * row_number(row, RECURRENCE_PLACE),
                       p.weight *
                       row_number(figure_row(rows, partner, RECURRENCE_WIDTH), RECURRENCE_PLACE));

    discard_planar_sum(w, p.coverage == 0);
    vec3 place = plus(w->sum, pair);
    real color = p.dc == 1 ? repeating_color(R(0.5) * p.per_scale * place.x * place.y + p.offset)
                           : striped_color(place, p.cosine, p.sine, p.offset, p.per_scale);
    w->color = random01(w) < (r_abs(p.dc - R(1.5)) < 1 ? p.coverage : 0) ? color : w->color;
    return pair;
}
