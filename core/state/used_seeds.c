#include "state/used_seeds.h"

#include "base/array.h"

#include <stdlib.h>

SeedUse *used_seeds_find(const UsedSeeds *used_seeds, uint64_t seed)
{
    for (uint32_t i = 0; i < used_seeds->count; i++)
        if (used_seeds->uses[i].seed == seed)
            return &used_seeds->uses[i];
    return NULL;
}

bool used_seeds_note(UsedSeeds *used_seeds, SeedUse use)
{
    SeedUse *place = used_seeds_find(used_seeds, use.seed);
    if (!place) {
        SeedUse *uses = array_grow(used_seeds->uses, (int)used_seeds->count, sizeof *uses);
        if (!uses)
            return false;
        used_seeds->uses = uses;
        place = &uses[used_seeds->count++];
    }
    *place = use;
    return true;
}

bool used_seeds_note_all(UsedSeeds *used_seeds, const UsedSeeds *other)
{
    for (uint32_t i = 0; i < other->count; i++)
        if (!used_seeds_note(used_seeds, other->uses[i]))
            return false;
    return true;
}

void used_seeds_release(UsedSeeds *used_seeds)
{
    free(used_seeds->uses);
    *used_seeds = (UsedSeeds){0};
}
