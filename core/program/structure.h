/* Which variations each xform calls, and how their results are put together. */
#pragma once

#include "kernel/program.h"
#include "program/moment.h"

/* A call that stands for no use of the genome, and keeps a weight of zero. */
enum { NO_ORIGIN = -1 };

typedef struct {
    VariationCall *calls;
    CallRange *ranges;
    int *origins; /* of each call: the index among its xform's uses, or NO_ORIGIN */
    uint32_t call_count;
    uint32_t constant_count;
    uint32_t memory_cells;
    uint32_t needs;
} Structure;

/* The calls' parameters follow `first_constant`. It fails for want of memory, and must be released
 * even then. */
bool structure_find(Structure *structure, const Flame *flame, uint32_t needs,
                    uint32_t first_constant);
void structure_release(Structure *structure);

bool same_structure(const Flame *a, const Flame *b);
