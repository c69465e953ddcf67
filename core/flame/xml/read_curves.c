/* Reads tone curves, in Apophysis' form and in Fractorium's. */
#include "flame/xml/reading.h"

#include "base/doubles.h"
#include "flame/xml/field_text.h"

#include <stdlib.h>
#include <string.h>

/* Apophysis gives each curve as four points of x, y and a weight. */
enum { HANDLE_SIZE = 3, HANDLE_NUMBERS = CURVE_COUNT * BEZIER_HANDLES * HANDLE_SIZE };

/* Keeps the points in order of x, and of those at one x the first. */
static void add_point(Curve *curve, double x, double y)
{
    const double closest = 1e-9;
    int place = 0;
    while (place < curve->count && curve->x[place] < x - closest)
        place++;
    if (place < curve->count && curve->x[place] <= x + closest)
        return;
    size_t later = (size_t)(curve->count++ - place) * sizeof(double);
    memmove(&curve->x[place + 1], &curve->x[place], later);
    memmove(&curve->y[place + 1], &curve->y[place], later);
    curve->x[place] = x;
    curve->y[place] = y;
}

/* Fractorium draws a curve through the points, even if they are Apophysis' handles, and moves one
 * that rests on its corner of the square a quarter along the diagonal. */
static Curve curve_through(const double *numbers, int count, int stride)
{
    Curve curve = {0};
    for (const double *point = numbers; count-- > 0; point += stride) {
        double x = clamp(point[0], 0, 1), y = clamp(point[1], 0, 1);
        int before = curve.count;
        add_point(&curve, x, y);
        if (curve.count == before && x == y && (x == 0 || x == 1))
            add_point(&curve, 0.25 + x / 2, 0.25 + x / 2);
    }
    return curve;
}

static bool changes_nothing(const Curve *curve)
{
    for (int i = 0; i < curve->count; i++)
        if (curve->x[i] != curve->y[i])
            return false;
    return curve->count < 2 || (curve->x[0] == 0 && curve->x[curve->count - 1] == 1);
}

static Curve bezier_of(const double *numbers)
{
    Curve curve = {.count = BEZIER_HANDLES, .is_bezier = true};
    for (int i = 0; i < BEZIER_HANDLES; i++, numbers += HANDLE_SIZE) {
        curve.x[i] = numbers[0];
        curve.y[i] = numbers[1];
        curve.weights[i] = numbers[2];
    }
    return curve;
}

/* Apophysis applies all four curves as soon as a handle of any has left its corner. */
static bool handles_rest(const Curve *curve)
{
    for (int i = 0; i < BEZIER_HANDLES; i++) {
        double corner = i >= BEZIER_HANDLES / 2;
        if (curve->x[i] != corner || curve->y[i] != corner)
            return false;
    }
    return true;
}

static void read_handles(Element *element, bool as_beziers, Curve curves[CURVE_COUNT])
{
    double numbers[HANDLE_NUMBERS];
    Attribute *attribute = element_find(element, "curves");
    int count = attribute ? element_list(element, attribute, numbers, HANDLE_NUMBERS) : 0;
    for (size_t i = 0; count >= HANDLE_NUMBERS && i < CURVE_COUNT; i++) {
        const double *handles = numbers + i * BEZIER_HANDLES * HANDLE_SIZE;
        curves[i] =
            as_beziers ? bezier_of(handles) : curve_through(handles, BEZIER_HANDLES, HANDLE_SIZE);
    }
    if (count > 0 && count < HANDLE_NUMBERS)
        report_warning(element->report, element->line, "ignored curves, which has %d numbers of %d",
                       count, HANDLE_NUMBERS);
}

static void read_points(Element *element, const char *name, Curve *curve)
{
    double numbers[2 * CURVE_MAX_POINTS];
    Attribute *attribute = element_find(element, name);
    int count = attribute ? element_list(element, attribute, numbers, 2 * CURVE_MAX_POINTS) / 2 : 0;
    if (count > CURVE_MAX_POINTS)
        report_error(element->report, element->line, "%s is over the limit of %d points", name,
                     CURVE_MAX_POINTS);
    else if (count > 0)
        *curve = curve_through(numbers, count, 2);
}

/* Apophysis writes no points, so handles beside points are Fractorium's. We write points beside
 * handles only for Fractorium's sake. */
static bool has_beziers(const Dialect *dialect, const Element *element)
{
    bool has_points = false;
    for (int i = 0; i < CURVE_COUNT; i++)
        has_points |= element_find(element, CURVE_NAMES[i]) != NULL;
    return dialect->is_cuflame || (dialect->is_apophysis && !has_points);
}

/* Both return whether the curve is reason to apply the flame's. */
static bool finish_bezier(Element *element, const char *name, const Curve *curve)
{
    element_take(element, name);
    return !handles_rest(curve);
}

static bool finish_spline(Element *element, const char *name, Curve *curve)
{
    read_points(element, name, curve);
    if (changes_nothing(curve))
        curve->count = 0;
    return curve->count > 0;
}

void read_curves(Reading *reading, Element *element)
{
    Curve curves[CURVE_COUNT] = {0};
    bool has_effect = false;
    read_handles(element, has_beziers(reading->dialect, element), curves);
    for (int i = 0; i < CURVE_COUNT; i++)
        has_effect |= curves[i].is_bezier ? finish_bezier(element, CURVE_NAMES[i], &curves[i])
                                          : finish_spline(element, CURVE_NAMES[i], &curves[i]);
    if (!has_effect)
        return;
    reading->flame->curves = malloc(sizeof curves);
    if (reading->flame->curves)
        memcpy(reading->flame->curves, curves, sizeof curves);
    else
        report_out_of_memory(reading->report);
}
