#define REAL_IS_DOUBLE 1
#include "probe/stepper.h"

#include "base/error.h"
#include "kernel/lane.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SEED = 1 };

static Point point_of(Probe probe)
{
    return (Point){{probe.x, probe.y, probe.z}, probe.color, probe.marks};
}

static Random random_of(Probe probe)
{
    return (Random){probe.random_state, probe.random_increment};
}

static Probe probe_of(Point point, Random random)
{
    return (Probe){point.v.x,    point.v.y,        point.v.z,           point.color,
                   random.state, random.increment, .marks = point.marks};
}

bool probe_escaped(Probe probe)
{
    return has_escaped(point_of(probe).v);
}

bool probe_is_lost(Probe probe)
{
    return is_lost(point_of(probe).v);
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

static bool prepare(Stepper *stepper, const Flame *flame, bool is_double, cuflame_error *error)
{
    BinGrid pixels = {(uint32_t)flame->camera.width, (uint32_t)flame->camera.height, 0};
    HistogramShape shape = {.grid = pixels, .whole_height = pixels.height, .supersample = 1};
    if (!compile(&stepper->compiled, &(Moment){flame, .weight = 1}, 1, shape, is_double, error))
        return false;
    stepper->compiled.program.needs &= ~(uint32_t)NEEDS_DEPTH_BLUR;
    stepper->loops = is_double ? cpu_loops_reference() : cpu_loops_best(false);
    stepper->scratch = cpu_loops_new_scratch(stepper->loops, &stepper->compiled.program);
    size_t cells = stepper->size * stepper->compiled.program.memory_cells;
    stepper->memory = calloc(2 * cells + 1, sizeof *stepper->memory);
    if (!stepper->scratch || !stepper->memory)
        return fail_out_of_memory(error);
    stepper->earlier_memory = stepper->memory + cells;
    return true;
}

static Stepper *start(const Flame *flame, size_t size, bool is_double, cuflame_error *error)
{
    Stepper *stepper = calloc(1, sizeof *stepper);
    if (!stepper) {
        fail_out_of_memory(error);
        return NULL;
    }
    stepper->size = size;
    if (!prepare(stepper, flame, is_double, error)) {
        stepper_free(stepper);
        return NULL;
    }
    for (size_t i = 0; i < size; i++) {
        Random random = random_stream(SEED, i);
        Point point = point_start(&stepper->compiled.program, &random);
        stepper->walkers[i] = probe_of(point, random);
    }
    return stepper;
}

Stepper *stepper_new(const Flame *flame, size_t size, int warm_up, cuflame_error *error)
{
    Stepper *stepper = start(flame, size, true, error);
    for (int step = 0; stepper && step < warm_up; step++) {
        stepper_step(stepper);
        if (stepper->compiled.program.needs & NEEDS_WARM_FINALS)
            stepper_sample(stepper, (Sample[STEPPER_MAX]){0});
    }
    return stepper;
}

Stepper *stepper_new_follower(const Flame *flame, const Stepper *leader, cuflame_error *error)
{
    Stepper *follower = start(flame, leader->size, false, error);
    if (follower)
        follower->leader = leader;
    return follower;
}

void stepper_free(Stepper *stepper)
{
    if (!stepper)
        return;
    compiled_release(&stepper->compiled);
    free(stepper->scratch);
    free(stepper->memory);
    free(stepper);
}

void stepper_apply(const Stepper *stepper, const uint32_t *xforms, Probe *probes)
{
    bool done[STEPPER_MAX] = {0};
    for (size_t first = 0; first < stepper->size; first++) {
        if (done[first])
            continue;
        size_t members[STEPPER_MAX], count = 0;
        for (size_t i = first; i < stepper->size; i++) {
            members[count] = i;
            count += xforms[i] == xforms[first];
        }
        Probe group[STEPPER_MAX];
        for (size_t i = 0; i < count; i++)
            group[i] = probes[members[i]];
        stepper->loops->apply_xform(&stepper->compiled.program, xforms[first], group, count,
                                    stepper->scratch);
        for (size_t i = 0; i < count; i++) {
            probes[members[i]] = group[i];
            done[members[i]] = true;
        }
    }
}

/* The stepper as a driver of kernel/step.h. A walker keeps its lane, and so its random numbers. */
typedef struct {
    const Stepper *stepper;
    const Program *program;
    const real *constants;
    uint32_t needs, extras_at, final_count;
    uint64_t escapes;
    Lane *lanes;
    size_t size;
    Move *move; /* where to record an orbit's step */
} Driver;

#define STEP_FUNCTION static
#define EACH_LANE(driver, lane) \
    for (Lane *lane = (driver)->lanes; lane < (driver)->lanes + (driver)->size; lane++)
#define RARE_LANES(driver, lane, test) \
    EACH_LANE (driver, lane)           \
        if (test)

/* A follower's own constants are floats. */
static const Program *program_in_double(const Stepper *stepper)
{
    return &(stepper->leader ? stepper->leader : stepper)->compiled.program;
}

static Opacity opacity_of(const Stepper *stepper, uint32_t xform)
{
    return xform_in(program_in_double(stepper)->constants, xform)->opacity;
}

static Driver driver_of(const Stepper *stepper, Lane *lanes, Move *move)
{
    const Program *program = program_in_double(stepper);
    return (Driver){stepper,
                    program,
                    program->constants,
                    program->needs,
                    program->extras_at,
                    program->final_count,
                    0,
                    lanes,
                    stepper->size,
                    move};
}

static double *cells_of(const Stepper *stepper, double *memory, size_t walker)
{
    return memory + walker * stepper->compiled.program.memory_cells;
}

static uint32_t pick_xform(const Driver *driver, size_t i, Lane *lane)
{
    const Stepper *leader = driver->stepper->leader;
    if (leader) {
        lane->random = random_of(leader->move.from[i]);
        return leader->move.xforms[i];
    }
    uint32_t row = driver->needs & NEEDS_XAOS ? lane->history & HISTORY_ROW : 0;
    return choose_xform(driver->program->alias_table, driver->program->xform_count, row,
                        random_next(&lane->random));
}

static void apply_picked_xforms(Driver *driver)
{
    const Stepper *stepper = driver->stepper;
    Move *move = driver->move;
    memcpy(stepper->earlier_memory, stepper->memory,
           stepper->size * driver->program->memory_cells * sizeof *stepper->memory);
    for (size_t i = 0; i < stepper->size; i++) {
        Lane *lane = &driver->lanes[i];
        move->xforms[i] = lane->xform = pick_xform(driver, i, lane);
        move->from[i] = probe_of(lane->point, lane->random);
        move->from[i].recalled = cells_of(stepper, stepper->earlier_memory, i);
        move->to[i] = move->from[i];
        move->to[i].remembered = cells_of(stepper, stepper->memory, i);
        lane->opacity = opacity_of(stepper, lane->xform);
    }
    stepper_apply(stepper, move->xforms, move->to);
    for (size_t i = 0; i < stepper->size; i++) {
        driver->lanes[i].point = point_of(move->to[i]);
        driver->lanes[i].random = random_of(move->to[i]);
    }
}

static Opacity apply_to_samples(Driver *driver, uint32_t index)
{
    const Stepper *stepper = driver->stepper;
    Probe probes[STEPPER_MAX];
    for (size_t i = 0; i < stepper->size; i++) {
        probes[i] = probe_of(driver->lanes[i].sample, driver->lanes[i].random);
        probes[i].recalled = probes[i].remembered = cells_of(stepper, stepper->memory, i);
    }
    stepper->loops->apply_xform(&stepper->compiled.program, index, probes, stepper->size,
                                stepper->scratch);
    for (size_t i = 0; i < stepper->size; i++) {
        driver->lanes[i].sample = point_of(probes[i]);
        driver->lanes[i].random = random_of(probes[i]);
    }
    return opacity_of(stepper, index);
}

#include "kernel/step.h"

void stepper_step(Stepper *stepper)
{
    Lane lanes[STEPPER_MAX];
    for (size_t i = 0; i < stepper->size; i++)
        lanes[i] = (Lane){.point = point_of(stepper->walkers[i]),
                          .history = stepper->histories[i],
                          .random = random_of(stepper->walkers[i])};
    Driver driver = driver_of(stepper, lanes, &stepper->move);
    step_orbit(&driver);
    for (size_t i = 0; i < stepper->size; i++) {
        stepper->walkers[i] = probe_of(lanes[i].point, lanes[i].random);
        stepper->histories[i] = lanes[i].history;
    }
}

/* Numbers apart from the walker's, or its next step would repeat them. */
static Random sampling_random(const Stepper *stepper, size_t i)
{
    const Stepper *source = stepper->leader ? stepper->leader : stepper;
    return random_stream(source->walkers[i].random_state, i);
}

void stepper_sample(const Stepper *stepper, Sample *samples)
{
    Lane lanes[STEPPER_MAX];
    Driver driver = driver_of(stepper, lanes, NULL);
    for (size_t i = 0; i < stepper->size; i++) {
        lanes[i] = (Lane){.point = point_of(stepper->walkers[i]),
                          .random = sampling_random(stepper, i),
                          .counted = stepper->histories[i] < HISTORY_ESCAPE,
                          .opacity = opacity_of(stepper, stepper->move.xforms[i])};
        if (driver.needs & NEEDS_JWILDFIRE && probe_is_lost(stepper->move.to[i]))
            lanes[i].opacity.code = HIDDEN;
    }
    step_sample(&driver);
    for (size_t i = 0; i < stepper->size; i++)
        samples[i] = (Sample){probe_of(lanes[i].sample, lanes[i].random), lanes[i].counted,
                              lanes[i].hits, lanes[i].bin, lanes[i].color_code};
}

void stepper_try_final(const Stepper *stepper, Move *move)
{
    for (size_t i = 0; i < stepper->size; i++) {
        move->xforms[i] = stepper->compiled.program.xform_count;
        move->from[i] = probe_of(point_of(stepper->walkers[i]), sampling_random(stepper, i));
        move->from[i].recalled = cells_of(stepper, stepper->memory, i);
        move->to[i] = move->from[i];
    }
    stepper_apply(stepper, move->xforms, move->to);
}

bool stepper_shows(const Stepper *stepper, size_t walker)
{
    return opacity_of(stepper, stepper->move.xforms[walker]).code != HIDDEN;
}

bool stepper_is_seen(const Stepper *stepper, size_t walker)
{
    return stepper_shows(stepper, walker) && !probe_escaped(stepper->move.to[walker]);
}

size_t stepper_plot(const Stepper *stepper, Probe *points)
{
    Sample samples[STEPPER_MAX];
    stepper_sample(stepper, samples);
    size_t count = 0;
    for (size_t i = 0; i < stepper->size; i++)
        if (stepper_is_seen(stepper, i) && !probe_escaped(samples[i].point) &&
            !(samples[i].point.marks & MARK_HIDDEN))
            points[count++] = samples[i].point;
    return count;
}
