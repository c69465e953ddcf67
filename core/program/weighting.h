/* The xforms' weighting fields with their levels, which follow the rest of a moment's constants. */
#pragma once

#include "program/structure.h"

typedef struct {
    uint32_t at; /* of its WeightingField, which the levels follow; 0 for an xform that has none */
    uint32_t level_count; /* 0 if the field leaves the variations alone */
} WeightingPlace;

typedef struct {
    const Structure *structure;
    WeightingPlace *places; /* for each xform; NULL if none has a field */
    uint32_t end;           /* of the moment's constants */
} WeightingPlan;

/* Lays the fields out, and flags the calls that they bear on in any moment. The plan must be
 * released even if this fails. */
bool weighting_plan(WeightingPlan *plan, Structure *structure, const Moment *moments, int count,
                    cuflame_error *error);
void weighting_release(WeightingPlan *plan);

/* The rest of the moment's constants must be complete. */
void weighting_write(const WeightingPlan *plan, const Flame *flame, uint32_t extras_at,
                     double *constants);
