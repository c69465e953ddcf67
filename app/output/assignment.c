#include "assignment.h"

#include "allocation.h"

#include <stdlib.h>

void assignments_add(Assignments *assignments, Assignment assignment)
{
    assignments->items = grown(assignments->items, assignments->count, sizeof assignment);
    assignments->items[assignments->count++] = assignment;
}

void assignments_add_failure(Assignments *assignments, const char *file, const char *cause)
{
    assignments_add(assignments,
                    (Assignment){.file = file, .index = -1, .error = copy_text(cause)});
}

void assignments_free(Assignments *assignments)
{
    for (size_t i = 0; i < assignments->count; i++) {
        free(assignments->items[i].name);
        free(assignments->items[i].output);
        free(assignments->items[i].state_output);
        free(assignments->items[i].error);
    }
    free(assignments->items);
    *assignments = (Assignments){0};
}
