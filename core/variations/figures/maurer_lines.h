/* Maurer's roses: joins points that lie equal angles apart on a curve, and draws the chord that the
 * point's own angle picks. Measures of a chord may colour it, and filters hide it. The modes are
 * listed in the two headers below. By CozyG. */
#include "variations/shared/maurer_curves.h"
#include "variations/shared/maurer_strokes.h"
#include "variations/shared/stages.h"

/* clang-format off */
#define MAURER_BAND(n) \
    PARAM(filter##n##_mode, 1, WHOLE, TRUNCATED_BY_JWILDFIRE) \
    PARAM(filter##n##_measure, 1, WHOLE, TRUNCATED_BY_JWILDFIRE) \
    PARAM(filter##n##_low_threshold, 0) PARAM(filter##n##_high_threshold, 1)
#define MAURER_FILTER(n) \
    PARAM(filter##n##_operator, 0, WHOLE, TRUNCATED_BY_JWILDFIRE) MAURER_BAND(n)
/* clang-format on */

VARIATION(maurer_lines,
          PARAM(curve_mode, 3, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(a, 2) PARAM(b, 1) PARAM(c, 0)
          PARAM(d, 1) PARAM(theta_step_size, 71) PARAM(initial_theta, 0) PARAM(line_count, 360)
          PARAM(irrationalize, 0) PARAM(render_mode, 0, WHOLE, TRUNCATED_BY_JWILDFIRE)
          PARAM(render_submode, 0, WHOLE, TRUNCATED_BY_JWILDFIRE)
          PARAM(tangent_submode, 0, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(render_modifier1, 1)
          PARAM(render_modifier2, 1) PARAM(render_modifier3, 1)
          PARAM(cosets_mode, 0, WHOLE, TRUNCATED_BY_JWILDFIRE)
          PARAM(direct_color_measure, 1, WHOLE, TRUNCATED_BY_JWILDFIRE)
          PARAM(direct_color_gradient, 0, WHOLE, TRUNCATED_BY_JWILDFIRE)
          PARAM(direct_color_thresholding, 0, WHOLE, TRUNCATED_BY_JWILDFIRE)
          PARAM(color_low_threshold, 0.3) PARAM(color_high_threshold, 2)
          PARAM(number_of_filters, 0, WHOLE, TRUNCATED_BY_JWILDFIRE) MAURER_BAND(1) MAURER_FILTER(2)
          MAURER_FILTER(3) MAURER_FILTER(4) MAURER_FILTER(5) MAURER_FILTER(6)
          PARAM(randomize, 0, WHOLE, TRUNCATED_BY_JWILDFIRE)
          PARAM(diff_mode, 0, WHOLE, TRUNCATED_BY_JWILDFIRE)
          PARAM(meta_mode, 0, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(meta_min_step, 30)
          PARAM(meta_max_step, 45) PARAM(meta_step_diff, 1) PARAM(show_points, 0)
          PARAM(show_curve, 0) PARAM(line_thickness, 0.1) PARAM(point_thickness, 1)
          PARAM(curve_thickness, 0.5) PARAM(e, 1) PARAM(f, 1) PARAM(g, 1) PARAM(h, 1)
          DERIVED(step, start, chords, cosets, coset_angle, meta_steps) TABLE TRAIT(COLORS)
          TRAIT(HIDES) TRAIT(PAINTS) TRAIT(OF_JWILDFIRE))

/* What a meta mode picks anew for each point. Those between are the curve's a to f. */
enum {
    MAURER_META_STEP = 1,
    MAURER_META_A,
    MAURER_META_START = 8,
    MAURER_META_A_AND_B,
    MAURER_META_MODIFIERS
};

enum {
    MAURER_LENGTH = 1,
    MAURER_SLOPE,
    MAURER_SUBTENDED,
    MAURER_META_INDEX,
    MAURER_HEIGHT,
    MAURER_UNSIGNED_HEIGHT,
    MAURER_FROM_START,
    MAURER_FROM_MIDDLE,
    MAURER_FROM_END,
    MAURER_SPEED,
    MAURER_TURNS,
};

/* A row of the table is a band of a measure: the first for the colour, then the filters. Its limits
 * are multiplied by the chord's length if it is relative. A filter's logic has the bit
 * 2 * passed + within set where the point passes on. */
enum { MAURER_MEASURE, MAURER_LOW, MAURER_HIGH, MAURER_RELATIVE, MAURER_LOGIC, MAURER_WIDTH };

KERNEL_FUNCTION MaurerCurve maurer_lines_curve(params_maurer_lines p)
{
    MaurerCurve curve = {r_to_int(p.curve_mode), p.a, p.b, p.c, p.d, p.e, p.f, p.g, p.h};
    return curve;
}

PREPARE(maurer_lines)
{
    p->irrationalize *= R(0.01) * r_exp(R(1));
    p->step = (TAU * p->theta_step_size + p->irrationalize) / 360;
    p->start = TAU * p->initial_theta / 360;
    p->chords = p->line_count;
    p->meta_steps = r_trunc((p->meta_max_step - p->meta_min_step) / p->meta_step_diff);
    if (p->cosets_mode == 0)
        return;
    /* A step that shares a divisor with the count misses some points, so it starts from several. */
    real turns = p->cosets_mode == 1 ? 1 : maurer_turns_to_close(maurer_lines_curve(*p));
    real stride = r_floor(p->theta_step_size);
    real count = r_trunc(r_floor(p->line_count) * (p->cosets_mode == 3 ? turns : 1));
    p->cosets = maurer_common_divisor(stride, count);
    p->coset_angle = TAU * turns / count;
    p->step = stride * p->coset_angle;
    p->start = 0;
    p->chords = r_abs(count) / p->cosets;
}

/* The parameters for one point, in the meta mode's step of this index. */
KERNEL_FUNCTION params_maurer_lines maurer_lines_varied(params_maurer_lines p, real index,
                                                        Walker *w)
{
    int32_t meta = r_to_int(p.meta_mode);
    real rise = index * p.meta_step_diff, value = p.meta_min_step + rise;
    p.start += p.coset_angle * random_below(w, p.cosets);
    p.start = meta == MAURER_META_START ? value * (PI / 180) : p.start;
    p.step = meta == MAURER_META_STEP ? (value + p.irrationalize) * (PI / 180) : p.step;
    p.chords = meta == MAURER_META_STEP ? p.line_count : p.chords;
    p.a = meta == MAURER_META_A || meta == MAURER_META_A_AND_B ? value : p.a;
    p.b = meta == MAURER_META_A + 1 ? value : meta == MAURER_META_A_AND_B ? p.b + rise : p.b;
    p.c = meta == MAURER_META_A + 2 ? value : p.c;
    p.d = meta == MAURER_META_A + 3 ? value : p.d;
    p.e = meta == MAURER_META_A + 4 ? value : p.e;
    p.f = meta == MAURER_META_A + 5 ? value : p.f;
    p.render_modifier1 = meta == MAURER_META_MODIFIERS ? value : p.render_modifier1;
    p.render_modifier2 = meta == MAURER_META_MODIFIERS + 1 ? value : p.render_modifier2;
    p.render_modifier3 = meta == MAURER_META_MODIFIERS + 2 ? value : p.render_modifier3;
    return p;
}

/* The chord that passes over `steps`. One loop finds its points, so that the curves are compiled
 * once. */
KERNEL_FUNCTION MaurerChord maurer_lines_chord(params_maurer_lines p, real steps)
{
    vec3 none = xyz(0, 0, 0);
    MaurerChord chord = {maurer_lines_curve(p),
                         r_floor(steps),
                         p.start + r_floor(steps) * p.step,
                         p.step,
                         none,
                         none,
                         none,
                         none,
                         none};
    int32_t count = maurer_takes_neighbors(r_to_int(p.render_mode)) ? 5
                    : r_abs(p.render_submode) + p.show_curve > 0    ? 3
                                                                    : 2;
    for (int32_t i = 0; i < count; i++) {
        real ahead = i < 2 ? (real)i : i == 3 ? -1 : 2;
        vec3 point = maurer_point(chord.curve,
                                  i == 2 ? steps * p.step : chord.angle + ahead * p.step);
        chord.from = i == 0 ? point : chord.from;
        chord.to = i == 1 ? point : chord.to;
        chord.on_curve = i == 2 ? point : chord.on_curve;
        chord.before = i == 3 ? point : chord.before;
        chord.after = point;
    }
    return chord;
}

KERNEL_FUNCTION real maurer_lines_measure(int32_t measure, const MaurerChord *chord,
                                          MaurerMark mark, real meta_index)
{
    real length = maurer_length(chord);
    switch (measure) {
    case MAURER_SLOPE:
        return r_abs(r_abs(angle_of(minus(chord->to, chord->from))) * (2 / PI) - 1);
    case MAURER_SUBTENDED:
        return maurer_angle_between(chord->from, chord->to);
    case MAURER_META_INDEX:
        return meta_index;
    case MAURER_HEIGHT:
        return mark.place.z + length / 2;
    case MAURER_UNSIGNED_HEIGHT:
        return 2 * r_abs(mark.place.z);
    case MAURER_FROM_START:
        return mark.along;
    case MAURER_FROM_MIDDLE:
        return r_abs(mark.along - length / 2);
    case MAURER_FROM_END:
        return r_min(mark.along, length - mark.along);
    case MAURER_SPEED:
        return chord->curve.kind == MAURER_ROSE
               ? radius_of(maurer_velocity(chord->curve, chord->angle, 1))
               : 0;
    case MAURER_TURNS:
        return chord->angle / TAU;
    default:
        return length;
    }
}

#ifdef TABULATING
#include "variations/figures/host/sketch.h"

enum { MAURER_SAMPLES = 4000, MAURER_MOST_FILTERS = 6 };

typedef struct {
    double logic, mode, measure, low, high;
} MaurerFilter;

static int maurer_lines_order(const void *first, const void *second)
{
    double a = *(const double *)first, b = *(const double *)second;
    return (a > b) - (a < b);
}

/* The measure of random chords, in order. Heights are held against lengths. */
static void maurer_lines_sample(params_maurer_lines p, int measure, double values[MAURER_SAMPLES])
{
    Walker w = {.random = random_stream(1, 0)};
    for (int i = 0; i < MAURER_SAMPLES; i++) {
        params_maurer_lines varied = maurer_lines_varied(p, r_trunc(p.meta_steps * random01(&w)),
                                                         &w);
        varied.start = varied.chords * varied.step * random01(&w);
        MaurerChord chord = maurer_lines_chord(varied, 0);
        /* JWildfire's sample has the velocity in place of the chord's start. */
        if (measure == MAURER_SUBTENDED && chord.curve.kind == MAURER_ROSE)
            chord.from = maurer_velocity(chord.curve, chord.angle, 1);
        bool is_height = measure == MAURER_HEIGHT || measure == MAURER_UNSIGNED_HEIGHT;
        double value = maurer_lines_measure(is_height ? MAURER_LENGTH : measure, &chord,
                                            (MaurerMark){.along = 0}, 0);
        values[i] = r_min(value, 1e30);
    }
    qsort(values, MAURER_SAMPLES, sizeof *values, maurer_lines_order);
}

/* Limits that are shares are of the chord's length or half of it, or else of all chords. */
static void maurer_lines_add_band(Table *table, params_maurer_lines p, MaurerFilter band,
                                  bool in_shares)
{
    int measure = r_to_int(band.measure);
    bool relative = in_shares && maurer_among(measure, MAURER_FROM_START, 3);
    if (relative && measure != MAURER_FROM_START) {
        band.low /= 2;
        band.high /= 2;
    } else if (in_shares && !relative) {
        double values[MAURER_SAMPLES];
        maurer_lines_sample(p, measure, values);
        band.low = values[band.low > 0 && band.low < 1 ? (int)(band.low * MAURER_SAMPLES) : 0];
        band.high = values[band.high > 0 && band.high < 1 ? (int)(band.high * MAURER_SAMPLES)
                                                          : MAURER_SAMPLES - 1];
    }
    /* Where all chords measure the same, as on a circle, rounding would pick the side of a limit.
     */
    if (in_shares && !relative && r_abs(band.high - band.low) < 1e-9)
        band.low = band.high = band.low - 1e-4;
    SKETCH_ROW(table, measure, band.low, band.high, relative, band.logic);
}

/* The modes pass (1) or stop (2) a band of values, or likewise one of shares (3, 4). The operators
 * are and, or, either, only the earlier ones, and only this. */
static void maurer_lines_add_filter(Table *table, params_maurer_lines p, MaurerFilter filter,
                                    bool is_first)
{
    static const int OPERATORS[] = {0x8, 0xe, 0x6, 0x4, 0x2};
    int logic = is_first ? 0xa
                         : OPERATORS[filter.logic >= 0 && filter.logic < 5 ? (int)filter.logic : 0];
    filter.logic = filter.mode == 2 || filter.mode == 4 ? (logic & 0x5) << 1 | (logic & 0xa) >> 1
                                                        : logic;
    if (filter.measure == MAURER_META_INDEX || filter.measure >= MAURER_SPEED)
        filter.measure = MAURER_LENGTH;
    maurer_lines_add_band(table, p, filter, filter.mode == 3 || filter.mode == 4);
}

#define MAURER_GIVEN(n)                                                        \
    p->filter##n##_mode, p->filter##n##_measure, p->filter##n##_low_threshold, \
    p->filter##n##_high_threshold

TABULATE(maurer_lines)
{
    p->direct_color_gradient = p->direct_color_measure == 0 ? 0 : p->direct_color_gradient;
    MaurerFilter color = {0, 0, p->direct_color_measure, p->color_low_threshold,
                          p->color_high_threshold};
    bool in_shares = p->direct_color_gradient != 0 && p->direct_color_thresholding == 0;
    if (color.measure == MAURER_META_INDEX && p->meta_mode == 0)
        color.measure = MAURER_LENGTH;
    if (color.measure == MAURER_META_INDEX)
        SKETCH_ROW(table, color.measure, 0, p->meta_steps, false, 0);
    else
        maurer_lines_add_band(table, *p, color, in_shares);

    const MaurerFilter filters[MAURER_MOST_FILTERS] = {{0, MAURER_GIVEN(1)},
                                                       {p->filter2_operator, MAURER_GIVEN(2)},
                                                       {p->filter3_operator, MAURER_GIVEN(3)},
                                                       {p->filter4_operator, MAURER_GIVEN(4)},
                                                       {p->filter5_operator, MAURER_GIVEN(5)},
                                                       {p->filter6_operator, MAURER_GIVEN(6)}};
    if (sketch_within(table, "number_of_filters", r_max(p->number_of_filters, 0), 0,
                      MAURER_MOST_FILTERS))
        for (int i = 0; i < p->number_of_filters; i++)
            if (filters[i].mode != 0)
                maurer_lines_add_filter(table, *p, filters[i], i == 0);
}
#endif

/* On the stroke, or by chance on a dot at one of its ends or on the curve itself. */
KERNEL_FUNCTION MaurerMark maurer_lines_mark(params_maurer_lines p, const MaurerChord *chord,
                                             vec3 v, Walker *w)
{
    real choice = random01(w);
    real share = random01(w);
    MaurerMark mark = {chord->on_curve, 0};
    real pen = p.curve_thickness;
    if (choice < p.show_points) {
        vec3 end = random01(w) < p.show_points / 2 ? chord->from : chord->to;
        mark.place = plus(end, random_on_circle(w, R(0.01) * p.point_thickness * share, 0));
        pen = 0;
    } else if (choice >= p.show_points + p.show_curve) {
        MaurerStyle style = {r_to_int(p.render_mode),     r_to_int(p.render_submode),
                             r_to_int(p.tangent_submode), p.render_modifier1,
                             p.render_modifier2,          p.render_modifier3};
        mark = maurer_stroke(chord, style, share, v, w);
        mark.place = maurer_filled(chord, style.submode, mark.place, share, w);
        pen = p.line_thickness;
    }
    mark.place = plus(mark.place, scaled(random_in_square(w), R(0.01) * pen));
    return mark;
}

/* The gradients: the palette cut off (1) or repeated (2), green to red, blue to red, green to blue.
 */
KERNEL_FUNCTION void maurer_lines_color(Walker *w, real gradient, real value, real low, real high)
{
    real share = (value - r_min(low, high)) / r_abs(high - low);
    real held = value >= r_max(low, high) ? 1 : r_clamp(share, 0, 1), up = 255 * held,
         down = 255 - up;
    if (gradient == 1 || gradient == 2) {
        w->color = gradient == 1 || share == 1 ? held : r_max(r_fract(share), 0);
        w->marks &= ~(uint32_t)MARK_PAINTED;
    } else if (gradient >= 3 && gradient <= 5) {
        paint(w, gradient == 3   ? xyz(up, down, 0)
                 : gradient == 4 ? xyz(up, 0, down)
                                 : xyz(0, down, up));
    }
}

APPLY(maurer_lines)
{
    real meta_index = r_trunc(p.meta_steps * random01(w));
    p = maurer_lines_varied(p, meta_index, w);
    real turn = p.randomize >= 1 ? random01(w) : angle_of(v) / TAU;
    MaurerChord chord = maurer_lines_chord(p, turn * p.chords);
    MaurerMark mark = maurer_lines_mark(p, &chord, v, w);

    int32_t passes = 1;
    for (int32_t i = p.direct_color_gradient == 0; i < (int32_t)p.table_size / MAURER_WIDTH; i++) {
        FigureRow band = figure_row(TABLE_OF(p, w), i, MAURER_WIDTH);
        real value = maurer_lines_measure(r_to_int(row_number(band, MAURER_MEASURE)), &chord, mark,
                                          meta_index);
        real unit = row_number(band, MAURER_RELATIVE) != 0 ? maurer_length(&chord) : 1;
        real low = unit * row_number(band, MAURER_LOW), high = unit * row_number(band, MAURER_HIGH);
        if (i == 0)
            maurer_lines_color(w, p.direct_color_gradient, value, low, high);
        else
            passes = (int32_t)row_number(band, MAURER_LOGIC) >>
                     (2 * passes + (value >= low && value <= high)) &
                     1;
    }
    hide(w, !passes);
    if (p.diff_mode < 1)
        return scaled(mark.place, p.weight);
    discard_main_sum(w);
    return figure_between(v, mark.place, p.weight);
}
