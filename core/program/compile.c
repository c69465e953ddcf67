#include "program/compile.h"

#include "base/error.h"
#include "base/integers.h"
#include "flame/limits.h"
#include "kernel/marks.h"
#include "program/alias_tables.h"
#include "program/constants.h"
#include "program/needs.h"
#include "program/paints.h"
#include "program/resources.h"
#include "program/weighting.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(LIMIT_XFORMS == 1 << XFORM_BITS, "a GPU packs an xform's index into these bits");

/* Under motion blur, neighbouring moments share alias tables rather than pass this many entries. */
enum { ALIAS_COLUMNS_BUDGET = 1 << 18 };

/* What is worked out before the program's block can be laid out. */
typedef struct {
    const Moment *moments;
    int count;
    HistogramShape shape;
    Structure structure;
    Resources resources;
    WeightingPlan weighting;
} Parts;

/* The arrays of a Program that are written in their place. */
typedef struct {
    AliasColumn *alias_table;
    HitTables *hit_tables;
    uint32_t *paints;
    void *constants;
} Arrays;

static size_t reserve(size_t *size, size_t bytes)
{
    size_t offset = *size;
    *size += (bytes + 63) / 64 * 64;
    return offset;
}

static size_t palettes_of(const Program *program)
{
    if (program->needs & NEEDS_PAINT)
        return program->moment_count;
    return program->needs & NEEDS_JWILDFIRE_VARIATIONS ? 1 : 0;
}

/* Puts all arrays in one block, which a GPU takes in one copy. */
static bool allocate(Compiled *compiled, const Parts *parts, Arrays *arrays)
{
    Program *program = &compiled->program;
    const Structure *structure = &parts->structure;
    const Table *tables = &parts->resources.tables;
    size_t calls_size = structure->call_count * sizeof(VariationCall);
    size_t ranges_size = program_xforms_with_final(program) * sizeof(CallRange);
    size_t *size = &compiled->size;
    size_t calls = reserve(size, calls_size), ranges = reserve(size, ranges_size);
    size_t alias_table = reserve(size, (size_t)program->alias_table_count *
                                           alias_table_size(program) * sizeof(AliasColumn));
    size_t hit_tables = reserve(size, sizeof(HitTables));
    size_t paints = reserve(size, palettes_of(program) * PAINT_COUNT * sizeof(uint32_t));
    size_t resources = reserve(size, tables->count * sizeof(float));
    size_t constants = reserve(size, (size_t)program->moment_count * program->moment_size *
                                         (compiled->is_double ? sizeof(double) : sizeof(float)));
    char *block = compiled->block = aligned_alloc(64, *size);
    if (!block)
        return false;
    memset(block, 0, *size);
    program->calls = memcpy(block + calls, structure->calls, calls_size);
    program->ranges = memcpy(block + ranges, structure->ranges, ranges_size);
    program->resources = (float *)(block + resources);
    if (tables->count > 0)
        memcpy(block + resources, tables->numbers, tables->count * sizeof(float));
    program->alias_table = arrays->alias_table = (AliasColumn *)(block + alias_table);
    program->hit_tables = arrays->hit_tables = (HitTables *)(block + hit_tables);
    program->paints = arrays->paints = (uint32_t *)(block + paints);
    program->constants = arrays->constants = block + constants;
    return true;
}

static bool write_alias_tables(const Program *program, const Moment *moments, const Arrays *arrays)
{
    size_t count = program->moment_count, tables = program->alias_table_count;
    for (size_t table = 0; table < tables; table++)
        if (!alias_table_build(&moments[(2 * table + 1) * count / (2 * tables)], program->needs,
                               arrays->alias_table + table * alias_table_size(program)))
            return false;
    return true;
}

static bool write_constants(Compiled *compiled, const Parts *parts, const Arrays *arrays)
{
    Program *program = &compiled->program;
    size_t size = program->moment_size;
    HitPlan plan;
    double *wide = calloc(size, sizeof(double));
    bool done = wide && hit_tables_build(parts->moments, parts->count, program->needs, &plan,
                                         arrays->hit_tables);
    compiled->weight_count = done ? (uint32_t)plan.weight_count : 0;
    if (done && plan.faint > 0)
        program->needs |= NEEDS_FAINT;
    for (int i = 0; done && i < parts->count; i++) {
        constants_write(wide, &parts->moments[i], program, parts->structure.origins, parts->shape,
                        &plan, i);
        resources_complete(&parts->resources, i, wide);
        weighting_write(&parts->weighting, parts->moments[i].flame, program->extras_at, wide);
        if (compiled->is_double)
            memcpy((double *)arrays->constants + (size_t)i * size, wide, size * sizeof(double));
        else
            for (size_t n = 0; n < size; n++)
                ((float *)arrays->constants)[(size_t)i * size + n] = (float)wide[n];
    }
    free(wide);
    return done;
}

static Program program_of(const Parts *parts)
{
    const Moment *moment = parts->moments;
    const Flame *first = moment->flame;
    Program program = {
        .extras_at = constants_before_extras(flame_xforms_with_final(first)),
        .moment_size = parts->weighting.end,
        .moment_count = (uint32_t)parts->count,
        .xform_count = (uint32_t)first->xform_count,
        .final_count = (uint32_t)(first->final_count - moment->has_aperture),
        .memory_cells = parts->structure.memory_cells,
        .needs = parts->structure.needs,
        .warm_up = (uint32_t)first->warm_up,
        .orbit_length = (uint32_t)first->orbit_length,
        .start_range = (float)first->start_range,
        .restarts_after_final = first->final && first->final->formulas == FORMULAS_FLAM3,
        .revives = true,
        .grid = parts->shape.grid,
    };
    /* No table serves two layers. */
    uint64_t layers = most((uint64_t)moment->layer_count, 1);
    uint64_t affordable = ALIAS_COLUMNS_BUDGET / layers / most(alias_table_size(&program), 1) + 1;
    program.alias_table_count = (uint32_t)least(affordable * layers, program.moment_count);
    return program;
}

static bool build(Compiled *compiled, const Parts *parts)
{
    compiled->program = program_of(parts);
    compiled->plain_size = parts->structure.constant_count;
    Arrays arrays;
    if (!allocate(compiled, parts, &arrays))
        return false;
    size_t palettes = palettes_of(&compiled->program);
    for (size_t i = 0; i < palettes; i++)
        paints_write(
            nearest_palette(parts->moments, parts->count, palettes > 1 ? (int)i : parts->count / 2),
            arrays.paints + i * PAINT_COUNT);
    return write_alias_tables(&compiled->program, parts->moments, &arrays) &&
           write_constants(compiled, parts, &arrays);
}

bool compile(Compiled *compiled, const Moment *moments, int count, HistogramShape shape,
             bool is_double, cuflame_error *error)
{
    *compiled = (Compiled){.is_double = is_double};
    const Flame *first = moments[0].flame;
    for (int i = 1; i < count; i++)
        if (!same_structure(first, moments[i].flame))
            return fail(error, CUFLAME_BAD_INPUT, "the moments of a frame differ in structure");
    Parts parts = {moments, count, .shape = shape};
    uint32_t needs = needs_of(moments, count);
    uint32_t first_parameter = constants_before_parameters(flame_xforms_with_final(first), needs);
    bool done = (structure_find(&parts.structure, first, needs, first_parameter) ||
                 fail_out_of_memory(error)) &&
                weighting_plan(&parts.weighting, &parts.structure, moments, count, error) &&
                resources_make(&parts.resources, &parts.structure, moments, count,
                               shape.cloud_points, error) &&
                (build(compiled, &parts) || fail_out_of_memory(error));
    resources_release(&parts.resources);
    weighting_release(&parts.weighting);
    structure_release(&parts.structure);
    return done;
}

void compiled_release(Compiled *compiled)
{
    free(compiled->block);
    compiled->block = NULL;
}

static const void *moved(const Compiled *compiled, const void *array, uint64_t address)
{
    return pointer_at(address + (uint64_t)((const char *)array - (const char *)compiled->block));
}

Program compiled_moved_to(const Compiled *compiled, uint64_t address)
{
    Program program = compiled->program;
    program.calls = moved(compiled, program.calls, address);
    program.ranges = moved(compiled, program.ranges, address);
    program.alias_table = moved(compiled, program.alias_table, address);
    program.paints = moved(compiled, program.paints, address);
    program.resources = moved(compiled, program.resources, address);
    program.hit_tables = moved(compiled, program.hit_tables, address);
    program.constants = moved(compiled, program.constants, address);
    return program;
}

bool needs_double(const Flame *flame)
{
    if (flame_traits(flame, 0) & TRAIT_NEEDS_DOUBLE)
        return true;
    /* A bin should span some 64 steps of a float, at the centre and at the unit distance where
     * the variations do their work. */
    const cuflame_camera *camera = &flame->camera;
    double distance = fmax(1, fmax(fabs(camera->center_x), fabs(camera->center_y)));
    return distance * camera_bins_per_unit(camera, flame->sampling.supersample) > 0x1p17;
}
