#define REAL_IS_DOUBLE 1
#include "render/swarm.h"

#include "base/error.h"
#include "kernel/xform.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SEED = 1 };

static Point point_of(Probe probe)
{
    return (Point){{probe.x, probe.y, probe.z}, probe.color};
}

static Random random_of(Probe probe)
{
    return (Random){probe.random_state, probe.random_increment};
}

static Probe probe_of(Point point, Random random)
{
    return (Probe){point.v.x, point.v.y, point.v.z, point.color, random.state, random.increment};
}

bool probe_escaped(Probe probe)
{
    return has_escaped(point_of(probe).v);
}

static double use_cost(const VariationUse *use)
{
    double cost = 1;
    for (int i = 0; i < use->variation->param_count; i++)
        cost *= fmax(fmin(use->params[i], use->variation->params[i].limit), 1);
    return cost;
}

double step_cost(const Flame *flame)
{
    double dearest = 1;
    for (int i = 0; i < flame_xforms_with_final(flame); i++) {
        const Xform *xform = flame_xform(flame, i);
        double cost = 0;
        for (int u = 0; u < xform->use_count; u++)
            cost += use_cost(&xform->uses[u]);
        dearest = fmax(dearest, cost);
    }
    return dearest;
}

static bool prepare(Swarm *swarm, const Flame *flame, bool is_double, cuflame_error *error)
{
    if (!compile(&swarm->compiled, &(Moment){flame, 1}, 1, (Canvas){.supersample = 1}, is_double,
                 error))
        return false;
    swarm->loops = cpu_loops_best(is_double);
    swarm->scratch = cpu_loops_new_scratch(swarm->loops, &swarm->compiled.program);
    return swarm->scratch || fail_out_of_memory(error);
}

static Swarm *start(const Flame *flame, size_t size, bool is_double, cuflame_error *error)
{
    Swarm *swarm = calloc(1, sizeof *swarm);
    if (!swarm) {
        fail_out_of_memory(error);
        return NULL;
    }
    if (!prepare(swarm, flame, is_double, error)) {
        swarm_free(swarm);
        return NULL;
    }
    swarm->size = size;
    for (size_t i = 0; i < size; i++) {
        Random random = random_stream(SEED, i);
        Point point = point_start(&swarm->compiled.program, &random);
        swarm->walkers[i] = probe_of(point, random);
    }
    return swarm;
}

Swarm *swarm_new(const Flame *flame, size_t size, int warm_up, cuflame_error *error)
{
    Swarm *swarm = start(flame, size, true, error);
    for (int step = 0; swarm && step < warm_up; step++)
        swarm_step(swarm);
    return swarm;
}

Swarm *swarm_new_follower(const Flame *flame, size_t size, cuflame_error *error)
{
    return start(flame, size, false, error);
}

void swarm_free(Swarm *swarm)
{
    if (!swarm)
        return;
    compiled_release(&swarm->compiled);
    free(swarm->scratch);
    free(swarm);
}

void swarm_apply(const Swarm *swarm, const uint32_t *xforms, Probe *probes)
{
    bool done[SWARM_MAX] = {0};
    for (size_t first = 0; first < swarm->size; first++) {
        if (done[first])
            continue;
        size_t members[SWARM_MAX], count = 0;
        for (size_t i = first; i < swarm->size; i++) {
            members[count] = i;
            count += xforms[i] == xforms[first];
        }
        Probe group[SWARM_MAX];
        for (size_t i = 0; i < count; i++)
            group[i] = probes[members[i]];
        swarm->loops->apply_xform(&swarm->compiled.program, xforms[first], group, count,
                                  swarm->scratch);
        for (size_t i = 0; i < count; i++) {
            probes[members[i]] = group[i];
            done[members[i]] = true;
        }
    }
}

static void make_move(const Swarm *swarm, Move *move)
{
    memcpy(move->to, move->from, swarm->size * sizeof(Probe));
    swarm_apply(swarm, move->xforms, move->to);
    if (!(swarm->compiled.program.needs & NEEDS_Z))
        for (size_t i = 0; i < swarm->size; i++)
            move->to[i].z = 0;
}

void swarm_step(Swarm *swarm)
{
    const Program *program = &swarm->compiled.program;
    Move *move = &swarm->move;
    for (size_t i = 0; i < swarm->size; i++) {
        Random random = random_of(swarm->walkers[i]);
        uint32_t row = program->needs & NEEDS_XAOS ? swarm->histories[i] & HISTORY_ROW : 0;
        move->xforms[i] =
            choose_xform(program->choices, program->xform_count, row, random_next(&random));
        move->from[i] = probe_of(point_of(swarm->walkers[i]), random);
    }
    make_move(swarm, move);
    for (size_t i = 0; i < swarm->size; i++) {
        Point point = point_of(move->to[i]);
        Random random = random_of(move->to[i]);
        if (has_escaped(point.v))
            point_recover(program, move->xforms[i], &point.v, &swarm->histories[i], &random);
        else
            swarm->histories[i] = move->xforms[i] + 1;
        swarm->walkers[i] = probe_of(point, random);
    }
}

void swarm_follow(Swarm *follower, const Swarm *leader)
{
    Move *move = &follower->move;
    for (size_t i = 0; i < follower->size; i++) {
        move->xforms[i] = leader->move.xforms[i];
        move->from[i] = probe_of(point_of(follower->walkers[i]), random_of(leader->move.from[i]));
    }
    make_move(follower, move);
    for (size_t i = 0; i < follower->size; i++)
        follower->walkers[i] = probe_of(point_of(move->to[i]), random_of(leader->walkers[i]));
}

void swarm_try_final(const Swarm *swarm, Move *move)
{
    for (size_t i = 0; i < swarm->size; i++) {
        Probe walker = swarm->walkers[i];
        move->xforms[i] = swarm->compiled.program.xform_count;
        /* Numbers of its own, or the walker's next step would repeat them. */
        move->from[i] = probe_of(point_of(walker), random_stream(walker.random_state, i));
    }
    make_move(swarm, move);
}

static void pass_through_final(const Swarm *swarm, Probe *points)
{
    const Program *program = &swarm->compiled.program;
    double chance = xform_in(program->numbers, program->xform_count)->visibility;
    Move final = {0};
    swarm_try_final(swarm, &final);
    for (size_t i = 0; i < swarm->size; i++) {
        Random random = random_of(final.to[i]);
        if (random_unit(&random) < chance)
            points[i] = final.to[i];
    }
}

bool swarm_shows(const Swarm *swarm, size_t walker)
{
    return xform_in(swarm->compiled.program.numbers, swarm->move.xforms[walker])->visibility >= 0;
}

Probe swarm_project(const Swarm *swarm, Probe probe)
{
    const Program *program = &swarm->compiled.program;
    Point point = point_of(probe);
    Random random = random_of(probe);
    if (program->needs & NEEDS_3D_CAMERA)
        point.v = camera_project(camera_in(program->numbers), 0, point.v, &random);
    return probe_of(point, random);
}

size_t swarm_plot(const Swarm *swarm, Probe *points)
{
    const Program *program = &swarm->compiled.program;
    memcpy(points, swarm->walkers, swarm->size * sizeof(Probe));
    if (program->needs & NEEDS_FINAL)
        pass_through_final(swarm, points);
    size_t count = 0;
    for (size_t i = 0; i < swarm->size; i++) {
        Probe point = swarm_project(swarm, points[i]);
        if (swarm_shows(swarm, i) && !probe_escaped(swarm->move.to[i]) && !probe_escaped(point))
            points[count++] = point;
    }
    return count;
}
