#include "support/trial.h"

#include "render/compile.h"
#include "support/check.h"

#include <stdlib.h>
#include <string.h>

static float between(Random *random, float low, float high)
{
    return low + (high - low) * random_unit(random);
}

Trial trial_new(const Variation *variation, Stage stage, Formulas formulas)
{
    Trial trial = {{.variation = variation, .stage = stage, .weight = 0.75}, formulas};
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
        probes[i].x = between(random, -reach, reach);
        probes[i].y = between(random, -reach, reach);
        probes[i].z = between(random, -1, 1);
        probes[i].color = random_unit(random);
        probes[i].random_state = own.state;
        probes[i].random_increment = own.increment;
    }
}

static Flame *flame_of(const Trial *trial)
{
    Flame *flame = flame_new();
    assert_non_null(flame);
    assert_true(palette_resize(&flame->palette, 2));
    Xform *xform = flame_add_xform(flame);
    assert_non_null(xform);
    /* No entry is zero, since some variations take their parameters from them. */
    xform->affine = (Affine){{0.875, 0.25, -0.375, 0.75, 0.625, -0.5}};
    xform->color_speed = 0;
    xform->direct_color = 1;
    xform->formulas = trial->formulas;
    assert_non_null(xform_add_use(xform, variation_find("linear"), STAGE_MAIN, 0.5));
    VariationUse *use = xform_add_use(xform, trial->use.variation, trial->use.stage, 0);
    assert_non_null(use);
    *use = trial->use;
    return flame;
}

void trial_run(const Trial *trial, const CpuLoops *loops, const Probe *before, Probe *after,
               size_t count)
{
    Flame *flame = flame_of(trial);
    Compiled compiled;
    cuflame_error error;
    assert_true(compile(&compiled, &(Moment){flame, 1}, 1, (Canvas){.supersample = 1},
                        loops->is_double, &error));
    compiled.program.needs |= NEEDS_Z | NEEDS_DIRECT_COLOR;

    void *scratch = aligned_alloc(64, (loops->scratch_size(&compiled.program) + 63) / 64 * 64);
    assert_non_null(scratch);
    memcpy(after, before, count * sizeof *after);
    loops->apply_xform(&compiled.program, 0, after, count, scratch);

    free(scratch);
    compiled_release(&compiled);
    cuflame_flame_free(flame);
}

void trial_print(const Trial *trial)
{
    static const char *const PREFIXES[] = {"pre_", "", "post_"};
    static const char *const PROGRAMS[] = {"flam3", "Apophysis", "Fractorium"};
    const VariationUse *use = &trial->use;
    print_error("As in %s: %s%s=%.9g", PROGRAMS[trial->formulas], PREFIXES[use->stage],
                use->variation->name, use->weight);
    for (int i = 0; i < use->variation->param_count; i++)
        print_error(" %s=%.9g", use->variation->params[i].name, use->params[i]);
    print_error("\n");
}
