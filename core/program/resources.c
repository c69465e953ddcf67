#include "program/resources.h"

#include "base/error.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Four points for a sample add an eighth to a picture's noise. The second figure is for a render
 * that goes on past its quality. The most leaves a quarter of the resources to other tables. */
enum { POINTS_FOR_A_SAMPLE = 4, POINTS_FOR_A_PIXEL = 64, MOST_CLOUD_POINTS = 1 << 21 };

static const Variation *variation_of(const Structure *structure, uint32_t call)
{
    return variation_at((int)structure->calls[call].variation);
}

static bool has_any_table(const Structure *structure)
{
    for (uint32_t call = 0; call < structure->call_count; call++)
        if (*variation_of(structure, call)->tabulate)
            return true;
    return false;
}

static double *numbers_of(const Resources *resources, int run, uint32_t call)
{
    const Structure *structure = resources->structure;
    return resources->constants + (size_t)run * structure->constant_count +
           structure->calls[call].constants;
}

static bool same_numbers(const VariationUse *a, const VariationUse *b)
{
    for (int i = 0; i < a->variation->param_count; i++)
        if (a->params[i] != b->params[i])
            return false;
    return a->weight == b->weight;
}

static bool tabulate_call(Resources *resources, const Moment *moments, int place, uint32_t call,
                          cuflame_error *error)
{
    const Variation *variation = variation_of(resources->structure, call);
    const VariationUse *earlier = NULL;
    for (int run = 0; run < resources->runs; run++) {
        int middle = (2 * run + 1) * resources->moment_count / (2 * resources->runs);
        const Xform *xform = flame_xform(moments[middle].flame, place);
        const VariationUse *use = &xform->uses[resources->structure->origins[call]];
        double *numbers = numbers_of(resources, run, call);
        if (earlier && same_numbers(earlier, use)) {
            memcpy(numbers, numbers_of(resources, run - 1, call),
                   (size_t)variation->constant_count * sizeof *numbers);
            continue;
        }
        const char *texts[VARIATION_MAX_TEXTS];
        use_list_texts(use, texts);
        variation_constants(variation, use->weight, use->params, xform->formulas, xform->affine.m,
                            numbers);
        (*variation->tabulate)(numbers, texts, &resources->tables);
        if (*resources->tables.fault)
            return fail(error, CUFLAME_BAD_INPUT, "%s: %s", variation->name,
                        resources->tables.fault);
        earlier = use;
    }
    return true;
}

/* Before any is sampled, so that each knows its share of the points. */
static void list_clouds(Table *tables, const Structure *structure, const Flame *flame)
{
    for (int place = 0; place < flame_xforms_with_final(flame); place++) {
        CallRange range = structure->ranges[place];
        for (uint32_t call = range.first; call < range.end; call++) {
            const Variation *variation = variation_of(structure, call);
            const char *texts[VARIATION_MAX_TEXTS];
            for (int i = 0; i < variation->text_count; i++) {
                if (!variation->texts[i].holds_flame)
                    continue;
                use_list_texts(&flame_xform(flame, place)->uses[structure->origins[call]], texts);
                table_list_cloud(tables, texts[i]);
            }
        }
    }
}

uint32_t resources_cloud_points(const Flame *flame)
{
    double pixels = (double)flame->camera.width * flame->camera.height;
    double wanted = fmax(POINTS_FOR_A_SAMPLE * flame_samples(flame), POINTS_FOR_A_PIXEL * pixels);
    return (uint32_t)fmin(wanted, MOST_CLOUD_POINTS);
}

bool resources_make(Resources *resources, const Structure *structure, const Moment *moments,
                    int count, uint32_t cloud_points, cuflame_error *error)
{
    int runs = count < TABLE_RUNS ? count : TABLE_RUNS;
    *resources = (Resources){.structure = structure, .moment_count = count, .runs = runs};
    if (!has_any_table(structure))
        return true;
    resources->constants = calloc((size_t)runs * structure->constant_count, sizeof(double));
    if (!resources->constants)
        return fail_out_of_memory(error);
    resources->tables.cloud_points = cloud_points;
    list_clouds(&resources->tables, structure, moments->flame);
    for (int place = 0; place < flame_xforms_with_final(moments->flame); place++) {
        CallRange range = structure->ranges[place];
        for (uint32_t call = range.first; call < range.end; call++)
            if (*variation_of(structure, call)->tabulate &&
                !tabulate_call(resources, moments, place, call, error))
                return false;
    }
    return true;
}

void resources_release(Resources *resources)
{
    free(resources->tables.numbers);
    free(resources->constants);
}

void resources_complete(const Resources *resources, int moment, double *constants)
{
    const Structure *structure = resources->structure;
    int run = moment * resources->runs / resources->moment_count;
    for (uint32_t call = 0; resources->constants && call < structure->call_count; call++)
        if (*variation_of(structure, call)->tabulate)
            memcpy(constants + structure->calls[call].constants, numbers_of(resources, run, call),
                   (size_t)variation_of(structure, call)->constant_count * sizeof *constants);
}
