/* An affine map as a triangle. Points are complex numbers here, which turn and scale by a product.
 */
#include "triangle.h"

#include <complex.h>
#include <math.h>

enum { COEFFICIENTS = 6 };
static const double SNAPS_A_UNIT = 20, SNAP_DEGREES = 15, DEGREE = M_PI / 180;

const Triangle UNIT_TRIANGLE = {.x = {1, 0}, .y = {0, 1}};

static double complex complex_of(cuflame_point point)
{
    return point.x + point.y * (double complex)I;
}

static cuflame_point point_of(double complex z)
{
    return (cuflame_point){creal(z), cimag(z)};
}

static Path coefficient_path(MapId map, int item)
{
    return xform_path(map.xform, path_format("%s.%d", map.is_post ? "post" : "coefs", item).text);
}

Triangle triangle_of(const cuflame_flame *flame, MapId map)
{
    double m[COEFFICIENTS];
    for (int i = 0; i < COEFFICIENTS; i++)
        m[i] = number_at(flame, coefficient_path(map, i));
    return (Triangle){{m[0], m[1]}, {m[2], m[3]}, {m[4], m[5]}};
}

bool document_set_triangle(Document *document, MapId map, Triangle triangle, cuflame_error *error)
{
    const double m[COEFFICIENTS] = {triangle.x.x, triangle.x.y,      triangle.y.x,
                                    triangle.y.y, triangle.origin.x, triangle.origin.y};
    PathValue numbers[COEFFICIENTS];
    for (int i = 0; i < COEFFICIENTS; i++)
        numbers[i] = (PathValue){coefficient_path(map, i), m[i] + 0.0};
    return document_set(document, numbers, COEFFICIENTS, error);
}

cuflame_point triangle_at(Triangle triangle, double x, double y)
{
    return point_of(complex_of(triangle.origin) + x * complex_of(triangle.x) +
                    y * complex_of(triangle.y));
}

/* A linear map is the sum of a turn and a reflection, whose sizes add along one axis and cancel
 * along the other. */
void triangle_singular_values(Triangle triangle, double values[2])
{
    double turn = hypot(triangle.x.x + triangle.y.y, triangle.x.y - triangle.y.x) / 2;
    double reflection = hypot(triangle.x.x - triangle.y.y, triangle.x.y + triangle.y.x) / 2;
    values[0] = turn + reflection;
    values[1] = fabs(turn - reflection);
}

static Triangle multiplied(Triangle triangle, double complex factor)
{
    triangle.x = point_of(complex_of(triangle.x) * factor);
    triangle.y = point_of(complex_of(triangle.y) * factor);
    return triangle;
}

/* A quarter turn is exact, so that it leaves no 6e-17 in a file. */
Triangle triangle_turned(Triangle triangle, double degrees)
{
    cuflame_point unit = {cos(degrees * DEGREE), sin(degrees * DEGREE)};
    if (fmod(degrees, 90) == 0)
        unit = (cuflame_point){round(unit.x), round(unit.y)};
    return multiplied(triangle, complex_of(unit));
}

Triangle triangle_scaled(Triangle triangle, double across, double down)
{
    triangle.x = (cuflame_point){across * triangle.x.x, down * triangle.x.y};
    triangle.y = (cuflame_point){across * triangle.y.x, down * triangle.y.y};
    return triangle;
}

static double snapped(double value, bool snaps)
{
    return snaps ? round(value * SNAPS_A_UNIT) / SNAPS_A_UNIT : value;
}

static cuflame_point shifted(cuflame_point point, cuflame_point from, cuflame_point to, bool snaps)
{
    return (cuflame_point){snapped(point.x + (to.x - from.x), snaps),
                           snapped(point.y + (to.y - from.y), snaps)};
}

Triangle triangle_dragged(Triangle start, Grip grip, cuflame_point from, cuflame_point to,
                          bool snaps)
{
    double complex origin = complex_of(start.origin), arm = complex_of(from) - origin;
    double complex ratio = arm == 0 ? 1 : (complex_of(to) - origin) / arm;
    double degrees = carg(ratio) / DEGREE;
    if (grip == GRIP_TURN)
        return triangle_turned(start,
                               snaps ? round(degrees / SNAP_DEGREES) * SNAP_DEGREES : degrees);
    if (grip == GRIP_SCALE) /* never to a point, which no grip could open again */
        return multiplied(start, fmax(snapped(cabs(ratio), snaps), 1 / SNAPS_A_UNIT));
    cuflame_point *moved = grip == GRIP_X ? &start.x : grip == GRIP_Y ? &start.y : &start.origin;
    *moved = shifted(*moved, from, to, snaps);
    return start;
}
