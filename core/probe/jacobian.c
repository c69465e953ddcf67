/* Derivatives by differences. A nudged probe keeps its random state, so it takes the same branch of
 * a variation that draws random numbers. */
#include "probe/jacobian.h"

#include <math.h>

/* The nudge, as a share of the distance from the origin, which counts as at least NEAREST. */
static const double NUDGE = 1e-6, NEAREST = 1e-2;

static double length_of(Position v)
{
    return sqrt(v.x * v.x + v.y * v.y + v.z * v.z);
}

/* Each walker's slope along an axis, toward the side that `sign` gives. */
static void find_slopes(const Stepper *stepper, const Move *move, int axis, double sign,
                        Position *slopes)
{
    Probe nudged[STEPPER_MAX];
    double nudges[STEPPER_MAX];
    for (size_t i = 0; i < stepper->size; i++) {
        Probe *probe = &nudged[i];
        *probe = move->from[i];
        double *coordinate = axis == 0 ? &probe->x : axis == 1 ? &probe->y : &probe->z;
        nudges[i] =
            sign * NUDGE * fmax(length_of((Position){probe->x, probe->y, probe->z}), NEAREST);
        *coordinate += nudges[i];
    }
    stepper_apply(stepper, move->xforms, nudged);
    bool has_depth = stepper->compiled.program.needs & NEEDS_Z;
    for (size_t i = 0; i < stepper->size; i++)
        slopes[i] = (Position){(nudged[i].x - move->to[i].x) / nudges[i],
                               (nudged[i].y - move->to[i].y) / nudges[i],
                               has_depth ? (nudged[i].z - move->to[i].z) / nudges[i] : 0};
}

/* Where the two sides disagree, the steeper one has crossed a jump. */
static Position reconcile(Position ahead, Position behind)
{
    double disagreement =
        length_of((Position){ahead.x - behind.x, ahead.y - behind.y, ahead.z - behind.z});
    if (disagreement <= 0.1 * length_of(ahead))
        return (Position){(ahead.x + behind.x) / 2, (ahead.y + behind.y) / 2,
                          (ahead.z + behind.z) / 2};
    return length_of(ahead) < length_of(behind) || isnan(length_of(behind)) ? ahead : behind;
}

void jacobians_of(const Stepper *stepper, const Move *move, Matrix3 *jacobians)
{
    for (size_t i = 0; i < stepper->size; i++)
        jacobians[i] = (Matrix3){.at[2][2] = probe_escaped(move->to[i]) ? (double)NAN : 0};
    int axes = stepper->compiled.program.needs & NEEDS_Z ? 3 : 2;
    for (int axis = 0; axis < axes; axis++) {
        Position ahead[STEPPER_MAX], behind[STEPPER_MAX];
        find_slopes(stepper, move, axis, 1, ahead);
        find_slopes(stepper, move, axis, -1, behind);
        for (size_t i = 0; i < stepper->size; i++) {
            Position slope = reconcile(ahead[i], behind[i]);
            jacobians[i].at[0][axis] += slope.x;
            jacobians[i].at[1][axis] += slope.y;
            jacobians[i].at[2][axis] += slope.z;
        }
    }
}

bool matrix_is_finite(const Matrix3 *matrix)
{
    for (int i = 0; i < 9; i++)
        if (!isfinite(matrix->at[i / 3][i % 3]))
            return false;
    return true;
}

double tangent_advance(Position *tangent, const Matrix3 *jacobian)
{
    /* In the plane, where all walkers start, and along no axis that an artist would pick. */
    const Position fresh = {0.6, 0.8, 0};
    Position v = length_of(*tangent) > 0 ? *tangent : fresh;
    double moved[3];
    for (int row = 0; row < 3; row++)
        moved[row] =
            jacobian->at[row][0] * v.x + jacobian->at[row][1] * v.y + jacobian->at[row][2] * v.z;
    double growth = length_of((Position){moved[0], moved[1], moved[2]});
    *tangent = isnormal(growth)
                   ? (Position){moved[0] / growth, moved[1] / growth, moved[2] / growth}
                   : fresh;
    return isfinite(growth) ? log(growth) : (double)NAN;
}
