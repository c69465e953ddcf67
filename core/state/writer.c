#include "state/writer.h"

#include "base/error.h"
#include "base/output.h"
#include "base/parallel.h"
#include "state/format.h"
#include "state/measures.h"
#include "state/row_batch.h"
#include "state/row_code.h"

#include <endian.h>
#include <stdlib.h>
#include <string.h>

struct StateWriter {
    Output *output;
    BinGrid grid; /* of the part at hand: the histogram, and then the shadow maps */
    BinGrid shadow_grid;
    uint32_t rows_before; /* in earlier parts */
    uint32_t head_checksum;
    uint32_t rows_done;
    RowBatch batch;
    /* For each row of the batch, a slot of bytes and how much of that is used. */
    uint8_t *slots;
    size_t slot_size, *sizes;
};

static bool write_in_head(StateWriter *writer, const void *bytes, size_t size, cuflame_error *error)
{
    writer->head_checksum = (uint32_t)crc32_z(writer->head_checksum, bytes, size);
    return output_write(writer->output, bytes, size, error);
}

static bool write_seeds(StateWriter *writer, const UsedSeeds *used_seeds, cuflame_error *error)
{
    for (uint32_t i = 0; i < used_seeds->count; i++) {
        StoredSeed stored = {htole64(used_seeds->uses[i].seed), htole64(used_seeds->uses[i].jobs)};
        if (!write_in_head(writer, &stored, sizeof stored, error))
            return false;
    }
    return true;
}

_Static_assert(sizeof(StoredShadows) == sizeof(ShadowFrames), "more lights need a new version");

static bool write_shadow_frames(StateWriter *writer, const ShadowFrames *frames,
                                cuflame_error *error)
{
    StoredShadows stored = {htole32(frames->count), htole32(frames->side), {{{0}}}};
    for (uint32_t i = 0; i < 4 * frames->count; i++)
        stored.bounds[i / 4][i / 2 % 2][i % 2] =
            htole32(float_to_bits(frames->bounds[i / 4][i / 2 % 2][i % 2]));
    return write_in_head(writer, &stored, sizeof stored, error);
}

static bool write_aimed(StateWriter *writer, SampleCounts counts, cuflame_error *error)
{
    uint64_t bits;
    memcpy(&bits, &counts.aimed_worth, sizeof bits);
    StoredAimed stored = {htole64(counts.aimed), htole64(bits)};
    return write_in_head(writer, &stored, sizeof stored, error);
}

static bool write_head(StateWriter *writer, StateFacts facts, cuflame_error *error)
{
    char *xml = cuflame_flame_to_xml(facts.flame, error);
    if (!xml)
        return false;
    bool is_solid = flame_is_solid(facts.flame), is_aimed = facts.counts.aimed > 0;
    StoredHead head = {
        .magic = STATE_MAGIC,
        .version = htole32(is_solid   ? STATE_VERSION_OF_SOLID
                           : is_aimed ? STATE_VERSION_OF_AIMED
                                      : STATE_VERSION_OF_SUMS),
        .flame_size = htole32((uint32_t)strlen(xml)),
        .seed_count = htole32(facts.used_seeds->count),
        .margin = htole32(facts.margin),
        .columns = htole32(writer->grid.width),
        .rows = htole32(writer->grid.height),
        .hit = htole64(FULL_HIT),
        .samples = htole64(facts.counts.samples),
        .escapes = htole64(facts.counts.escapes),
    };
    bool written = write_in_head(writer, &head, sizeof head, error) &&
                   (!is_solid || write_shadow_frames(writer, &facts.shadows, error)) &&
                   (!is_aimed || write_aimed(writer, facts.counts, error)) &&
                   write_seeds(writer, facts.used_seeds, error) &&
                   write_in_head(writer, xml, strlen(xml), error);
    free(xml);
    uint32_t checksum = htole32(writer->head_checksum);
    return written && output_write(writer->output, &checksum, sizeof checksum, error);
}

static bool allocate_batch(StateWriter *writer, cuflame_error *error)
{
    if (!row_batch_allocate(&writer->batch, writer->grid.width, error))
        return false;
    size_t rows = writer->batch.rows;
    writer->slot_size = row_code_bound(writer->grid.width) + ROW_FRAME_SIZE;
    writer->slots = malloc(rows * writer->slot_size);
    writer->sizes = malloc(rows * sizeof *writer->sizes);
    return (writer->slots && writer->sizes) || fail_out_of_memory(error);
}

static void release_batch(StateWriter *writer)
{
    row_batch_release(&writer->batch);
    free(writer->slots);
    free(writer->sizes);
    writer->slots = NULL;
    writer->sizes = NULL;
}

StateWriter *state_writer_open(const char *path, StateFacts facts, cuflame_error *error)
{
    if (!cuflame_file_check_for(path, CUFLAME_CONTENT_STATE, error))
        return NULL;
    StateWriter *writer = calloc(1, sizeof *writer);
    if (!writer) {
        fail_out_of_memory(error);
        return NULL;
    }
    writer->grid = grid_of_rows(facts.flame, facts.flame->camera.height, facts.margin);
    writer->shadow_grid = shadow_grid(facts.shadows.count, facts.shadows.side);
    writer->output = output_open(path, error);
    if (writer->output && allocate_batch(writer, error) && write_head(writer, facts, error))
        return writer;
    state_writer_free(writer);
    return NULL;
}

static void encode_row(void *context, size_t index, MAYBE_UNUSED int thread)
{
    StateWriter *writer = context;
    uint8_t *slot = writer->slots + index * writer->slot_size, *code = slot + WORD_SIZE;
    size_t size =
        row_encode(writer->batch.bins + index * writer->grid.width, writer->grid.width, code);
    uint32_t row = writer->rows_before + writer->rows_done + (uint32_t)index;
    uint32_t stored_size = htole32((uint32_t)size);
    uint32_t checksum = htole32(row_checksum(writer->head_checksum, row, code, size));
    memcpy(slot, &stored_size, WORD_SIZE);
    memcpy(code + size, &checksum, WORD_SIZE);
    writer->sizes[index] = size + ROW_FRAME_SIZE;
}

static bool write_batch(StateWriter *writer, uint32_t rows, cuflame_error *error)
{
    parallel_for(parallel_threads(0), rows, encode_row, writer);
    size_t size = 0;
    for (uint32_t i = 0; i < rows; size += writer->sizes[i++])
        memmove(writer->slots + size, writer->slots + i * writer->slot_size, writer->sizes[i]);
    writer->rows_done += rows;
    return output_write(writer->output, writer->slots, size, error);
}

bool state_writer_add(StateWriter *writer, uint32_t end, RowSource *source, void *context,
                      cuflame_error *error)
{
    while (writer->rows_done < end) {
        BinGrid rows = row_batch_next(&writer->batch, writer->rows_done, end);
        if (!source(context, rows, writer->batch.bins, error) ||
            !write_batch(writer, rows.height, error))
            return false;
    }
    return end < writer->grid.height || output_sync(writer->output, error);
}

bool state_writer_add_shadows(StateWriter *writer, RowSource *source, void *context,
                              cuflame_error *error)
{
    if (writer->shadow_grid.height == 0)
        return true;
    release_batch(writer);
    writer->rows_before = writer->grid.height;
    writer->rows_done = 0;
    writer->grid = writer->shadow_grid;
    return allocate_batch(writer, error) &&
           state_writer_add(writer, writer->grid.height, source, context, error);
}

bool state_writer_commit(StateWriter *writer, cuflame_error *error)
{
    return output_commit(writer->output, error);
}

void state_writer_free(StateWriter *writer)
{
    if (!writer)
        return;
    output_free(writer->output);
    release_batch(writer);
    free(writer);
}
