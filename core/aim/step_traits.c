#include "aim/step_traits.h"

#include "base/doubles.h"
#include "probe/jacobian.h"

#include <math.h>
#include <stdlib.h>

enum { WALKERS = 64, WARM_UP = 16, STEPS = 16, FEW_STEPS = 8 };

/* In halvings. A step that forgets all ends the tail. */
static const double LEAST_CONTRACTION = 0.004, MOST_CONTRACTION = 8, ALL_FORGOTTEN = 64;

typedef struct {
    double sum, count, forgetful;
    bool escapes; /* and then starts at random, as after a blur */
} Halvings;

/* Of the direction in the plane that shrinks least. A step that stretches counts as none. */
static void add_halvings(Halvings *halvings, const Matrix3 *jacobian)
{
    if (!matrix_is_finite(jacobian)) {
        halvings->escapes = true;
        return;
    }
    const double(*at)[3] = jacobian->at;
    double turned = hypot(at[0][0] + at[1][1], at[1][0] - at[0][1]);
    double mirrored = hypot(at[0][0] - at[1][1], at[1][0] + at[0][1]);
    double stretch = (turned + mirrored) / 2;
    halvings->sum += clamp(-log2(stretch), 0, MOST_CONTRACTION);
    halvings->forgetful += stretch == 0;
    halvings->count++;
}

static void add_move(Halvings *halvings, const Stepper *stepper, const Move *move)
{
    Matrix3 jacobians[WALKERS];
    jacobians_of(stepper, move, jacobians);
    for (int i = 0; i < WALKERS; i++)
        add_halvings(&halvings[move->xforms[i]], &jacobians[i]);
}

/* So many walkers from the `first` on, over and over with other random numbers, through one xform.
 */
static void try_xform(const Stepper *stepper, uint32_t xform, int first, int points, Move *move)
{
    for (int i = 0; i < WALKERS; i++) {
        move->xforms[i] = xform;
        move->from[i] = stepper->walkers[first + i % points];
        move->from[i].random_state = stepper->walkers[i].random_state;
        move->to[i] = move->from[i];
    }
    stepper_apply(stepper, move->xforms, move->to);
}

/* A choice among a few branches, as julian's, sends many of them to the same places. */
static bool blurs(const Stepper *stepper, uint32_t xform)
{
    for (int point = 0; point < 3; point++) {
        Move move;
        try_xform(stepper, xform, point, 1, &move);
        int repeats = 0;
        for (int i = 1; i < WALKERS; i++) {
            int j = 0;
            while (j < i && (move.to[i].x != move.to[j].x || move.to[i].y != move.to[j].y))
                j++;
            repeats += j < i;
        }
        if (repeats < WALKERS / 8)
            return true;
    }
    return false;
}

static bool measure_layer(Aim *aim, Halvings *halvings, const Flame *flame, cuflame_error *error)
{
    Stepper *stepper = stepper_new(flame, WALKERS, WARM_UP, error);
    if (!stepper)
        return false;
    for (int step = 0; step < STEPS; step++) {
        stepper_step(stepper);
        add_move(halvings, stepper, &stepper->move);
    }
    const Program *program = &stepper->compiled.program;
    for (uint32_t xform = 0; xform < (uint32_t)flame->xform_count; xform++) {
        if (flame->xforms[xform].weight == 0)
            continue;
        if (halvings[xform].count < FEW_STEPS) { /* it is rare */
            Move move;
            try_xform(stepper, xform, 0, WALKERS, &move);
            add_move(halvings, stepper, &move);
        }
        aim->xforms[xform].blurs |= blurs(stepper, xform);
    }
    for (uint32_t final = 0; final < program->final_count; final++)
        aim->sample_blurs |= blurs(stepper, program->xform_count + final);
    stepper_free(stepper);
    return true;
}

static float contraction_of(Halvings halvings)
{
    if (halvings.count == 0)
        return 1;
    double mean = fmax(halvings.sum / halvings.count, LEAST_CONTRACTION);
    return (float)(halvings.forgetful == halvings.count ? ALL_FORGOTTEN : mean);
}

bool step_traits_measure(Aim *aim, const Program *program, const Moment *layers, int count,
                         cuflame_error *error)
{
    Halvings *halvings = calloc(1 << XFORM_BITS, sizeof *halvings);
    if (!halvings)
        return fail_out_of_memory(error);
    bool measured = true;
    aim->sample_blurs = program->needs & (NEEDS_DEPTH_BLUR | NEEDS_APERTURE);
    for (int i = 0; measured && i < count; i++)
        measured = measure_layer(aim, halvings, layers[i].flame, error);
    aim->has_blurs = aim->sample_blurs;
    for (uint32_t i = 0; measured && i < program->xform_count; i++) {
        aim->xforms[i].contraction = contraction_of(halvings[i]);
        aim->xforms[i].blurs |= halvings[i].escapes;
        aim->has_blurs |= aim->xforms[i].blurs;
    }
    free(halvings);
    return measured;
}
