/* A fresh point nears the attractor by a factor at each step. Under an ordinary camera flam3's few
 * steps are kept, since what is left of the approach is part of the picture that the artist saw.
 * Under a deep zoom it would show as stray dots, so there the factor is measured. */
#include "render/warm_up.h"

#include "probe/jacobian.h"
#include "program/histogram_shape.h"

#include <math.h>

enum {
    EARLY_CLIP_STEPS = 100, /* flam3's own figure when it clips early */
    MOST_STEPS = 20000,
    TRIAL_WALKERS = 64,
    TRIAL_STEPS = 64,
};

/* A zoom is deep if a fresh point may be this many views away. The picture's size plays no part. */
static const double DEEP = 8;

/* What may be left of the distance, in bins: little, as a final xform may magnify it. */
static const double LEFT_OVER = 0.01;

/* One orbit in a billion is slower than the mean by this many standard deviations. */
static const double DEVIATIONS = 6;

/* Of the log of the factor, for each step. */
typedef struct {
    double mean, variance;
} Rate;

/* Whole runs are compared, since xaos and the variations tie each step to those before. A step that
 * ignores its point has done all that is `needed`. */
static Rate measure_rate(Stepper *stepper, double needed)
{
    Position tangents[TRIAL_WALKERS] = {0};
    double runs[TRIAL_WALKERS] = {0};
    for (int step = 0; step < TRIAL_STEPS; step++) {
        Matrix3 jacobians[TRIAL_WALKERS];
        stepper_step(stepper);
        jacobians_of(stepper, &stepper->move, jacobians);
        for (int i = 0; i < TRIAL_WALKERS; i++) {
            double growth = tangent_advance(&tangents[i], &jacobians[i]);
            runs[i] += isnan(growth) ? 0 : fmax(growth, -needed);
        }
    }
    double mean = 0, variance = 0;
    for (int i = 0; i < TRIAL_WALKERS; i++)
        mean += runs[i] / TRIAL_WALKERS;
    for (int i = 0; i < TRIAL_WALKERS; i++)
        variance += (runs[i] - mean) * (runs[i] - mean) / TRIAL_WALKERS;
    return (Rate){mean / TRIAL_STEPS, variance / TRIAL_STEPS};
}

/* The n at which n * mean + DEVIATIONS * sqrt(n * variance) = -needed. */
static double steps_to_shrink(const Flame *flame, double needed)
{
    Stepper *stepper = stepper_new(flame, TRIAL_WALKERS, TRIAL_STEPS / 4, NULL);
    if (!stepper)
        return MOST_STEPS;
    Rate rate = measure_rate(stepper, needed);
    stepper_free(stepper);
    /* No wait helps a flame that does not contract. */
    if (rate.mean > -1e-6)
        return 0;
    double luck = DEVIATIONS * sqrt(rate.variance);
    double root = (luck + sqrt(luck * luck - 4 * rate.mean * needed)) / (-2 * rate.mean);
    return fmin(ceil(root * root), MOST_STEPS);
}

uint32_t warm_up_steps(const Flame *flame)
{
    const cuflame_camera *camera = &flame->camera;
    double steps = fmax(flame->warm_up, flame->tone.early_clip ? EARLY_CLIP_STEPS : 0);
    double distance = M_SQRT2 * flame->start_range + hypot(camera->center_x, camera->center_y);
    double view = fmax(camera->width, camera->height) / camera_bins_per_unit(camera, 1);
    if (distance > DEEP * view) {
        double bins = distance * camera_bins_per_unit(camera, flame->sampling.supersample);
        steps = fmax(steps, steps_to_shrink(flame, log(bins / LEFT_OVER)));
    }
    return (uint32_t)steps;
}
