/* Writes a state file, a batch of rows at a time. */
#pragma once

#include "render/render.h"

typedef struct StateWriter StateWriter;

/* What a state says beside its bins. */
typedef struct {
    const Flame *flame;
    uint32_t margin;
    Tally tally;
    const Lineage *lineage;
} StateFacts;

/* Fills `bins` with the rows of the whole histogram that `rows` names. */
typedef bool RowSource(void *context, Grid rows, Bin *bins, cuflame_error *error);

StateWriter *state_writer_open(const char *path, StateFacts facts, cuflame_error *error);

/* Writes the rows up to `end` that are not yet written. After the last the file gets its name. */
bool state_writer_add(StateWriter *writer, uint32_t end, RowSource *source, void *context,
                      cuflame_error *error);

/* Removes the file if it is not whole. Accepts NULL. */
void state_writer_free(StateWriter *writer);
