/* A set of names in any letter case, which it borrows. It starts as zero. */
#pragma once

#include <search.h>
#include <stdbool.h>
#include <strings.h>

typedef struct {
    void *root;
} NameSet;

static inline int name_set_order(const void *a, const void *b)
{
    return strcasecmp(a, b);
}

/* Fails for want of memory. */
static inline bool name_set_add(NameSet *set, const char *name)
{
    return tsearch(name, &set->root, name_set_order);
}

static inline bool name_set_has(const NameSet *set, const char *name)
{
    return tfind(name, &set->root, name_set_order);
}

static inline void name_set_release(NameSet *set)
{
    while (set->root)
        tdelete(*(const char *const *)set->root, &set->root, name_set_order);
}
