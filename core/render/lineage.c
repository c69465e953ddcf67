#include "render/lineage.h"

#include "base/array.h"

#include <stdlib.h>

SeedUse *lineage_find(const Lineage *lineage, uint64_t seed)
{
    for (uint32_t i = 0; i < lineage->count; i++)
        if (lineage->uses[i].seed == seed)
            return &lineage->uses[i];
    return NULL;
}

bool lineage_note(Lineage *lineage, SeedUse use)
{
    SeedUse *place = lineage_find(lineage, use.seed);
    if (!place) {
        SeedUse *uses = array_grow(lineage->uses, (int)lineage->count, sizeof *uses);
        if (!uses)
            return false;
        lineage->uses = uses;
        place = &uses[lineage->count++];
    }
    *place = use;
    return true;
}

bool lineage_note_all(Lineage *lineage, const Lineage *other)
{
    for (uint32_t i = 0; i < other->count; i++)
        if (!lineage_note(lineage, other->uses[i]))
            return false;
    return true;
}

void lineage_release(Lineage *lineage)
{
    free(lineage->uses);
    *lineage = (Lineage){0};
}
