#include "program/compile.h"

#include "base/error.h"
#include "base/integers.h"
#include "flame/limits.h"
#include "program/alias_tables.h"
#include "program/constants.h"
#include "program/hit_tables.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(LIMIT_XFORMS == 1 << XFORM_BITS, "a GPU packs an xform's index into these bits");

/* Under motion blur, neighbouring moments share alias tables rather than pass this many entries. */
enum { ALIAS_COLUMNS_BUDGET = 1 << 18 };

/* The arrays of a Program, while they may still be written. */
typedef struct {
    VariationCall *calls;
    CallRange *ranges;
    AliasColumn *alias_table;

    HitTables *hit_tables;
    void *constants;
} Arrays;

/* The structure of a flame, and where each call of the program came from. */
typedef struct {
    VariationCall *calls;
    CallRange *ranges;
    int *origins; /* the index among its xform's uses, or NO_ORIGIN */
    uint32_t call_count;
    uint32_t constant_count;
    uint32_t memory_cells;
    uint32_t needs;
} Structure;

static uint32_t chained_flags(const Variation *variation, Stage stage)
{
    bool adds = variation->traits & TRAIT_ADDS;
    return stage | CALL_COMMITS | (adds ? CALL_SUM_FROM_POINT : CALL_SUM_FROM_ZERO | CALL_REPLACES);
}

static void add_call(Structure *structure, const Variation *variation, Stage stage, int origin)
{
    structure->origins[structure->call_count] = origin;
    structure->calls[structure->call_count++] = (VariationCall){
        .variation = (uint32_t)variation_index(variation),
        .flags = stage == STAGE_MAIN ? stage : chained_flags(variation, stage),
        .constants = structure->constant_count,
        .memory = structure->memory_cells,
    };
    structure->constant_count += (uint32_t)variation->constant_count;
    structure->memory_cells += (uint32_t)variation->memory_cells;
}

/* Under motion blur a use may have weight in another moment. */
static bool has_weight(const VariationUse *use, uint32_t needs)
{
    return use->weight != 0 || (needs & NEEDS_MOTION);
}

static bool has_effect(const VariationUse *use, uint32_t needs)
{
    unsigned traits = use->variation->traits;
    bool summed = use->stage == STAGE_MAIN || (traits & TRAIT_ADDS);
    bool unseen = summed && (traits & TRAIT_ONLY_Z) && !(needs & NEEDS_Z);
    return has_weight(use, needs) && !unseen;
}

static void add_stage(Structure *structure, const Xform *xform, Stage stage)
{
    uint32_t first = structure->call_count;
    for (int i = 0; i < xform->use_count; i++) {
        const VariationUse *use = &xform->uses[i];
        if (use->stage == stage && has_effect(use, structure->needs))
            add_call(structure, use->variation, stage, i);
    }
    if (stage != STAGE_MAIN)
        return;
    /* An empty sum is zero, which a linear variation without weight gives. */
    if (structure->call_count == first)
        add_call(structure, variation_find("linear"), stage, NO_ORIGIN);
    structure->calls[first].flags |= CALL_SUM_FROM_ZERO;
    structure->calls[structure->call_count - 1].flags |= CALL_COMMITS;
}

static bool find_structure(Structure *structure, const Flame *flame, uint32_t needs)
{
    int xforms = flame_xforms_with_final(flame);
    size_t most_calls = 0;
    for (int i = 0; i < xforms; i++)
        most_calls += (size_t)flame_xform(flame, i)->use_count + 1;
    *structure = (Structure){
        .calls = calloc(most_calls + 1, sizeof(VariationCall)),
        .origins = calloc(most_calls + 1, sizeof(int)),
        .ranges = calloc((size_t)xforms + 1, sizeof(CallRange)),
        .constant_count = constants_before_parameters(xforms),
        .needs = needs,
    };
    if (!structure->calls || !structure->origins || !structure->ranges)
        return false;
    for (int i = 0; i < xforms; i++) {
        structure->ranges[i].first = structure->call_count;
        for (Stage stage = STAGE_PRE; stage <= STAGE_POST; stage++)
            add_stage(structure, flame_xform(flame, i), stage);
        structure->ranges[i].end = structure->call_count;
    }
    return true;
}

static bool same_structure(const Flame *a, const Flame *b)
{
    if (a->xform_count != b->xform_count || !a->final != !b->final)
        return false;
    for (int i = 0; i < flame_xforms_with_final(a); i++) {
        const Xform *one = flame_xform(a, i), *other = flame_xform(b, i);
        if (one->use_count != other->use_count)
            return false;
        for (int u = 0; u < one->use_count; u++)
            if (one->uses[u].variation != other->uses[u].variation ||
                one->uses[u].stage != other->uses[u].stage)
                return false;
    }
    return true;
}

static unsigned traits_of(const Flame *flame, uint32_t needs)
{
    unsigned traits = 0;
    for (int i = 0; i < flame_xforms_with_final(flame); i++) {
        const Xform *xform = flame_xform(flame, i);
        for (int u = 0; u < xform->use_count; u++)
            if (has_weight(&xform->uses[u], needs))
                traits |= xform->uses[u].variation->traits;
    }
    return traits;
}

static uint32_t needs_of(const Moment *moments, int count)
{
    uint32_t needs = (count > 1 ? NEEDS_MOTION : 0) | (moments[0].flame->final ? NEEDS_FINAL : 0);
    for (int i = 0; i < count; i++) {
        const cuflame_camera *camera = &moments[i].flame->camera;
        if (flame_has_xaos(moments[i].flame))
            needs |= NEEDS_XAOS;
        if (camera->depth_of_field != 0)
            needs |= NEEDS_DEPTH_BLUR | NEEDS_3D_CAMERA | NEEDS_Z;
        if (camera->pitch != 0 || camera->yaw != 0 || camera->perspective != 0)
            needs |= NEEDS_3D_CAMERA | NEEDS_Z;
    }
    unsigned traits = traits_of(moments[0].flame, needs);
    if (traits & TRAIT_READS_Z)
        needs |= NEEDS_Z;
    if (traits & TRAIT_COLORS)
        needs |= NEEDS_DIRECT_COLOR;
    return needs;
}

static size_t reserve(size_t *size, size_t bytes)
{
    size_t offset = *size;
    *size += (bytes + 63) / 64 * 64;
    return offset;
}

/* Puts all arrays in one block, which a GPU takes in one copy. */
static bool allocate(Compiled *compiled, const Structure *structure, Arrays *arrays)
{
    Program *program = &compiled->program;
    size_t *size = &compiled->size;
    size_t calls = reserve(size, structure->call_count * sizeof(VariationCall));
    size_t ranges = reserve(size, (program->xform_count + 1) * sizeof(CallRange));
    size_t alias_table = reserve(size, (size_t)program->alias_table_count *
                                           alias_table_size(program) * sizeof(AliasColumn));

    size_t hit_tables = reserve(size, sizeof(HitTables));
    size_t constants = reserve(size, (size_t)program->moment_count * program->moment_size *
                                         (compiled->is_double ? sizeof(double) : sizeof(float)));
    char *block = compiled->block = aligned_alloc(64, *size);
    if (!block)
        return false;
    memset(block, 0, *size);
    program->calls = arrays->calls = (VariationCall *)(block + calls);
    program->ranges = arrays->ranges = (CallRange *)(block + ranges);
    program->alias_table = arrays->alias_table = (AliasColumn *)(block + alias_table);

    program->hit_tables = arrays->hit_tables = (HitTables *)(block + hit_tables);
    program->constants = arrays->constants = block + constants;
    memcpy(arrays->calls, structure->calls, structure->call_count * sizeof(VariationCall));
    memcpy(arrays->ranges, structure->ranges, (program->xform_count + 1) * sizeof(CallRange));
    return true;
}

static bool write_alias_tables(const Program *program, const Moment *moments, const Arrays *arrays)
{
    size_t count = program->moment_count, tables = program->alias_table_count;
    for (size_t table = 0; table < tables; table++)
        if (!alias_table_build(moments[(2 * table + 1) * count / (2 * tables)].flame,
                               program->needs & NEEDS_XAOS,
                               arrays->alias_table + table * alias_table_size(program)))
            return false;
    return true;
}

static bool write_constants(Compiled *compiled, const Moment *moments, const int *origins,
                            HistogramShape shape, const Arrays *arrays)
{
    Program *program = &compiled->program;
    size_t size = program->moment_size;
    HitPlan plan;
    double *wide = calloc(size, sizeof(double));
    bool done =
        wide && hit_tables_build(moments, (int)program->moment_count, &plan, arrays->hit_tables);
    compiled->weight_count = done ? (uint32_t)plan.weight_count : 0;
    if (done && plan.faint > 0)
        program->needs |= NEEDS_FAINT;
    for (size_t i = 0; done && i < program->moment_count; i++) {
        constants_write(wide, &moments[i], program, origins, shape, &plan, (int)i);
        if (compiled->is_double)
            memcpy((double *)arrays->constants + i * size, wide, size * sizeof(double));
        else
            for (size_t n = 0; n < size; n++)
                ((float *)arrays->constants)[i * size + n] = (float)wide[n];
    }
    free(wide);
    return done;
}

static bool build(Compiled *compiled, const Structure *structure, const Moment *moments, int count,
                  HistogramShape shape)
{
    const Flame *first = moments[0].flame;
    compiled->program = (Program){
        .moment_size = structure->constant_count,
        .moment_count = (uint32_t)count,
        .xform_count = (uint32_t)first->xform_count,
        .memory_cells = structure->memory_cells,
        .needs = structure->needs,
        .warm_up = (uint32_t)first->warm_up,
        .orbit_length = (uint32_t)first->orbit_length,
        .start_range = (float)first->start_range,
        .restarts_after_final = first->final && first->final->formulas == FORMULAS_FLAM3,
        .grid = shape.grid,
    };

    uint64_t affordable = ALIAS_COLUMNS_BUDGET / most(alias_table_size(&compiled->program), 1) + 1;
    compiled->program.alias_table_count = (uint32_t)least(affordable, (uint64_t)count);
    Arrays arrays;
    return allocate(compiled, structure, &arrays) &&
           write_alias_tables(&compiled->program, moments, &arrays) &&
           write_constants(compiled, moments, structure->origins, shape, &arrays);
}

bool compile(Compiled *compiled, const Moment *moments, int count, HistogramShape shape,
             bool is_double, cuflame_error *error)
{
    *compiled = (Compiled){.is_double = is_double};
    for (int i = 1; i < count; i++)
        if (!same_structure(moments[0].flame, moments[i].flame))
            return fail(error, CUFLAME_BAD_INPUT, "the moments of a frame differ in structure");
    Structure structure;
    bool done = find_structure(&structure, moments[0].flame, needs_of(moments, count)) &&
                build(compiled, &structure, moments, count, shape);
    free(structure.calls);
    free(structure.origins);
    free(structure.ranges);
    return done || fail_out_of_memory(error);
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

    program.hit_tables = moved(compiled, program.hit_tables, address);
    program.constants = moved(compiled, program.constants, address);
    return program;
}

bool needs_double(const Flame *flame)
{
    if (traits_of(flame, 0) & TRAIT_NEEDS_DOUBLE)
        return true;
    /* A bin should span some 64 steps of a float, at the centre and at the unit distance where
     * the variations do their work. */
    const cuflame_camera *camera = &flame->camera;
    double distance = fmax(1, fmax(fabs(camera->center_x), fabs(camera->center_y)));
    return distance * camera_bins_per_unit(camera, flame->sampling.supersample) > 0x1p17;
}
