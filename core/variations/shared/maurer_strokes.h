/* The ways in which maurer_lines joins two points of its curve. */
#pragma once

#include "variations/shared/figure.h"
#include "variations/shared/maurer_curves.h"

/* The render modes. Any other is a straight line. Where there are three more, the neighbouring
 * points have x and y swapped, are swapped with each other, or both. */
enum {
    MAURER_CIRCLES = 2,
    MAURER_ELLIPSES,
    MAURER_WAVES,
    MAURER_BEZIER,
    MAURER_CARDINAL_SWAPPED, /* 6 to 8 */
    MAURER_SEQUIN = 9,
    MAURER_HERMITE,
    MAURER_CARDINAL,
    MAURER_CATMULL_ROM,
    MAURER_UNEVEN_CATMULL_ROM,
    MAURER_CHORDAL,
    MAURER_CENTRIPETAL,
    MAURER_KOCHANEK_BARTELS,
    MAURER_ACCIDENT,                      /* 17 to 21: Hermite's, with wrong tangents */
    MAURER_KOCHANEK_BARTELS_SWAPPED = 22, /* 22 to 24 */
    MAURER_TRUE_HERMITE = 25,
};

/* The render submodes. From 1 to 12 they come in fours: plain, mirrored in the chord, both, and
 * mirrored on every other chord. */
enum {
    MAURER_STROKE = 1,
    MAURER_FILL_TO_CHORD = 5,
    MAURER_FILL_TO_CURVE = 9,
    MAURER_CHORD_TO_CURVE = 13,
    MAURER_CHORD_TO_SWAPPED_CURVE,
    MAURER_UPRIGHT,
    MAURER_UPRIGHT_BOTH = 17,
};

/* The tangent submodes. From 1 to 8 they are the bits, plus 1, for: of unit length, not scaled by
 * the step, and turned to the normal. */
enum {
    MAURER_TURNED_TANGENT = 9,
    MAURER_TANGENT_BY_ANGLE,
    MAURER_TANGENT_BY_STEPS,
    MAURER_STRETCHED_TANGENT
};

typedef struct {
    int32_t mode, submode, tangent_mode;
    real first, second, third; /* the render modifiers */
} MaurerStyle;

typedef struct {
    MaurerCurve curve;
    real index, angle, step; /* it runs from `angle` to `angle + step` */
    vec3 before, from, to, after;
    vec3 on_curve; /* somewhere between its ends */
} MaurerChord;

typedef struct {
    vec3 place;
    real along; /* a distance from the chord's start, which each mode measures in its own way */
} MaurerMark;

KERNEL_FUNCTION real maurer_length(const MaurerChord *chord)
{
    return radius_of(minus(chord->to, chord->from));
}

KERNEL_FUNCTION vec3 maurer_swapped(vec3 v)
{
    return xyz(v.y, v.x, 0);
}

KERNEL_FUNCTION bool maurer_among(int32_t mode, int32_t first, int32_t count)
{
    return mode >= first && mode < first + count;
}

KERNEL_FUNCTION bool maurer_takes_velocities(int32_t mode)
{
    return mode == MAURER_HERMITE || mode == MAURER_TRUE_HERMITE ||
           maurer_among(mode, MAURER_ACCIDENT, 5);
}

KERNEL_FUNCTION bool maurer_takes_neighbors(int32_t mode)
{
    return mode > MAURER_BEZIER && mode < MAURER_TRUE_HERMITE && !maurer_takes_velocities(mode);
}

/* ---- Cubic splines: each gives the tangent at the end 0 or 1 of the chord ---- */

KERNEL_FUNCTION vec3 maurer_tangent_of_velocity(const MaurerChord *chord, MaurerStyle style,
                                                int32_t end)
{
    bool is_true = style.mode == MAURER_TRUE_HERMITE;
    int32_t accident = style.mode - MAURER_ACCIDENT, how = is_true ? 0 : style.tangent_mode;
    int32_t bits = maurer_among(how, 1, 8) ? how - 1 : 0, taken = accident == 4 ? 1 - end : end;
    real unit = how == MAURER_TANGENT_BY_ANGLE   ? PI / 180
                : how == MAURER_TANGENT_BY_STEPS ? chord->step
                                                 : 0;
    real t = chord->angle + (taken ? chord->step + unit * style.second : -unit * style.second);
    vec3 tangent = maurer_velocity(chord->curve, t, maurer_among(accident, 0, 5) ? 0 : 1);
    tangent.x *= accident == 1 || accident == 3 ? -1 : 1;
    tangent.y *= accident == 2 || accident == 3 ? -1 : 1;
    if (bits & 4 || how == MAURER_TURNED_TANGENT) {
        /* JWildfire turns it as though it were a point, about the chord's end. */
        vec3 pivot = end ? chord->to : chord->from;
        real degrees = bits & 4 ? -90 : end ? style.third : style.second;
        tangent = plus(pivot, turned(minus(tangent, pivot), degrees * (PI / 180)));
    }
    if (how == MAURER_STRETCHED_TANGENT)
        tangent = xyz(tangent.x * style.second, tangent.y * style.third, 0);
    real size = (is_true ? 1 : 1 - style.first) * (bits & 2 ? 1 : chord->step);
    return scaled(tangent, bits & 1 ? size / radius_of(tangent) : size);
}

/* Catmull and Rom's, with knots spaced by a power of the chords' lengths. */
KERNEL_FUNCTION vec3 maurer_tangent_by_knots(const MaurerChord *chord, MaurerStyle style,
                                             int32_t end)
{
    real power = style.mode == MAURER_CHORDAL       ? 1
                 : style.mode == MAURER_CENTRIPETAL ? R(0.5)
                                                    : style.second;
    vec3 own = minus(chord->to, chord->from);
    vec3 other = end ? minus(chord->after, chord->to) : minus(chord->from, chord->before);
    real ratio = r_pow(norm2(own) / norm2(other), power / 2);
    return scaled(plus(own, scaled(other, ratio * ratio)), (1 - style.first) / (1 + ratio));
}

/* Kochanek and Bartels', of which the cardinal spline has only the tension. */
KERNEL_FUNCTION vec3 maurer_tangent_by_tension(const MaurerChord *chord, MaurerStyle style,
                                               int32_t end)
{
    int32_t swaps = style.mode < MAURER_SEQUIN ? style.mode - MAURER_CARDINAL_SWAPPED + 1
                                               : style.mode - MAURER_KOCHANEK_BARTELS_SWAPPED + 1;
    vec3 neighbor = (swaps >= 2) != (end == 1) ? chord->after : chord->before;
    neighbor = swaps == 1 || swaps == 3 ? maurer_swapped(neighbor) : neighbor;
    vec3 other = end ? minus(neighbor, chord->to) : minus(chord->from, neighbor);
    bool is_cardinal = style.mode < MAURER_KOCHANEK_BARTELS;
    real tension = style.mode == MAURER_CATMULL_ROM ? 0 : style.first;
    real continuity = is_cardinal ? 0 : style.second, bias = is_cardinal ? 0
                                                             : end       ? -style.third
                                                                         : style.third;
    vec3 own = scaled(minus(chord->to, chord->from), (1 - bias) * (1 - continuity));
    return scaled(plus(own, scaled(other, (1 + bias) * (1 + continuity))), (1 - tension) / 2);
}

KERNEL_FUNCTION vec3 maurer_on_spline(const MaurerChord *chord, MaurerStyle style, real share)
{
    vec3 point = figure_between(chord->from, chord->to, share * share * (3 - 2 * share));
    for (int32_t end = 0; end < 2; end++) {
        vec3 tangent = maurer_takes_velocities(style.mode)
                       ? maurer_tangent_of_velocity(chord, style, end)
                       : maurer_among(style.mode, MAURER_UNEVEN_CATMULL_ROM, 3)
                         ? maurer_tangent_by_knots(chord, style, end)
                         : maurer_tangent_by_tension(chord, style, end);
        point = plus(point, scaled(tangent, share * (1 - share) * ((real)(1 - end) - share)));
    }
    return point;
}

/* ---- The other modes ---- */

/* From 0 to pi. */
KERNEL_FUNCTION real maurer_angle_between(vec3 a, vec3 b)
{
    return r_abs(r_atan2(a.x * b.y - a.y * b.x, a.x * b.x + a.y * b.y));
}

/* Carlo Sequin's blend of the circles through each neighbour and the chord's ends. */
KERNEL_FUNCTION vec3 maurer_on_sequin(const MaurerChord *chord, real share)
{
    real first = maurer_angle_between(minus(chord->from, chord->before),
                                      minus(chord->to, chord->before));
    real last = maurer_angle_between(minus(chord->after, chord->from),
                                     minus(chord->after, chord->to));
    real bend = r_lerp(first, last, r_square(r_sin(share * (PI / 2))));
    vec3 offset = scaled(minus(chord->to, chord->from), r_sin(share * bend) / r_sin(bend));
    return plus(chord->from, turned(offset, (share - 1) * bend));
}

KERNEL_FUNCTION vec3 maurer_on_bezier(const MaurerChord *chord, MaurerStyle style, real share)
{
    vec3 control = turned(scaled(plus(chord->from, chord->to), (1 - style.first) / 2),
                          -TAU * style.second);
    return figure_between(figure_between(chord->from, control, share),
                          figure_between(control, chord->to, share), share);
}

/* Where a mode needs velocities that the curve lacks, it gives the input `v`. */
KERNEL_FUNCTION MaurerMark maurer_stroke(const MaurerChord *chord, MaurerStyle style, real share,
                                         vec3 v, Walker *w)
{
    real length = maurer_length(chord), half = length / 2;
    vec3 ahead = length > 0 ? scaled(minus(chord->to, chord->from), 1 / length) : xyz(1, 0, 0);
    vec3 left = xyz(-ahead.y, ahead.x, 0), round = polar(half, TAU * share, 0);
    vec3 middle = figure_between(chord->from, chord->to, R(0.5));
    bool upright = style.submode == MAURER_UPRIGHT, both = style.submode == MAURER_UPRIGHT_BOTH;
    MaurerMark mark = {figure_between(chord->from, chord->to, share), share * length};

    if (style.mode == MAURER_CIRCLES) {
        mark.place = plus(middle, upright ? xyz(round.x * ahead.x, round.x * ahead.y, round.y)
                                          : maurer_swapped(round));
        mark.along = radius_of(minus(mark.place, chord->from));
    } else if (style.mode == MAURER_ELLIPSES) {
        vec3 aside = scaled(upright ? xyz(0, 0, -1) : left, round.y * style.second / 2);
        mark.place = minus(minus(middle, scaled(ahead, round.x * style.first)), aside);
        mark.along = upright ? half - round.x * style.first : round.x;
    } else if (style.mode == MAURER_WAVES) {
        real wave = r_cos(PI * (2 * share - 1) * style.second) - r_cos(PI * style.second);
        vec3 aside = upright || both ? xyz(0, 0, both && random_bit(w) ? -1 : 1) : left;
        mark.place = plus(mark.place, scaled(aside, wave * style.first * length / 4));
    } else if (style.mode == MAURER_BEZIER) {
        vec3 point = maurer_on_bezier(chord, style, share), offset = minus(point, chord->from);
        vec3 raised = xyz(point.x, chord->from.y + offset.x * ahead.y / ahead.x, dot(offset, left));
        mark.place = upright ? xyz(mark.place.x, mark.place.y, point.y) : both ? raised : point;
    } else if (style.mode == MAURER_SEQUIN) {
        mark.place = maurer_on_sequin(chord, share);
    } else if (style.mode > MAURER_BEZIER && style.mode <= MAURER_TRUE_HERMITE) {
        bool needs_rose = style.mode == MAURER_HERMITE || style.mode == MAURER_TRUE_HERMITE;
        mark.place = needs_rose && chord->curve.kind != MAURER_ROSE
                     ? xyz(v.x, v.y, 0)
                     : maurer_on_spline(chord, style, share);
    }
    return mark;
}

/* Mirrors the stroke's point, and fills from it, as the submode says. */
KERNEL_FUNCTION vec3 maurer_filled(const MaurerChord *chord, int32_t submode, vec3 point,
                                   real share, Walker *w)
{
    if (submode <= MAURER_STROKE || submode >= MAURER_UPRIGHT)
        return point;
    vec3 span = minus(chord->to, chord->from), on_chord = plus(chord->from, scaled(span, share));
    int32_t mirroring = (submode - MAURER_STROKE) % 4;
    if (submode >= MAURER_CHORD_TO_CURVE) {
        point = on_chord;
    } else if (mirroring == 1 || (mirroring == 2 && random_bit(w)) ||
               (mirroring == 3 && r_is_odd(chord->index))) {
        vec3 foot = plus(chord->from,
                         scaled(span, dot(span, minus(point, chord->from)) / norm2(span)));
        point = minus(scaled(foot, 2), point);
    }
    vec3 target = submode < MAURER_FILL_TO_CHORD   ? point
                  : submode < MAURER_FILL_TO_CURVE ? on_chord
                                                   : chord->on_curve;
    return figure_between(point,
                          submode == MAURER_CHORD_TO_SWAPPED_CURVE ? maurer_swapped(target)
                                                                   : target,
                          random01(w));
}
