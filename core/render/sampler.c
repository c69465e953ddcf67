#include "render/sampler.h"

#include "aim/glance.h"
#include "aim/pilot.h"
#include "aim/step_traits.h"
#include "flame/layers.h"
#include "probe/stepper.h"
#include "program/unfold.h"

#include <math.h>
#include <stdlib.h>

/* In plain variations. A dive cannot pause, so its steps must be short. */
static const double MOST_STEP_COST = 500;

/* A bank of shorter orbits has so few points that a volley often meets its own witness again. With
 * 32 steps, a close view came out a fifth too bright. */
enum { LEAST_ORBIT_STEPS = 256 };

/* With fewer of the plain samples in view, a pilot is worth its time. A flight tries sooner, to
 * change samplers where their noise is alike: noise darkens a picture, and the step would show. */
static const double CLOSE_SHARE = 1.0 / 500, CLOSE_SHARE_IN_FLIGHT = 1.0 / 50;

/* The gain, at equal time, from which `auto` aims. The pilot weighs the noise of bright places more
 * than the eye does, and so errs toward plain. */
static const double LEAST_GAIN = 0.7;

/* Under xaos an escape changes which xform comes next, and a tail cannot follow that. */
static const double LEAST_COUNTED_UNDER_XAOS = 0.99;

static void give_up(Subject *subject, const char *reason)
{
    free(subject->aim);
    subject->aim = NULL;
    subject->sampler = CUFLAME_SAMPLER_PLAIN;
    subject->why_plain = reason;
}

static double dearest_step(const Subject *subject)
{
    double cost = 1;
    for (int i = 0; i < flame_layer_count(subject->flame); i++) {
        const Flame layer = flame_layer_alone(subject->flame, i);
        cost = fmax(cost, step_cost(&layer));
    }
    return cost;
}

static const char *what_defeats_aiming(const Subject *subject, const Survey *survey)
{
    if (survey->program.memory_cells > 0)
        return "a variation remembers earlier steps";
    if (survey->program.needs & NEEDS_SOLID)
        return "the flame is solid";
    if (subject->loses_points)
        return "the flame's orbits get lost";
    if (survey->program.orbit_length < LEAST_ORBIT_STEPS)
        return "the flame's orbits are too short";
    if (survey->step_cost > MOST_STEP_COST)
        return "the flame's steps are too slow";
    return NULL;
}

static const char *verdict(const Subject *subject, const Survey *survey, double gain)
{
    if (gain == 0)
        return "the pilot found no way into the view";
    if (survey->program.needs & NEEDS_XAOS &&
        subject->aim->counted_share < LEAST_COUNTED_UNDER_XAOS)
        return "points escape under xaos";
    if (subject->sampler == CUFLAME_SAMPLER_AUTO && gain < LEAST_GAIN)
        return "the pilot found no gain in aiming";
    return NULL;
}

static bool fly_pilot(const Subject *subject, const Survey *survey, Findings *findings,
                      cuflame_error *error)
{
    Unfolded unfolded;
    bool measured = unfold(&unfolded, &subject->still, 1, error) &&
                    step_traits_measure(&findings->aim, &survey->program, unfolded.moments,
                                        unfolded.count, error);
    unfolded_release(&unfolded);
    return measured && pilot_fly(survey, &findings->aim, &findings->gain, error);
}

static bool fly_unless_logged(const Subject *subject, const Survey *survey, Findings *findings,
                              cuflame_error *error)
{
    if (!subject->logbook)
        return fly_pilot(subject, survey, findings, error);
    Sortie sortie = {subject->time, subject->precision == CUFLAME_PRECISION_DOUBLE};
    bool is_found;
    if (!logbook_consult(subject->logbook, sortie, &survey->patience, findings, &is_found, error))
        return false;
    if (is_found)
        return true;
    bool flown = fly_pilot(subject, survey, findings, error);
    logbook_enter(subject->logbook, sortie, flown ? findings : NULL);
    return flown;
}

static bool learn_aim(Subject *subject, const Survey *survey, double *gain, cuflame_error *error)
{
    Findings findings = {0};
    if (!fly_unless_logged(subject, survey, &findings, error))
        return false;
    subject->aim = malloc(sizeof(Aim));
    if (!subject->aim)
        return fail_out_of_memory(error);
    *subject->aim = findings.aim;
    *gain = findings.gain;
    return true;
}

/* Leaves `why_plain` NULL if the subject is to be aimed at. */
static bool examine(Subject *subject, const Device *device, const Compiled *compiled,
                    const Survey *survey, const char **why_plain, cuflame_error *error)
{
    bool is_close = true;
    double close_share = subject->flies_deep ? CLOSE_SHARE_IN_FLIGHT : CLOSE_SHARE;
    if ((*why_plain = what_defeats_aiming(subject, survey)))
        return true;
    if (subject->sampler == CUFLAME_SAMPLER_AUTO &&
        !glance_at_view(survey, close_share, &is_close, error))
        return false;
    if (!is_close) {
        *why_plain = "the view is wide enough";
        return true;
    }
    if (device->ops->why_not_aimed && (*why_plain = device->ops->why_not_aimed(compiled)))
        return true;
    double gain = 0;
    if (!learn_aim(subject, survey, &gain, error))
        return false;
    *why_plain = verdict(subject, survey, gain / device->aimed_step_cost);
    return true;
}

bool sampler_settle(Subject *subject, const Device *device, const Compiled *compiled,
                    uint32_t whole_height, Patience patience, cuflame_error *error)
{
    if (subject->sampler == CUFLAME_SAMPLER_PLAIN || subject->aim)
        return true;
    Survey survey = {compiled->program, cpu_loops_best(compiled->is_double), dearest_step(subject),
                     patience_renewed(patience)};
    survey.program.grid = (BinGrid){compiled->program.grid.width, whole_height, 0};
    const char *why_plain;
    bool examined = examine(subject, device, compiled, &survey, &why_plain, error);
    if (!examined || why_plain)
        give_up(subject, why_plain);
    return examined;
}
