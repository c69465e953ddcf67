#include "program/structure.h"

#include "program/needs.h"

#include <stdlib.h>

static bool runs_at(const VariationUse *use, Stage place)
{
    int priority = use_priority(use);
    if (place == STAGE_MAIN)
        return priority == PRIORITY_MAIN;
    return abs(priority) == PRIORITY_AROUND || (place == STAGE_PRE ? priority < 0 : priority > 0);
}

/* The stage whose form of the variation runs at a place. Only a priority makes the two differ. */
static Stage form_at(const VariationUse *use, Stage place)
{
    if (use->variation->traits & TRAIT_SURROUNDS)
        return place == STAGE_PRE ? STAGE_PRE : STAGE_POST;
    return use->stage;
}

/* A main variation at another place adds to the point there. */
static uint32_t flags_at(const VariationUse *use, Stage place)
{
    Stage form = form_at(use, place);
    if (form == STAGE_MAIN && place == STAGE_MAIN)
        return STAGE_MAIN;
    bool adds = form == STAGE_MAIN || use->variation->traits & TRAIT_ADDS;
    return form | CALL_COMMITS | (place == STAGE_PRE ? 0 : CALL_KEEPS_INPUT) |
           (adds ? CALL_SUM_FROM_POINT : CALL_SUM_FROM_ZERO | CALL_REPLACES);
}

/* A pre variation at a later place changes a copy, which is thrown away. */
static bool has_effect(const VariationUse *use, Stage place, uint32_t needs)
{
    bool summed = !(flags_at(use, place) & CALL_REPLACES);
    bool unseen = summed && (use->variation->traits & TRAIT_ONLY_Z) && !(needs & NEEDS_Z);
    bool misplaced = form_at(use, place) == STAGE_PRE && place != STAGE_PRE;
    return runs_at(use, place) && use_has_weight(use, needs) && !unseen && !misplaced;
}

static void add_call(Structure *structure, const Variation *variation, uint32_t flags, int origin)
{
    structure->origins[structure->call_count] = origin;
    structure->calls[structure->call_count++] = (VariationCall){
        .variation = (uint32_t)variation_index(variation),
        .flags = flags,
        .constants = structure->constant_count,
        .memory = structure->memory_cells,
    };
    structure->constant_count += (uint32_t)variation->constant_count;
    structure->memory_cells += (uint32_t)variation->memory_cells;
}

/* An empty sum is zero, which a linear variation without weight gives. */
static void add_empty_sum(Structure *structure)
{
    add_call(structure, variation_find("linear"), STAGE_MAIN, NO_ORIGIN);
}

/* A post variation among the main ones works on their sum so far, and then they go on. */
static void join_main_calls(VariationCall *first, const VariationCall *end)
{
    first->flags |= CALL_SUM_FROM_ZERO;
    for (VariationCall *call = first; call < end; call++) {
        if (call + 1 == end || call[1].flags & CALL_KEEPS_INPUT)
            call->flags |= CALL_COMMITS;
        else if (call->flags & CALL_KEEPS_INPUT)
            call->flags |= CALL_RESUMES;
    }
}

static void add_stage(Structure *structure, const Xform *xform, Stage place)
{
    uint32_t first = structure->call_count;
    for (int i = 0; i < xform->use_count; i++) {
        const VariationUse *use = &xform->uses[i];
        if (!has_effect(use, place, structure->needs))
            continue;
        uint32_t flags = flags_at(use, place);
        if (place == STAGE_MAIN && structure->call_count == first && flags != STAGE_MAIN)
            add_empty_sum(structure);
        add_call(structure, use->variation, flags, i);
    }
    if (place != STAGE_MAIN)
        return;
    if (structure->call_count == first)
        add_empty_sum(structure);
    join_main_calls(&structure->calls[first], &structure->calls[structure->call_count]);
}

bool structure_find(Structure *structure, const Flame *flame, uint32_t needs,
                    uint32_t first_constant)
{
    int xforms = flame_xforms_with_final(flame);
    size_t most_calls = 0;
    for (int i = 0; i < xforms; i++)
        most_calls += 2 * (size_t)flame_xform(flame, i)->use_count + 1;
    *structure = (Structure){
        .calls = calloc(most_calls + 1, sizeof(VariationCall)),
        .origins = calloc(most_calls + 1, sizeof(int)),
        .ranges = calloc((size_t)xforms + 1, sizeof(CallRange)),
        .constant_count = first_constant,
        .needs = needs,
    };
    if (!structure->calls || !structure->origins || !structure->ranges)
        return false;
    for (int i = 0; i < xforms; i++) {
        structure->ranges[i].first = structure->call_count;
        for (Stage place = STAGE_PRE; place <= STAGE_POST; place++)
            add_stage(structure, flame_xform(flame, i), place);
        structure->ranges[i].end = structure->call_count;
    }
    return true;
}

void structure_release(Structure *structure)
{
    free(structure->calls);
    free(structure->origins);
    free(structure->ranges);
}

bool same_structure(const Flame *a, const Flame *b)
{
    if (a->xform_count != b->xform_count || a->final_count != b->final_count)
        return false;
    for (int i = 0; i < flame_xforms_with_final(a); i++) {
        const Xform *one = flame_xform(a, i), *other = flame_xform(b, i);
        if (one->use_count != other->use_count)
            return false;
        for (int u = 0; u < one->use_count; u++)
            if (!uses_are_alike(&one->uses[u], &other->uses[u]))
                return false;
    }
    return true;
}
