#include "analysis/xform_stats.h"

#include "base/doubles.h"
#include "probe/jacobian.h"

#include <math.h>
#include <stdlib.h>

enum {
    SAMPLES = XFORM_STATS_WALKERS * XFORM_STATS_STEPS,
    ALIGNING_STEPS = 64, /* for a tangent to find the direction that grows fastest */
};

/* Turns whose mean vector is shorter than this have no direction in common. */
static const double LEAST_AGREEMENT = 0.1;

/* The share of the stretches that enter their mean as they are. */
static const double UNCAPPED = 0.99;

typedef struct {
    DeviceStats *stats;
    bool has_depth;
    uint32_t *xforms;   /* for each sample */
    Matrix3 *jacobians; /* likewise */
    Matrix3 *chosen;    /* those of one xform */
    Svd3 *svds;
} Study;

/* What one sample says of an xform, or NaN if nothing. */
typedef double Measure(const Svd3 *svd, int k);

static double log_stretch_of(const Svd3 *svd, int k)
{
    return svd->values[k] > 0 ? log(svd->values[k]) : (double)NAN;
}

/* Coordinate k of the x axis, after the map with its stretch taken out. */
static double turned_axis_of(const Svd3 *svd, int k)
{
    const Matrix3 *left = &svd->left, *right = &svd->right;
    return svd->values[0] > 0 ? left->at[0][k] * right->at[0][0] + left->at[1][k] * right->at[1][0]
                              : (double)NAN;
}

static double planar_determinant(const Matrix3 *m)
{
    return m->at[0][0] * m->at[1][1] - m->at[0][1] * m->at[1][0];
}

/* A map onto a line, as far as differences can tell, does not flip. */
static double flip_of(const Svd3 *svd, int k)
{
    return svd->values[k] > 1e-6 * svd->values[0] &&
           planar_determinant(&svd->left) * planar_determinant(&svd->right) < 0;
}

static double mean_of(const Study *study, size_t count, Measure *measure, int k)
{
    double *values = study->stats->values;
    size_t known = 0;
    for (size_t i = 0; i < count; i++) {
        values[known] = measure(&study->svds[i], k);
        if (!isnan(values[known]))
            known++;
    }
    return stats_mean(study->stats, values, known);
}

/* Near a pole the stretch has no mean, so the few largest count as the largest of the rest. */
static double mean_stretch(const Study *study, size_t count, int k)
{
    double *values = study->stats->values;
    for (size_t i = 0; i < count; i++)
        values[i] = study->svds[i].values[k];
    double ceiling = count > 0 ? stats_quantile(study->stats, values, count, UNCAPPED) : 0;
    for (size_t i = 0; i < count; i++)
        values[i] = fmin(values[i], ceiling);
    return stats_mean(study->stats, values, count);
}

static void measure_in_plane(const Study *study, size_t count, cuflame_xform_analysis *xform)
{
    for (size_t i = 0; i < count; i++)
        for (int k = 0; k < 3; k++)
            study->chosen[i].at[2][k] = study->chosen[i].at[k][2] = 0;
    stats_svds(study->stats, study->chosen, count, study->svds);
    for (int k = 0; k < 2; k++)
        xform->singular_values[k] = mean_stretch(study, count, k);
    xform->contraction =
        xform->singular_values[0] == 0 ? 0 : exp(mean_of(study, count, log_stretch_of, 0));
    xform->mirrored = mean_of(study, count, flip_of, 1);
    double x = mean_of(study, count, turned_axis_of, 0),
           y = mean_of(study, count, turned_axis_of, 1);
    xform->turn = hypot(x, y) >= LEAST_AGREEMENT ? to_degrees(atan2(y, x)) : (double)NAN;
}

static cuflame_xform_analysis measure_xform(const Study *study, uint32_t index)
{
    size_t taken = 0, count = 0;
    for (size_t i = 0; i < SAMPLES; i++) {
        taken += study->xforms[i] == index;
        if (study->xforms[i] == index && matrix_is_finite(&study->jacobians[i]))
            study->chosen[count++] = study->jacobians[i];
    }
    cuflame_xform_analysis xform = {.share = (double)taken / SAMPLES};
    size_t in_space = study->has_depth ? count : 0;
    stats_svds(study->stats, study->chosen, in_space, study->svds);
    for (int k = 0; k < 3; k++)
        xform.space_singular_values[k] = mean_stretch(study, in_space, k);
    measure_in_plane(study, count, &xform);
    return xform;
}

static void sample_steps(const Study *study, Stepper *stepper, bool of_final)
{
    Move final;
    const Move *move = of_final ? &final : &stepper->move;
    for (size_t first = 0; first < SAMPLES; first += XFORM_STATS_WALKERS) {
        stepper_step(stepper);
        if (of_final)
            stepper_try_final(stepper, &final);
        jacobians_of(stepper, move, study->jacobians + first);
        for (size_t i = 0; i < XFORM_STATS_WALKERS; i++)
            study->xforms[first + i] = move->xforms[i];
    }
}

static void find_exponent(const Study *study, cuflame_analysis *analysis)
{
    double *growths = study->stats->values;
    Position tangents[XFORM_STATS_WALKERS] = {0};
    size_t count = 0, forgetful = 0, first = (size_t)ALIGNING_STEPS * XFORM_STATS_WALKERS;
    for (size_t i = 0; i < SAMPLES; i++) {
        double growth = tangent_advance(&tangents[i % XFORM_STATS_WALKERS], &study->jacobians[i]);
        if (i >= first && isfinite(growth))
            growths[count++] = growth;
        if (isinf(growth))
            forgetful++;
    }
    analysis->lyapunov = stats_mean(study->stats, growths, count);
    analysis->forgetful = (double)forgetful / SAMPLES;
}

void measure_xforms(DeviceStats *stats, const Flame *flame, cuflame_analysis *analysis,
                    cuflame_xform_analysis *xforms)
{
    Study study = {.stats = stats};
    study.xforms = stats_allocate(stats, SAMPLES, sizeof(uint32_t));
    study.jacobians = stats_allocate(stats, SAMPLES, sizeof(Matrix3));
    study.chosen = stats_allocate(stats, SAMPLES, sizeof(Matrix3));
    study.svds = stats_allocate(stats, SAMPLES, sizeof(Svd3));
    Stepper *stepper = settled_stepper(stats, flame, XFORM_STATS_WALKERS);
    if (stepper) {
        study.has_depth = stepper->compiled.program.needs & NEEDS_Z;
        uint32_t count = (uint32_t)flame->xform_count;
        sample_steps(&study, stepper, false);
        find_exponent(&study, analysis);
        for (uint32_t i = 0; i < count; i++)
            xforms[i] = measure_xform(&study, i);
        if (flame->final) {
            sample_steps(&study, stepper, true);
            xforms[count] = measure_xform(&study, count);
            xforms[count].share = clamp(flame->final->opacity, 0, 1);
        }
    }
    stepper_free(stepper);
    free(study.xforms);
    free(study.jacobians);
    free(study.chosen);
    free(study.svds);
}
