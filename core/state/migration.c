#include "state/migration.h"

#include "animation/structure.h"
#include "base/error.h"
#include "cpu/loops.h"
#include "kernel/random.h"
#include "program/compile.h"

#include <math.h>
#include <stdlib.h>

enum { PROBES = 512, OCTAVES = 8 };

/* The programs guard their divisions by different small numbers. */
static const double TOLERANCE = 1e-4;

typedef struct {
    Compiled compiled;
    void *scratch;
    Probe probes[PROBES];
} Bench;

static bool bench_open(Bench *bench, const Flame *flame, cuflame_error *error)
{
    if (!compile(&bench->compiled, &(Moment){flame, .weight = 1}, 1,
                 (HistogramShape){.supersample = 1}, true, error))
        return false;
    bench->scratch = cpu_loops_new_scratch(cpu_loops_reference(), &bench->compiled.program);
    return bench->scratch || fail_out_of_memory(error);
}

static void bench_close(Bench *bench)
{
    compiled_release(&bench->compiled);
    free(bench->scratch);
}

/* The same points each time, near the origin and far from it. */
static void bench_apply(Bench *bench, int place, bool with_depth)
{
    for (int i = 0; i < PROBES; i++) {
        Random random = random_stream(0, (uint64_t)i);
        double reach = ldexp(1, i % OCTAVES - OCTAVES / 2), at[3];
        for (int axis = 0; axis < 3; axis++)
            at[axis] = reach * (2 * (double)random_unit(&random) - 1);
        bench->probes[i] = (Probe){
            at[0], at[1], with_depth ? at[2] : 0, 0.5, random.state, random.increment, .marks = 0};
    }
    cpu_loops_reference()->apply_xform(&bench->compiled.program, (uint32_t)place, bench->probes,
                                       PROBES, bench->scratch);
}

static bool is_near(double a, double b)
{
    return isfinite(a) ? fabs(a - b) <= TOLERANCE * (1 + fabs(a)) : !isfinite(b);
}

static bool act_alike(Bench benches[2], int place)
{
    bool with_depth =
        (benches[0].compiled.program.needs | benches[1].compiled.program.needs) & NEEDS_Z;
    bench_apply(&benches[0], place, with_depth);
    bench_apply(&benches[1], place, with_depth);
    for (int i = 0; i < PROBES; i++) {
        const Probe *a = &benches[0].probes[i], *b = &benches[1].probes[i];
        if (!is_near(a->x, b->x) || !is_near(a->y, b->y) || !is_near(a->color, b->color) ||
            (with_depth && !is_near(a->z, b->z)))
            return false;
    }
    return true;
}

static bool take_variations(Xform *older, const Xform *newer)
{
    older->formulas = newer->formulas;
    while (older->use_count > 0)
        xform_remove_use(older, older->use_count - 1);
    for (int i = 0; i < newer->use_count; i++)
        if (!xform_add_copy_of(older, &newer->uses[i]))
            return false;
    return true;
}

static bool could_be_earlier_reading(const Flame *older, const Flame *newer)
{
    bool could =
        older->xform_count == newer->xform_count && older->final_count == newer->final_count;
    for (int place = 0; could && place < flame_xforms_with_final(older); place++)
        could = flame_xform(older, place)->formulas == FORMULAS_COMPATIBLE &&
                FORMULAS_INCLUDE((int)flame_xform(newer, place)->formulas, FORMULAS_APOPHYSIS);
    return could;
}

bool migration_catch_up(Flame *older, const Flame *newer, cuflame_error *error)
{
    if (!could_be_earlier_reading(older, newer))
        return true;
    Bench *benches = calloc(2, sizeof *benches);
    if (!benches)
        return fail_out_of_memory(error);
    bool ok = bench_open(&benches[0], older, error) && bench_open(&benches[1], newer, error);
    for (int place = 0; ok && place < flame_xforms_with_final(older); place++)
        if (act_alike(benches, place))
            ok = take_variations(flame_place(older, place), flame_xform(newer, place)) ||
                 fail_out_of_memory(error);
    bench_close(&benches[0]);
    bench_close(&benches[1]);
    free(benches);
    if (newer->palette.rounds) {
        older->palette.rounds = true;
        older->palette.linear = newer->palette.linear;
    }
    return ok;
}
