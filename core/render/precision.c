/* A short trial. Each walker in double is shadowed by one in single, which takes the same steps.
 *
 * Left alone, the two would part in any chaotic flame, and still draw one picture. So a shadow that
 * keeps up is put back on its walker after every step. Only one that a single step has thrown off,
 * or that has stuck, runs on by itself, and what it plots until it rejoins is the loss. */
#include "render/precision.h"

#include "base/doubles.h"
#include "flame/layers.h"
#include "probe/stepper.h"
#include "program/histogram_shape.h"

#include <math.h>

enum { WALKERS = 32, USUAL_STEPS = 256, LONGEST_STEPS = 10000 };

/* Steps times their cost: a whole orbit of a plain flame, or a few steps of the slowest. */
static const double MOST_WORK = 50000;

/* Where coordinates dive toward zero, a rare dive may end in an underflow that strands the point
 * for the rest of its orbit. So below this size the trial grows, to twice its length for every
 * DECADES_TO_DOUBLE. */
static const double DIVE = 1e-5, DECADES_TO_DOUBLE = 1.5;

/* A shadow keeps up while it is this near, as a share of its distance from the origin or of 1. */
static const double KEEPS_UP = 1e-3;

/* The mean loss of a sample from which the picture may change. docs/performance.md has the sheep
 * that it was set on. */
static const double VISIBLE_LOSS = 0.002;

typedef struct {
    const Flame *flame;
    Stepper *walkers, *shadows;
    double tolerance; /* in units: a pixel, or less in a thumbnail */
    double reach;     /* from the camera's centre, within which a sample is judged */
    double most_steps;
    double samples, losses[WALKERS];
    double smallest; /* of the coordinates so far, but for zeros */
} Trial;

static bool is_in_view(const Trial *trial, Probe point)
{
    const cuflame_camera *camera = &trial->flame->camera;
    return fabs(point.x - camera->center_x) < trial->reach &&
           fabs(point.y - camera->center_y) < trial->reach;
}

static bool are_near(Probe a, Probe b, double distance)
{
    return fabs(a.x - b.x) <= distance && fabs(a.y - b.y) <= distance;
}

/* 1 for a sample in the wrong place, and else how far its colour is out. */
static double loss_of(const Trial *trial, Probe right, Probe shadow)
{
    if (!are_near(right, shadow, trial->tolerance))
        return 1;
    Color a = palette_lookup(&trial->flame->palette, right.color);
    Color b = palette_lookup(&trial->flame->palette, shadow.color);
    return fmax(fabs(a.red - b.red), fmax(fabs(a.green - b.green), fabs(a.blue - b.blue)));
}

static void judge_step(Trial *trial)
{
    Sample rights[WALKERS], shadows[WALKERS];
    stepper_sample(trial->walkers, rights);
    stepper_sample(trial->shadows, shadows);
    for (size_t i = 0; i < WALKERS; i++) {
        Probe right = rights[i].point, shadow = shadows[i].point;
        if (!stepper_is_seen(trial->walkers, i) ||
            (!is_in_view(trial, right) && !is_in_view(trial, shadow)))
            continue;
        trial->samples++;
        trial->losses[i] += loss_of(trial, right, shadow);
    }
}

/* A coordinate that has underflowed or stands still stays as it is. */
static double put_back(double from, double to, double right)
{
    return to == 0 || to == from ? to : right;
}

static double smaller(double smallest, double x)
{
    return x != 0 && fabs(x) < smallest ? fabs(x) : smallest;
}

static void lead_shadows(Trial *trial)
{
    for (size_t i = 0; i < WALKERS; i++) {
        Probe right = trial->walkers->walkers[i], from = trial->shadows->move.from[i];
        Probe *shadow = &trial->shadows->walkers[i];
        trial->smallest = smaller(smaller(trial->smallest, right.x), right.y);
        if (probe_escaped(trial->shadows->move.to[i]) ||
            probe_escaped(trial->walkers->move.to[i])) {
            *shadow = right;
        } else if (are_near(right, *shadow, KEEPS_UP * (1 + fabs(right.x) + fabs(right.y)))) {
            shadow->x = put_back(from.x, shadow->x, right.x);
            shadow->y = put_back(from.y, shadow->y, right.y);
            shadow->z = right.z;
        }
    }
}

static double steps_wanted(const Trial *trial)
{
    double steps = USUAL_STEPS * exp2(log10(DIVE / trial->smallest) / DECADES_TO_DOUBLE);
    return fmin(steps, trial->most_steps);
}

/* Without the worst walker: in a chaotic flame one may be thrown off by chance, at an edge. */
static double mean_loss(const Trial *trial)
{
    double sum = 0, worst = 0;
    for (size_t i = 0; i < WALKERS; i++) {
        sum += trial->losses[i];
        worst = fmax(worst, trial->losses[i]);
    }
    return (sum - worst) / fmax(trial->samples, 1);
}

static bool is_decided(const Trial *trial, int steps)
{
    return steps >= steps_wanted(trial) ||
           (steps >= USUAL_STEPS && mean_loss(trial) >= VISIBLE_LOSS);
}

static bool run(Trial *trial, const Patience *patience, cuflame_error *error)
{
    for (int step = 0; !is_decided(trial, step); step++) {
        if (!patience_holds(patience, error))
            return false;
        stepper_step(trial->walkers);
        stepper_step(trial->shadows);
        judge_step(trial);
        lead_shadows(trial);
    }
    return true;
}

/* Whether the start decides the whole orbit, as with one xform that draws nothing. Such orbits
 * merge in single precision, into a few cycles that leave gaps, and no short trial shows that. */
static bool leaves_nothing_to_chance(const Flame *flame)
{
    Stepper *stepper = stepper_new(flame, WALKERS, 0, NULL);
    bool alike = stepper != NULL;
    for (size_t i = 1; alike && i < WALKERS; i++) {
        stepper->walkers[i].x = stepper->walkers[0].x;
        stepper->walkers[i].y = stepper->walkers[0].y;
        stepper->walkers[i].z = stepper->walkers[0].z;
    }
    for (int step = 0; alike && step < fmin(USUAL_STEPS, MOST_WORK / step_cost(flame)); step++) {
        stepper_step(stepper);
        for (size_t i = 1; i < WALKERS; i++)
            alike &= are_near(stepper->walkers[0], stepper->walkers[i], 0);
    }
    stepper_free(stepper);
    return alike;
}

static bool settle_layer(cuflame_precision *precision, const Flame *flame, Patience patience,
                         cuflame_error *error)
{
    *precision = CUFLAME_PRECISION_DOUBLE;
    if (needs_double(flame) || (flame->is_jwildfires && leaves_nothing_to_chance(flame)))
        return true;
    double pixel = 1 / camera_bins_per_unit(&flame->camera, 1);
    double view = pixel * fmax(flame->camera.width, flame->camera.height);
    Trial trial = {.flame = flame,
                   .tolerance = fmin(pixel, view / 1000),
                   .reach = fmax(view / 2, 1),
                   .most_steps = fmin(MOST_WORK / step_cost(flame),
                                      clamp(flame->orbit_length, USUAL_STEPS, LONGEST_STEPS)),
                   .smallest = DIVE};
    patience = patience_renewed(patience);
    bool tried = (trial.walkers = stepper_new(flame, WALKERS, 0, error)) &&
                 (trial.shadows = stepper_new_follower(flame, trial.walkers, error)) &&
                 run(&trial, &patience, error);
    if (tried && mean_loss(&trial) < VISIBLE_LOSS)
        *precision = CUFLAME_PRECISION_SINGLE;
    stepper_free(trial.walkers);
    stepper_free(trial.shadows);
    return tried;
}

bool precision_settle(cuflame_precision *precision, const Flame *flame, Patience patience,
                      cuflame_error *error)
{
    if (*precision != CUFLAME_PRECISION_AUTO)
        return true;
    for (int i = 0; i < flame_layer_count(flame) && *precision != CUFLAME_PRECISION_DOUBLE; i++) {
        const Flame layer = flame_layer_alone(flame, i);
        if (layer.is_visible && !settle_layer(precision, &layer, patience, error))
            return false;
    }
    return true;
}
