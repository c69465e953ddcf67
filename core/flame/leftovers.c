#include "flame/leftovers.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

struct Leftovers {
    atomic_size_t holders; /* who may be on different threads */
    size_t size;
    char entries[];
};

Leftovers *leftovers_new(const char *entries, size_t size)
{
    Leftovers *leftovers = malloc(sizeof *leftovers + size);
    if (!leftovers)
        return NULL;
    atomic_init(&leftovers->holders, 1);
    leftovers->size = size;
    memcpy(leftovers->entries, entries, size);
    return leftovers;
}

Leftovers *leftovers_share(Leftovers *leftovers)
{
    if (leftovers)
        leftovers->holders++;
    return leftovers;
}

void leftovers_release(Leftovers **leftovers)
{
    if (*leftovers && --(*leftovers)->holders == 0)
        free(*leftovers);
    *leftovers = NULL;
}

size_t leftovers_memory(const Leftovers *leftovers)
{
    return leftovers ? sizeof *leftovers + leftovers->size : 0;
}

bool leftovers_next(const Leftovers *leftovers, Leftover *entry)
{
    if (!leftovers)
        return false;
    const char *name = entry->text ? strchr(entry->text, '\0') + 1 : leftovers->entries;
    if (name == leftovers->entries + leftovers->size)
        return false;
    *entry = (Leftover){name, strchr(name, '\0') + 1};
    return true;
}

bool leftover_is_element(Leftover entry)
{
    return strchr(entry.name, '/') != NULL;
}
