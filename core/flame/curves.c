#include "flame/curves.h"

#include "base/doubles.h"

static double slope_after(const Curve *curve, int point)
{
    return (curve->y[point + 1] - curve->y[point]) / (curve->x[point + 1] - curve->x[point]);
}

/* The second derivative at a point. Fractorium does not solve for a natural spline but estimates
 * it from the two neighbours, and its artists drew their curves by that. */
static double bend_at(const Curve *curve, int point)
{
    if (point == 0 || point == curve->count - 1)
        return 0;
    double span = curve->x[point + 1] - curve->x[point - 1];
    return 3 * (slope_after(curve, point) - slope_after(curve, point - 1)) / span;
}

/* Apophysis takes the level for the parameter of its rational cubic, so the handles' x has no say,
 * and a curve with its handles in the corners is an S. */
static double bezier_at(const Curve *curve, double t)
{
    const double u = 1 - t, basis[] = {u * u * u, 3 * t * u * u, 3 * t * t * u, t * t * t};
    double height = 0, total = 0;
    for (int i = 0; i < BEZIER_HANDLES; i++) {
        height += basis[i] * curve->weights[i] * curve->y[i];
        total += basis[i] * curve->weights[i];
    }
    return total != 0 ? clamp(height / total, 0, 1) : t;
}

/* A cubic between each two points, whose x must rise, and level beyond the first and the last. */
static double spline_at(const Curve *curve, double x)
{
    x = clamp(x, curve->x[0], curve->x[curve->count - 1]);
    int left = 0;
    while (x > curve->x[left + 1])
        left++;
    double width = curve->x[left + 1] - curve->x[left];
    double after = (x - curve->x[left]) / width, before = 1 - after;
    double sag = (1 + before) * bend_at(curve, left) + (1 + after) * bend_at(curve, left + 1);
    double chord = before * curve->y[left] + after * curve->y[left + 1];
    return clamp(chord - before * after * sag * width * width / 6, 0, 1);
}

double curve_at(const Curve *curve, double level)
{
    if (curve->is_bezier)
        return bezier_at(curve, level);
    return curve->count < 2 ? level : spline_at(curve, level);
}

void curves_tabulate(const Curve *curves, int channel, float *table, int count)
{
    for (int i = 0; i < count; i++) {
        double level = curve_at(&curves[CURVE_ALL], (double)i / (count - 1));
        table[i] = (float)curve_at(&curves[channel], level);
    }
}
