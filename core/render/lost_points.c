#include "render/lost_points.h"

#include "flame/layers.h"
#include "probe/stepper.h"

#include <math.h>

enum { WALKERS = 16 };

/* Steps times their cost. */
static const double MOST_WORK = 20000;

static bool layer_loses_points(const Flame *layer)
{
    Stepper *stepper = stepper_new(layer, WALKERS, 0, NULL);
    double steps = fmin(STEPS_BETWEEN_CHECKS, MOST_WORK / step_cost(layer));
    bool loses = false;
    for (int step = 0; stepper && !loses && step < steps; step++) {
        stepper_step(stepper);
        for (int i = 0; i < WALKERS; i++)
            loses |= probe_is_lost(stepper->move.to[i]);
    }
    stepper_free(stepper);
    return loses;
}

bool flame_loses_points(const Flame *flame)
{
    for (int i = 0; flame->is_jwildfires && i < flame_layer_count(flame); i++) {
        const Flame layer = flame_layer_alone(flame, i);
        if (layer.is_visible && layer_loses_points(&layer))
            return true;
    }
    return false;
}
