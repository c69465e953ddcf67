/* Samples a subflame's attractor into a table, from which its variation draws.
 *
 * JWildfire follows one orbit of the inner flame, and begins another when that is lost. Here a team
 * does, in double and from a fixed seed, and begins again when most of it is lost. */
#include "base/doubles.h"
#include "base/error.h"
#include "base/integers.h"
#include "flame/xml/subflame.h"
#include "probe/stepper.h"
#include "variations/shared/subflame.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

enum {
    SEED = 1,
    WARM_UP = 42, /* JWildfire's, for a subflame */
    TRIAL_POINTS = 1 << 12,
    SHORTEST_ORBIT = 64,
    /* For each point that is wanted. A flame that is slower, or shows few of its steps, gets fewer.
     */
    STEPS_ALLOWED = 32,
    WORK_ALLOWED = 128, /* steps times their cost */
    LEAST_WORK = 1 << 20,
    DEAREST_STEP = 1 << 20, /* with which even the shortest orbit takes seconds */
};

typedef struct {
    size_t points, walkers, steps; /* the steps are each walker's */
} Plan;

static Plan plan_for(const Flame *flame, size_t points)
{
    double work = fmax(WORK_ALLOWED * (double)points, LEAST_WORK);
    double steps =
        fmin(STEPS_ALLOWED * (double)points, work / step_cost(flame) / (1 + flame->final_count));
    size_t walkers = (size_t)clamp(fmin((double)points, steps / 2) / SHORTEST_ORBIT, 1, TEAM_MAX);
    return (Plan){points, walkers, most((size_t)steps / walkers, WARM_UP + SHORTEST_ORBIT)};
}

static bool fits_a_float(Probe point)
{
    return fabs(point.x) + fabs(point.y) + fabs(point.z) + fabs(point.color) <= (double)FLT_MAX;
}

static void add_point(Table *table, Probe point)
{
    const double numbers[CLOUD_STRIDE] = {
        [CLOUD_X] = point.x,
        [CLOUD_Y] = point.y,
        [CLOUD_Z] = point.z,
        [CLOUD_COLOR] = point.color,
        [CLOUD_LOW_MARKS] = point.marks & 0xffff,
        [CLOUD_HIGH_MARKS] = point.marks >> 16,
    };
    for (int i = 0; i < CLOUD_STRIDE; i++)
        table_add(table, numbers[i]);
}

/* Returns how many it has added. */
static size_t add_points(Table *table, const CpuLoops *loops, const Program *program, Plan plan,
                         void *scratch)
{
    size_t points = 0, age = 0;
    for (size_t step = 0; step < plan.steps && points < plan.points && !*table->fault; step++) {
        if (age == 0)
            loops->start_trace(program, seed_branch(SEED, step), plan.walkers, scratch);
        Probe shown[TEAM_MAX];
        size_t lost, count = loops->trace(scratch, shown, &lost);
        for (size_t i = 0; age >= WARM_UP && i < count && points < plan.points; i++) {
            if (fits_a_float(shown[i])) {
                add_point(table, shown[i]);
                points++;
            }
        }
        bool is_spent = 16 * (plan.walkers - lost) < plan.walkers;
        age = is_spent ? 0 : age + 1;
    }
    return points;
}

/* The subflames within it share as many points again, which bounds the work at each depth. */
static bool sample(Table *table, InnerCloud *cloud, Flame *flame, cuflame_error *error)
{
    if (step_cost(flame) > DEAREST_STEP)
        return fail(
            error, CUFLAME_BAD_INPUT,
            "a point may take %.0f iterations, over the limit of %d: lower its variations' counts",
            step_cost(flame), DEAREST_STEP);
    size_t points = most(table->cloud_points / table->cloud_count, TRIAL_POINTS);
    const HistogramShape shape = {.supersample = 1, .cloud_points = (uint32_t)points};
    const CpuLoops *loops = cpu_loops_best(true);
    flame->start_range = 0.5;
    Compiled compiled;
    void *scratch = NULL;
    bool is_ready =
        compile(&compiled, &(Moment){flame, .weight = 1, .is_inner = true}, 1, shape, true,
                error) &&
        ((scratch = cpu_loops_new_scratch(loops, &compiled.program)) || fail_out_of_memory(error));
    if (is_ready) {
        compiled.program.revives = false;
        cloud->start = table->count;
        cloud->points =
            add_points(table, loops, &compiled.program, plan_for(flame, points), scratch);
    }
    free(scratch);
    compiled_release(&compiled);
    return is_ready && (cloud->points > 0 ||
                        fail(error, CUFLAME_BAD_INPUT, "every point is lost or has no opacity"));
}

const InnerCloud *table_sample_cloud(Table *table, const char *text)
{
    InnerCloud *cloud = table_list_cloud(table, text);
    if (cloud && cloud->points == 0 && !*table->fault) {
        cuflame_error error;
        Flame *flame = subflame_parse(text, &error);
        if (!flame || !sample(table, cloud, flame, &error))
            table_fail(table, "in its flame, %.150s", error.message);
        cuflame_flame_free(flame);
    }
    return *table->fault ? NULL : cloud;
}
