#define REAL_IS_DOUBLE 1
#include "variations/figures/host/star_styles.h"

#include "kernel/java_random.h"
#include "variations/figures/host/sketch.h"

enum { UNSET = -1 };

static void draw_line(Table *table, Spot from, Spot to, double color)
{
    SKETCH_ROW(table, creal(from), cimag(from), creal(to), cimag(to), creal(to), cimag(to), color,
               1);
}

static double twice_area(const Spot *corners, int count)
{
    double sum = 0;
    for (int i = 0; i < count; i++)
        sum += spot_cross(corners[i], corners[(i + 1) % count]);
    return sum;
}

/* Whether the corner `tip` can be cut off a counter-clockwise polygon. */
static bool is_ear(const Spot *corners, int count, int tip)
{
    Spot a = corners[(tip + count - 1) % count], b = corners[tip], c = corners[(tip + 1) % count];
    bool is_clear = spot_cross(b - a, c - a) >= 1e-10;
    for (int i = 2; i < count - 1 && is_clear; i++) {
        Spot other = corners[(tip + i) % count];
        is_clear = fmin(fmin(spot_cross(b - a, other - a), spot_cross(c - b, other - b)),
                        spot_cross(a - c, other - c)) < -1e-12;
    }
    return is_clear;
}

/* Every triangle is drawn as often, so the order of the cuts shows. This one, of every other
 * corner, is JWildfire's. What is left of a polygon that crosses itself stays empty. */
static void fill_polygon(Table *table, Spot *corners, int count, double color)
{
    bool is_clockwise = twice_area(corners, count) <= 0;
    for (int i = 0; is_clockwise && i < count / 2; i++) {
        Spot kept = corners[i];
        corners[i] = corners[count - 1 - i];
        corners[count - 1 - i] = kept;
    }
    for (int tip = 0, misses = 0; count >= 3 && misses < count; tip = (tip + 1) % count) {
        if (!is_ear(corners, count, tip)) {
            misses++;
            continue;
        }
        Spot a = corners[(tip + count - 1) % count], b = corners[tip],
             c = corners[(tip + 1) % count];
        SKETCH_ROW(table, creal(a), cimag(a), creal(b), cimag(b), creal(c), cimag(c), color, 0);
        memmove(corners + tip, corners + tip + 1, (size_t)(--count - tip) * sizeof *corners);
        tip %= count;
        misses = 0;
    }
}

/* It spoils the corners. */
static void draw_polygon(Table *table, const StarPattern *pattern, Spot *corners, int count,
                         double color)
{
    if (pattern->is_filled)
        fill_polygon(table, corners, count, color);
    else
        for (int i = 0; i < count; i++)
            draw_line(table, corners[i], corners[(i + 1) % count], color);
}

/* From where two ends meet to where the facing borders of their bands do, if those reach 1 to each
 * side. The angle between them is taken counter-clockwise. */
static Spot mitre(const Network *lines, int from, int to)
{
    Spot direction = end_direction(lines, from);
    double half = (M_PI + carg(-end_direction(lines, to) / direction)) / 2;
    return sin(half) > SPOT_TOLERANCE ? direction * spot_xy(1 / tan(half), 1)
                                      : direction * spot_xy(0, 1);
}

/* The three corners with which a band closes: on the left as it leaves, in the middle, on the
 * right. This one joins all of its neighbours. */
static void close_band(const Network *lines, int end, double width, Spot corners[3])
{
    End about = lines->ends[end];
    Spot place = end_place(lines, end), left = width * mitre(lines, end, about.left);
    corners[0] = place + left;
    corners[1] = place;
    corners[2] = place + (about.degree > 2 ? width * mitre(lines, about.right, end) : -left);
}

static void close_woven_band(const Network *lines, int end, bool is_under,
                             const StarPattern *pattern, Spot corners[3])
{
    End about = lines->ends[end];
    Spot place = end_place(lines, end), shift = 0;
    close_band(lines, end, pattern->width, corners);
    if (about.degree == 1) {
        shift = -pattern->width * end_direction(lines, end);
    } else if (about.degree > 2 && is_under) {
        corners[1] += pattern->width * mitre(lines, about.right, about.left);
        shift = pattern->gap * end_direction(lines, end);
    } else if (about.degree > 2) {
        corners[0] = place + pattern->width * mitre(lines, end, lines->ends[about.left].left);
        corners[2] = 2 * place - corners[0];
    }
    for (int i = 0; i < 3; i++)
        corners[i] += shift;
}

/* Gives `first` the mark 1, and all that is connected with it the marks that follow if they
 * alternate along each segment and about each place. */
static void alternate_from(const Network *lines, int first, int *marks, int *pending)
{
    int count = 0;
    marks[pending[count++] = first] = 1;
    while (count > 0) {
        int end = pending[--count];
        const int next[] = {end ^ 1, lines->ends[end].left};
        for (int i = 0; i < 2; i++)
            if (marks[next[i]] == UNSET)
                marks[pending[count++] = next[i]] = !marks[end];
    }
}

/* A mark for each end, all UNSET, and after them the room that alternate_from needs. */
static int *new_marks(const Network *lines)
{
    int *marks = calloc(4 * (size_t)lines->count + 1, sizeof *marks);
    if (!marks)
        table_fail(lines->table, "out of memory for its table");
    for (int end = 0; marks && end < 2 * lines->count; end++)
        marks[end] = UNSET;
    return marks;
}

/* The two halves of a band, each as bright as it faces the light. */
static void draw_slopes(const Network *lines, int end, const Spot band[6],
                        const StarPattern *pattern)
{
    double facing = spot_cross(end_direction(lines, end), spot_at(1, M_PI / 4));
    draw_polygon(lines->table, pattern, (Spot[]){band[1], band[2], band[3], band[4]}, 4,
                 (1 + facing) / 2);
    draw_polygon(lines->table, pattern, (Spot[]){band[4], band[5], band[0], band[1]}, 4,
                 (1 - facing) / 2);
    draw_line(lines->table, band[1], band[4], 0);
}

static void draw_bands(const Network *lines, const StarPattern *pattern, StarStyle style)
{
    int *under = new_marks(lines);
    for (int end = 0; under && end < 2 * lines->count; end += 2) {
        /* Of the two weaves, the one whose first band is under at its left. JWildfire's choice
         * follows ties in its sorting: it changes with the motif, and often from run to run. */
        int leftmost = end + (creal(end_direction(lines, end)) < -SPOT_TOLERANCE);
        if (under[end] == UNSET)
            alternate_from(lines, leftmost, under, under + 2 * (size_t)lines->count);
        Spot band[6];
        for (int side = 0; side < 2; side++) {
            int closed = end + 1 - side;
            if (style == STAR_INTERLACED)
                close_woven_band(lines, closed, under[closed], pattern, &band[3 * (size_t)side]);
            else
                close_band(lines, closed, pattern->width, &band[3 * (size_t)side]);
        }
        if (style == STAR_EMBOSSED) {
            draw_slopes(lines, end, band, pattern);
        } else {
            draw_line(lines->table, band[2], band[3], 0);
            draw_line(lines->table, band[5], band[0], 0);
        }
        draw_polygon(lines->table, pattern, band, 6, 1);
    }
    free(under);
}

/* The faces in two colours, of the part of the pattern that reaches furthest to the left. The
 * marks of the ends about one face are alike, and differ from those across a segment. */
static void draw_faces(const Network *lines, const StarPattern *pattern)
{
    int *marks = new_marks(lines), outermost = UNSET;
    Spot *corners = calloc(2 * (size_t)lines->count + 1, sizeof *corners);
    if (!corners)
        table_fail(lines->table, "out of memory for its table");
    if (marks && corners) {
        alternate_from(lines, 0, marks, marks + 2 * (size_t)lines->count);
        outermost = marks[0];
    }
    for (int first = 0; outermost != UNSET && first < 2 * lines->count; first++) {
        int count = 0, mark = marks[first];
        for (int end = first; marks[end] != UNSET; end = end_onward(lines, end)) {
            corners[count++] = end_place(lines, end);
            marks[end] = UNSET;
        }
        if (twice_area(corners, count) > 0)
            draw_polygon(lines->table, pattern, corners, count, mark == outermost);
        else if (first == 0)
            outermost = !mark;
    }
    free(marks);
    free(corners);
}

static Spot tremble(JavaRandom *random)
{
    double x = java_unit(random) - 0.5;
    return 0.05 * spot_xy(x, java_unit(random) - 0.5);
}

/* Eight strokes for each line, each a little off the one before. */
static void draw_sketch(const Network *lines)
{
    JavaRandom random = java_random(279401);
    for (int i = 0; i < lines->count; i++) {
        Segment stroke = lines->segments[i];
        for (int k = 0; k < 8; k++) {
            stroke.from += tremble(&random);
            stroke.to += tremble(&random);
            draw_line(lines->table, stroke.from, stroke.to, java_unit(&random));
        }
    }
}

void star_style_draw(const Network *lines, const StarPattern *pattern)
{
    StarStyle style = (StarStyle)pattern->style;
    if (style == STAR_PLAIN)
        for (int i = 0; i < lines->count; i++)
            draw_line(lines->table, lines->segments[i].from, lines->segments[i].to, 0);
    else if (style == STAR_SKETCHED)
        draw_sketch(lines);
    else if (style == STAR_CHEQUERED)
        draw_faces(lines, pattern);
    else
        draw_bands(lines, pattern, style);
}
