#include "brood.h"

#include "allocation.h"
#include "clock.h"
#include "failure.h"
#include "flame_file.h"
#include "interrupt.h"
#include "message.h"

#include <search.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_TWINS_IN_A_ROW = 100 };

/* Children that may differ in these alone are no twins, whatever their fingerprints. */
enum {
    OUTSIDE_FINGERPRINT = CUFLAME_MUTATE_COLORS | CUFLAME_MUTATE_PALETTE | CUFLAME_MUTATE_CAMERA
};

/* Keeps the packs of nearby seeds from having a flame in common. It lies between the seeds of
 * children. Those of random flames follow one another, so that the recipes take turns, and it lies
 * between their packs. */
static const uint64_t LONG_STRIDE = 0xd1342543de82ef95u;

typedef struct {
    const BroodPlan *plan;
    cuflame_breeding_options options; /* with the next seed */
    void *fingerprints;               /* a tree of tsearch() */
} Nursery;

static int compare_fingerprints(const void *a, const void *b)
{
    uint64_t first = *(const uint64_t *)a, second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

/* False for a twin of a flame that is known already. */
static bool get_to_know(Nursery *nursery, const cuflame_flame *flame)
{
    uint64_t *fingerprint = allocated(malloc(sizeof *fingerprint));
    *fingerprint = cuflame_flame_fingerprint(flame);
    uint64_t **known =
        allocated(tsearch(fingerprint, &nursery->fingerprints, compare_fingerprints));
    if (*known == fingerprint)
        return true;
    free(fingerprint);
    return false;
}

/* Of several parents, the message names the one that cannot be changed so. */
static cuflame_flame *mutate_within(const Nursery *nursery, size_t mother, cuflame_error *error)
{
    const BroodPlan *plan = nursery->plan;
    const cuflame_flame *parent = plan->parents->flames[mother];
    cuflame_flame *child = cuflame_flame_mutate_within(parent, plan->strength, plan->aspects,
                                                       &nursery->options, error);
    if (!child && plan->parents->count > 1) {
        cuflame_error cause = *error;
        set_error(error, cause.status, "parent %zu of %zu, \"%.100s\": %.800s", mother + 1,
                  plan->parents->count, cuflame_flame_name(parent), cause.message);
    }
    return child;
}

/* The parents take turns, and in a cross each meets every other in time. */
static cuflame_flame *breed(const Nursery *nursery, size_t child, cuflame_error *error)
{
    const BroodPlan *plan = nursery->plan;
    const FlameList *parents = plan->parents;
    const cuflame_breeding_options *options = &nursery->options;
    if (plan->parents_each == 0 || parents->count == 0)
        return cuflame_flame_from_recipe(plan->recipes, plan->backdrop, options, error);
    size_t count = parents->count, mother = child % count;
    if (plan->aspects)
        return mutate_within(nursery, mother, error);
    if (plan->parents_each == 1)
        return cuflame_flame_mutate(parents->flames[mother], options, error);
    size_t distance = count > 2 ? 1 + child / count % (count - 1) : 1;
    size_t father = (mother + distance) % count;
    return cuflame_flame_cross(parents->flames[mother], parents->flames[father], options, error);
}

static cuflame_flame *breed_new(Nursery *nursery, size_t child, cuflame_error *error)
{
    for (int twins = 0; twins < MOST_TWINS_IN_A_ROW; twins++) {
        if (interrupted()) {
            set_error(error, CUFLAME_CANCELLED, "interrupted");
            return NULL;
        }
        cuflame_flame *flame = breed(nursery, child, error);
        nursery->options.seed += nursery->plan->parents_each == 0 ? 1 : LONG_STRIDE;
        if (!flame || nursery->plan->aspects & OUTSIDE_FINGERPRINT || get_to_know(nursery, flame))
            return flame;
        cuflame_flame_free(flame);
    }
    set_error(error, CUFLAME_BAD_INPUT, "these parents give no more flames that differ");
    return NULL;
}

static bool add_child(Nursery *nursery, size_t child, FILE *pack, cuflame_error *error)
{
    cuflame_flame *flame = breed_new(nursery, child, error);
    bool made = flame && overrides_apply(nursery->plan->overrides, flame, error) &&
                pack_add(pack, flame, error);
    cuflame_flame_free(flame);
    return made;
}

bool brood_raise(Brood *brood, const BroodPlan *plan, cuflame_error *error)
{
    *brood = (Brood){0};
    Nursery nursery = {.plan = plan, .options = plan->options};
    if (plan->parents_each == 0)
        nursery.options.seed *= LONG_STRIDE;
    for (size_t i = 0; i < plan->parents->count; i++)
        get_to_know(&nursery, plan->parents->flames[i]);
    FILE *pack = pack_begin(&brood->xml, &brood->size);
    double started = seconds_now();
    while (brood->count < plan->count && add_child(&nursery, (size_t)brood->count, pack, error)) {
        brood->count++;
        if (plan->shows_progress)
            progress_show("breeding", (double)brood->count / plan->count, started);
    }
    progress_clear();
    tdestroy(nursery.fingerprints, free);
    if (pack_end(pack, error))
        return brood->count == plan->count;
    brood->count = 0;
    return false;
}
