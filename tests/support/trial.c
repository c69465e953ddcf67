#include "support/trial.h"

#include "kernel/marks.h"
#include "program/compile.h"
#include "support/check.h"

#include <stdlib.h>
#include <string.h>

/* No entry is zero, since some variations take their parameters from them. */
static const Affine MAP = {{0.875, 0.25, -0.375, 0.75, 0.625, -0.5}};

struct Rig {
    const Variation *variation;
    Compiled programs[3][2]; /* by stage, then single and double */
    /* Of the latest trial, since a table may take long to make. */
    Trial prepared;
    double *numbers;
    Table table;
};

static void compile_use(Compiled *compiled, const Variation *variation, Stage stage, bool is_double)
{
    Flame *flame = flame_new();
    assert_non_null(flame);
    assert_true(palette_resize(&flame->palette, 2));
    flame->palette.colors[1] = (Color){1, 0.5, 0.25, 1};
    flame->camera.pitch = 1; /* a flat camera would leave out the variations that only set z */
    flame->is_jwildfires = variation->traits & (TRAIT_OF_JWILDFIRE | TRAIT_HIDES | TRAIT_PAINTS);
    Xform *xform = flame_add_xform(flame);
    assert_non_null(xform);
    xform->affine = MAP;
    xform->color_speed = 0;
    xform->direct_color = 1;
    assert_non_null(xform_add_use(xform, variation_find("linear"), STAGE_MAIN, 0.5));
    assert_non_null(xform_add_use(xform, variation, stage, 1));

    cuflame_error error;
    assert_true(compile(compiled, &(Moment){flame, .weight = 1}, 1,
                        (HistogramShape){.supersample = 1}, is_double, &error));
    compiled->program.needs |= NEEDS_DIRECT_COLOR;
    cuflame_flame_free(flame);
}

Rig *rig_new(const Variation *variation)
{
    Rig *rig = calloc(1, sizeof *rig);
    assert_non_null(rig);
    rig->variation = variation;
    rig->numbers = calloc((size_t)variation->constant_count, sizeof *rig->numbers);
    assert_non_null(rig->numbers);
    for (Stage stage = STAGE_PRE; stage <= STAGE_POST; stage++) {
        compile_use(&rig->programs[stage][0], variation, stage, false);
        compile_use(&rig->programs[stage][1], variation, stage, true);
    }
    return rig;
}

void rig_free(Rig *rig)
{
    for (Stage stage = STAGE_PRE; stage <= STAGE_POST; stage++) {
        compiled_release(&rig->programs[stage][0]);
        compiled_release(&rig->programs[stage][1]);
    }
    free(rig->numbers);
    free(rig->table.numbers);
    free(rig);
}

const Variation *rig_variation(const Rig *rig)
{
    return rig->variation;
}

static float between(Random *random, float low, float high)
{
    return low + (high - low) * random_unit(random);
}

Trial trial_new(Rig *rig, Stage stage, Formulas formulas)
{
    const Variation *variation = rig->variation;
    Trial trial = {rig, {.variation = variation, .stage = stage, .weight = 0.75}, formulas};
    for (int i = 0; i < variation->param_count; i++)
        trial.use.params[i] = variation_param_fallback(variation, i, formulas);
    return trial;
}

/* As an artist types it: some tenths, from -1 to 2. Zero counts among the wild values. */
static double typed_value(Random *random)
{
    double tenths = r_floor(between(random, -10, 20));
    return (tenths < 0 ? tenths : tenths + 1) / 10;
}

void trial_vary(Trial *trial, Random *random)
{
    const Variation *variation = trial->use.variation;
    trial->use.weight = between(random, 0.25f, 1.5f);
    for (int i = 0; i < variation->param_count; i++) {
        if (random_unit(random) < 0.5f)
            continue;
        trial->use.params[i] = variation->params[i].whole ? (double)r_floor(between(random, 0, 8))
                                                          : typed_value(random);
    }
}

void probes_scatter(Probe *probes, size_t count, Random *random)
{
    for (size_t i = 0; i < count; i++) {
        float reach = i % 2 ? 1 : 3;
        Random own = random_stream(random_next(random), i);
        probes[i] = (Probe){.x = between(random, -reach, reach)};
        probes[i].y = between(random, -reach, reach);
        probes[i].z = between(random, -1, 1);
        probes[i].color = random_unit(random);
        probes[i].random_state = own.state;
        probes[i].random_increment = own.increment;
        probes[i].marks = (mix_bits(own.state) & MARK_PAINT) | (i % 8 == 7 ? MARK_HIDDEN : 0);
    }
}

uint32_t marks_by_variations(Probe probe)
{
    return probe.marks & MARK_PAINTED ? probe.marks : probe.marks & MARK_HIDDEN;
}

static bool is_prepared(const Trial *trial)
{
    const Trial *last = &trial->rig->prepared;
    for (int i = 0; i < VARIATION_MAX_PARAMS; i++)
        if (last->use.params[i] != trial->use.params[i])
            return false;
    return last->rig && last->formulas == trial->formulas &&
           last->use.weight == trial->use.weight &&
           memcmp(last->use.texts, trial->use.texts, sizeof last->use.texts) == 0;
}

/* Returns false if the variation refuses to make its table. */
static bool prepare(const Trial *trial)
{
    Rig *rig = trial->rig;
    const Variation *variation = rig->variation;
    if (is_prepared(trial))
        return !*rig->table.fault;
    rig->prepared = *trial;
    variation_constants(variation, trial->use.weight, trial->use.params, trial->formulas, MAP.m,
                        rig->numbers);
    if (!*variation->tabulate)
        return true;
    const char *texts[VARIATION_MAX_TEXTS];
    use_list_texts(&trial->use, texts);
    free(rig->table.numbers);
    rig->table = (Table){.count = 0};
    (*variation->tabulate)(rig->numbers, texts, &rig->table);
    return !*rig->table.fault;
}

static void write_constants(const Rig *rig, const VariationCall *call, Compiled *compiled)
{
    void *all = (void *)compiled->program.constants;
    for (size_t i = 0; i < (size_t)rig->variation->constant_count; i++) {
        if (compiled->is_double)
            ((double *)all)[call->constants + i] = rig->numbers[i];
        else
            ((float *)all)[call->constants + i] = (float)rig->numbers[i];
    }
}

/* All calls are the variation's, but for the first of the main stage. */
static void load(const Rig *rig, Compiled *compiled)
{
    int main_calls = 0;
    for (uint32_t i = 0; i < program_call_count(&compiled->program); i++) {
        const VariationCall *call = &compiled->program.calls[i];
        if ((call->flags & CALL_STAGE) != STAGE_MAIN || main_calls++ > 0)
            write_constants(rig, call, compiled);
    }
    compiled->program.resources = rig->table.numbers;
}

void trial_run(const Trial *trial, const CpuLoops *loops, const Probe *before, Probe *after,
               size_t count)
{
    memcpy(after, before, count * sizeof *after);
    if (!prepare(trial))
        return;
    Compiled *compiled = &trial->rig->programs[trial->use.stage][loops->is_double];
    load(trial->rig, compiled);
    void *scratch = cpu_loops_new_scratch(loops, &compiled->program);
    assert_non_null(scratch);
    loops->apply_xform(&compiled->program, 0, after, count, scratch);
    free(scratch);
}

void trial_print(const Trial *trial)
{
    static const char *const PREFIXES[] = {"pre_", "", "post_"};
    static const char *const PROGRAMS[FORMULAS_COUNT] = {"flam3",
                                                         "Fractorium's compatible mode",
                                                         "Fractorium",
                                                         "JWildfire",
                                                         "JWildfire under preserve_z",
                                                         "Apophysis",
                                                         "Apophysis with its plug-ins"};
    const VariationUse *use = &trial->use;
    print_error("As in %s: %s%s=%.9g", PROGRAMS[trial->formulas], PREFIXES[use->stage],
                use->variation->name, use->weight);
    for (int i = 0; i < use->variation->param_count; i++)
        print_error(" %s=%.9g", use->variation->params[i].name, use->params[i]);
    print_error("\n");
}
