/* Writes a state file, a batch of rows at a time. */
#pragma once

#include "program/shadow_frames.h"
#include "state/measures.h"
#include "state/used_seeds.h"

typedef struct StateWriter StateWriter;

/* What a state says beside its bins. */
typedef struct {
    const Flame *flame;
    uint32_t margin;
    SampleCounts counts;
    const UsedSeeds *used_seeds;
    ShadowFrames shadows;
} StateFacts;

/* Fills `bins` with the rows of the whole histogram that `rows` names. */
typedef bool RowSource(void *context, BinGrid rows, Bin *bins, cuflame_error *error);

StateWriter *state_writer_open(const char *path, StateFacts facts, cuflame_error *error);

/* Writes the rows up to `end` that are not yet written. After the last they are on the disk. */
bool state_writer_add(StateWriter *writer, uint32_t end, RowSource *source, void *context,
                      cuflame_error *error);

/* After the last of those, writes all rows of the shadow maps, if there are any. */
bool state_writer_add_shadows(StateWriter *writer, RowSource *source, void *context,
                              cuflame_error *error);

/* Gives a whole file its name. */
bool state_writer_commit(StateWriter *writer, cuflame_error *error);

/* Removes a file that was not committed. Accepts NULL. */
void state_writer_free(StateWriter *writer);
