/* For the variations that ignore the point and draw a figure. Its table is a list of rows of one
 * width, each a line, a triangle or the like, and every row is drawn as often, whatever its size.
 */
#pragma once

#include "variations/shared/scatter.h"

typedef struct {
    const float *numbers;
    int32_t start;
} FigureRow;

KERNEL_FUNCTION FigureRow figure_row(const float *numbers, int32_t index, int32_t width)
{
    FigureRow row = {numbers, index * width};
    return row;
}

/* From a whole random word, since a figure may have more rows than random01 can tell apart. */
KERNEL_FUNCTION int32_t figure_pick(Walker *w, int32_t count)
{
    return (int32_t)multiply_high(random_next(&w->random), (uint32_t)count);
}

/* The table must have a row. */
#define RANDOM_ROW(p, w, width) \
    figure_row(TABLE_OF(p, w), figure_pick(w, (int32_t)(p).table_size / (width)), width)

KERNEL_FUNCTION real row_number(FigureRow row, int32_t column)
{
    return (real)row.numbers[row.start + column];
}

KERNEL_FUNCTION vec3 row_xy(FigureRow row, int32_t column)
{
    return xyz(row_number(row, column), row_number(row, column + 1), 0);
}

KERNEL_FUNCTION vec3 row_xyz(FigureRow row, int32_t column)
{
    return xyz(row_number(row, column), row_number(row, column + 1), row_number(row, column + 2));
}

/* Three bytes in one number: see sketch_paint. */
KERNEL_FUNCTION vec3 figure_paint(real number)
{
    int32_t bytes = r_to_int(number);
    return xyz((real)(bytes >> 16), (real)(bytes >> 8 & 255), (real)(bytes & 255));
}

KERNEL_FUNCTION vec3 figure_result(const Walker *w, vec3 point, real size)
{
    return planar(w, size * point.x, size * point.y);
}

KERNEL_FUNCTION vec3 figure_between(vec3 from, vec3 to, real share)
{
    return plus(from, scaled(minus(to, from), share));
}

KERNEL_FUNCTION vec3 figure_in_triangle(Walker *w, vec3 a, vec3 b, vec3 c)
{
    real toward_base = r_sqrt(random01(w));
    return figure_between(a, figure_between(b, c, random01(w)), toward_base);
}

/* In a regular polygon with its corners on the unit circle, and a hole of that share of its size.
 * A side faces up until it is turned clockwise. The angles are those of nBlur, nearly even. */
KERNEL_FUNCTION vec3 figure_in_polygon(Walker *w, real sides, real hole, real turn)
{
    real half_slice = PI / sides, bend = R(6.5) * r_powr(sides, R(-1.3));
    real aside = -half_slice * r_atan(bend * random11(w)) / r_atan(bend);
    /* The draws are JWildfire's, the unused one too, so that single points can be compared. */
    real pick = random_below(w, 32767);
    random_advance(&w->random);
    real bearing = turn + aside + 2 * half_slice * (pick - sides * r_floor(pick / sides));
    real radius = r_lerp(hole, 1, r_sqrt(random01(w))) * r_cos(half_slice) / r_cos(aside);
    return xyz(radius * r_sin(bearing), radius * r_cos(bearing), 0);
}

/* The columns of a line. */
enum { STROKE_FROM = 0, STROKE_TO = 2, STROKE_COLOR = 4, STROKE_WIDTH };

/* Along the line, with a square pen of this side. */
KERNEL_FUNCTION vec3 figure_on_line(Walker *w, FigureRow line, real pen)
{
    vec3 point = figure_between(row_xy(line, STROKE_FROM), row_xy(line, STROKE_TO), random01(w));
    return plus(point, scaled(random_in_square(w), pen));
}

/* On the line or in a blur about its start, in the ratio of `lines` to `dots`; at the origin if
 * both are zero. The thicknesses are in hundredths. */
KERNEL_FUNCTION vec3 figure_on_line_or_dot(Walker *w, FigureRow line, real lines, real dots,
                                           real line_thickness, real dot_thickness)
{
    vec3 along = figure_on_line(w, line, R(0.01) * line_thickness);
    real radius = R(0.01) * dot_thickness * random01(w);
    vec3 about = plus(row_xy(line, STROKE_FROM), random_on_circle(w, radius, 0));
    bool on_line = random01(w) < lines / r_nonzero(lines + dots);
    return scaled(xyz(on_line ? along.x : about.x, on_line ? along.y : about.y, 0),
                  r_sign(r_abs(lines) + r_abs(dots)));
}

/* The whole of APPLY, for a figure of lines whose parameters have the usual names. */
#define LINES_AND_DOTS(p, w)                                                                       \
    figure_result(w,                                                                               \
                  figure_on_line_or_dot(w, RANDOM_ROW(p, w, STROKE_WIDTH), (p).show_lines,         \
                                        (p).show_points, (p).line_thickness, (p).point_thickness), \
                  (p).weight)

/* The columns of a cell of a crystal: its place, the direction it is nudged in, and its mass. */
enum { GRAIN_PLACE = 0, GRAIN_NUDGE = 2, GRAIN_MASS = 4, GRAIN_WIDTH };

KERNEL_FUNCTION vec3 figure_grain(FigureRow grain, real scale, real jitter)
{
    return plus(scaled(row_xy(grain, GRAIN_PLACE), scale),
                scaled(row_xy(grain, GRAIN_NUDGE), jitter));
}
