#include "state/reader.h"

#include "base/error.h"
#include "base/parallel.h"
#include "flame/limits.h"
#include "state/format.h"
#include "state/measures.h"
#include "state/row_batch.h"
#include "state/row_code.h"

#include <endian.h>
#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Far above real use. They keep a damaged head from asking for much memory. */
enum { MAX_FLAME_SIZE = 512 << 20, MAX_SEEDS = 1 << 20, MAX_MARGIN = 1 << 16 };

static bool fail_to_read(cuflame_error *error)
{
    char text[128];
    return fail(error, CUFLAME_IO_FAILED, "cannot read the state: %s",
                strerror_r(errno, text, sizeof text));
}

static bool fail_damaged(const char *how, cuflame_error *error)
{
    return fail(error, CUFLAME_BAD_INPUT, "the state is damaged: %s", how);
}

static bool read_at(int descriptor, uint64_t offset, void *bytes, size_t size, cuflame_error *error)
{
    for (size_t done = 0; done < size;) {
        ssize_t got = pread(descriptor, (char *)bytes + done, size - done, (off_t)(offset + done));
        if (got > 0)
            done += (size_t)got;
        else if (got == 0)
            return fail(error, CUFLAME_BAD_INPUT, "the state is truncated");
        else if (errno != EINTR)
            return fail_to_read(error);
    }
    return true;
}

static uint32_t word_at(const uint8_t *bytes)
{
    uint32_t word;
    memcpy(&word, bytes, sizeof word);
    return le32toh(word);
}

/* Opening a pipe would wait for its writer, or take its reader's place. */
static int open_plain_file(const char *path, cuflame_error *error)
{
    struct stat facts;
    if (stat(path, &facts) == 0 && !S_ISREG(facts.st_mode)) {
        fail(error, CUFLAME_BAD_INPUT, "a state must be a plain file");
        return -1;
    }
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        fail_to_read(error);
    return descriptor;
}

static bool has_magic(int descriptor)
{
    char magic[STATE_MAGIC_SIZE];
    return read_at(descriptor, 0, magic, sizeof magic, NULL) &&
           memcmp(magic, STATE_MAGIC, sizeof magic) == 0;
}

bool cuflame_file_is_state(const char *path)
{
    int descriptor = open_plain_file(path, NULL);
    if (descriptor < 0)
        return false;
    bool is_state = has_magic(descriptor);
    close(descriptor);
    return is_state;
}

/* Only the magic and the version keep their places in later versions. */
static bool check_version(int descriptor, cuflame_error *error)
{
    uint8_t bytes[WORD_SIZE];
    if (!has_magic(descriptor))
        return fail(error, CUFLAME_BAD_INPUT, "not a cuflame state");
    if (!read_at(descriptor, offsetof(StoredHead, version), bytes, sizeof bytes, error))
        return false;
    return word_at(bytes) <= STATE_VERSION ||
           fail(error, CUFLAME_BAD_INPUT,
                "the state has version %u, newer than the version %d that cuflame %s reads",
                word_at(bytes), STATE_VERSION, cuflame_version());
}

static bool take_seeds(State *state, const uint8_t *bytes, uint32_t count, cuflame_error *error)
{
    state->used_seeds = (UsedSeeds){malloc(count * sizeof(SeedUse)), count};
    if (!state->used_seeds.uses)
        return fail_out_of_memory(error);
    for (uint32_t i = 0; i < count; i++) {
        StoredSeed stored;
        memcpy(&stored, bytes + i * sizeof stored, sizeof stored);
        state->used_seeds.uses[i] = (SeedUse){le64toh(stored.seed), le64toh(stored.jobs)};
    }
    return true;
}

static Flame *parse_flame(const uint8_t *xml, size_t size, cuflame_error *error)
{
    cuflame_error cause = {.status = CUFLAME_BAD_INPUT};
    cuflame_pack *pack = cuflame_pack_parse(xml, size, NULL, &cause);
    const cuflame_entry *entry = pack ? cuflame_pack_entry(pack, 0) : NULL;
    Flame *flame = NULL;
    if (!entry || !entry->flame)
        fail(error, cause.status, "the state's flame cannot be read: %.900s",
             entry ? entry->error : cause.message);
    else if (!(flame = cuflame_flame_copy(entry->flame)))
        fail_out_of_memory(error);
    cuflame_pack_free(pack);
    return flame;
}

static bool take_numbers(State *state, const StoredHead *head, cuflame_error *error)
{
    state->margin = le32toh(head->margin);
    state->hit = le64toh(head->hit);
    state->counts =
        (SampleCounts){.samples = le64toh(head->samples), .escapes = le64toh(head->escapes)};
    state->grid = grid_of_rows(state->flame, state->flame->camera.height, state->margin);
    if (state->margin > MAX_MARGIN || state->grid.width != le32toh(head->columns) ||
        state->grid.height != le32toh(head->rows))
        return fail_damaged("its histogram does not have its flame's size", error);
    if (state->hit == 0 || state->counts.escapes > state->counts.samples ||
        (double)state->counts.samples > LIMIT_SAMPLES)
        return fail_damaged("its counts are impossible", error);
    return true;
}

static size_t shadows_size(const StoredHead *head)
{
    return le32toh(head->version) == STATE_VERSION_OF_SOLID ? sizeof(StoredShadows) : 0;
}

/* Of what the version has between the fixed part and the seeds. */
static size_t extension_size(const StoredHead *head)
{
    return le32toh(head->version) == STATE_VERSION_OF_AIMED ? sizeof(StoredAimed)
                                                            : shadows_size(head);
}

static bool take_aimed(SampleCounts *counts, const StoredHead *head, const uint8_t *bytes,
                       cuflame_error *error)
{
    if (le32toh(head->version) != STATE_VERSION_OF_AIMED)
        return true;
    StoredAimed stored;
    memcpy(&stored, bytes, sizeof stored);
    uint64_t bits = le64toh(stored.worth);
    counts->aimed = le64toh(stored.samples);
    memcpy(&counts->aimed_worth, &bits, sizeof bits);
    return (counts->aimed <= samples_counted(*counts) && counts->aimed_worth > 0 &&
            isfinite(counts->aimed_worth)) ||
           fail_damaged("its counts are impossible", error);
}

static bool take_shadows(State *state, const uint8_t *bytes, size_t size, cuflame_error *error)
{
    if ((size > 0) != flame_is_solid(state->flame))
        return fail_damaged("its version is not that of its flame", error);
    StoredShadows stored = {0};
    memcpy(&stored, bytes, size);
    ShadowFrames *frames = &state->shadows;
    *frames = shadow_frames_of(state->flame);
    bool fit = le32toh(stored.count) == frames->count && le32toh(stored.side) == frames->side;
    for (uint32_t map = 0; map < frames->count; map++) {
        for (int axis = 0; axis < 2; axis++) {
            float *bounds = frames->bounds[map][axis];
            bounds[0] = float_from_bits(le32toh(stored.bounds[map][axis][0]));
            bounds[1] = float_from_bits(le32toh(stored.bounds[map][axis][1]));
            fit &= bounds[0] < bounds[1] && isfinite(bounds[1] - bounds[0]);
        }
    }
    return fit || fail_damaged("its shadow maps are not its flame's", error);
}

/* `rest` is what follows the fixed part, with the checksum after `size` bytes. */
static bool take_head(State *state, const StoredHead *head, const uint8_t *rest, size_t size,
                      cuflame_error *error)
{
    state->head_checksum = word_at(rest + size);
    if (crc32_z(crc32_z(0, (const Bytef *)head, sizeof *head), rest, size) != state->head_checksum)
        return fail_damaged("its head fails its checksum", error);
    size_t flame_size = le32toh(head->flame_size);
    state->flame = parse_flame(rest + size - flame_size, flame_size, error);
    return state->flame && take_numbers(state, head, error) &&
           take_shadows(state, rest, shadows_size(head), error) &&
           take_aimed(&state->counts, head, rest, error) &&
           take_seeds(state, rest + extension_size(head), le32toh(head->seed_count), error);
}

static bool read_head(State *state, uint64_t *end, cuflame_error *error)
{
    StoredHead head;
    if (!read_at(state->descriptor, 0, &head, sizeof head, error))
        return false;
    uint32_t seeds = le32toh(head.seed_count), flame_size = le32toh(head.flame_size);
    if (head.version == 0 || seeds == 0 || seeds > MAX_SEEDS || flame_size > MAX_FLAME_SIZE)
        return fail_damaged("its head is impossible", error);
    size_t size = extension_size(&head) + seeds * sizeof(StoredSeed) + flame_size;
    uint8_t *rest = malloc(size + WORD_SIZE);
    if (!rest)
        return fail_out_of_memory(error);
    bool taken = read_at(state->descriptor, sizeof head, rest, size + WORD_SIZE, error) &&
                 take_head(state, &head, rest, size, error);
    free(rest);
    *end = sizeof head + size + WORD_SIZE;
    return taken;
}

static bool find_rows(State *state, uint64_t offset, cuflame_error *error)
{
    BinGrid maps = shadow_grid(state->shadows.count, state->shadows.side);
    uint32_t rows = state->grid.height + maps.height;
    state->row_starts = malloc((rows + 1) * sizeof *state->row_starts);
    if (!state->row_starts)
        return fail_out_of_memory(error);
    uint8_t bytes[WORD_SIZE];
    for (uint32_t row = 0; row < rows; row++) {
        state->row_starts[row] = offset;
        if (!read_at(state->descriptor, offset, bytes, sizeof bytes, error))
            return false;
        if (word_at(bytes) >
            row_code_bound(row < state->grid.height ? state->grid.width : maps.width))
            return fail_damaged("a row has an impossible size", error);
        offset += word_at(bytes) + ROW_FRAME_SIZE;
    }
    state->row_starts[rows] = offset;
    return read_at(state->descriptor, offset - 1, bytes, 1, error) &&
           (!read_at(state->descriptor, offset, bytes, 1, NULL) ||
            fail_damaged("it goes on after its last row", error));
}

cuflame_state *cuflame_state_open(const char *path, cuflame_error *error)
{
    State *state = calloc(1, sizeof *state);
    if (!state) {
        fail_out_of_memory(error);
        return NULL;
    }
    uint64_t head_size = 0;
    state->descriptor = open_plain_file(path, error);
    if (state->descriptor >= 0 && check_version(state->descriptor, error) &&
        read_head(state, &head_size, error) && find_rows(state, head_size, error))
        return state;
    cuflame_state_free(state);
    return NULL;
}

void cuflame_state_free(cuflame_state *state)
{
    if (!state)
        return;
    if (state->descriptor >= 0)
        close(state->descriptor);
    cuflame_flame_free(state->flame);
    used_seeds_release(&state->used_seeds);
    free(state->row_starts);
    free(state);
}

cuflame_state_info cuflame_state_describe(const cuflame_state *state)
{
    return (cuflame_state_info){state->flame, state->used_seeds.uses[0].seed,
                                state->counts.samples};
}

typedef struct {
    const State *state;
    uint32_t first_row; /* of the stored ones */
    uint8_t *bytes;     /* from that row on */
    RowMapping mapping;
    Bin *bins; /* where that row goes */
    atomic_bool damaged;
} Decoding;

static void decode_row(void *context, size_t index, MAYBE_UNUSED int thread)
{
    Decoding *work = context;
    const uint64_t *starts = work->state->row_starts;
    uint32_t row = work->first_row + (uint32_t)index;
    const uint8_t *code = work->bytes + (starts[row] - starts[work->first_row]) + WORD_SIZE;
    size_t size = starts[row + 1] - starts[row] - ROW_FRAME_SIZE;
    if (row_checksum(work->state->head_checksum, row, code, size) != word_at(code + size) ||
        !row_decode_and_add(code, size, work->mapping, work->bins + index * work->mapping.columns))
        atomic_store(&work->damaged, true);
}

static bool add_stored_rows(const State *state, uint32_t first, uint32_t count, RowMapping mapping,
                            Bin *bins, cuflame_error *error)
{
    size_t size = state->row_starts[first + count] - state->row_starts[first];
    Decoding work = {.state = state,
                     .first_row = first,
                     .bytes = malloc(size),
                     .mapping = mapping,
                     .bins = bins};
    if (!work.bytes)
        return fail_out_of_memory(error);
    bool was_read = read_at(state->descriptor, state->row_starts[first], work.bytes, size, error);
    if (was_read)
        parallel_for(parallel_threads(0), count, decode_row, &work);
    free(work.bytes);
    return was_read && (!work.damaged || fail_damaged("its histogram fails its checksum", error));
}

bool state_add_rows(const State *state, BinGrid rows, Bin *bins, cuflame_error *error)
{
    int64_t top = rows.top + ((int64_t)state->grid.width - rows.width) / 2;
    int64_t first = top < 0 ? 0 : top;
    int64_t end = top + rows.height < state->grid.height ? top + rows.height : state->grid.height;
    RowMapping mapping = {state->grid.width, rows.width, FULL_HIT / (double)state->hit,
                          flame_is_solid(state->flame) ? JOIN_BY_MAXIMUM : JOIN_BY_SUM};
    return first >= end || add_stored_rows(state, (uint32_t)first, (uint32_t)(end - first), mapping,
                                           bins + (first - top) * rows.width, error);
}

bool state_add_shadow_rows(const State *state, BinGrid rows, Bin *bins, cuflame_error *error)
{
    RowMapping mapping = {rows.width, rows.width, 1, JOIN_HALVES_BY_MAXIMUM};
    return add_stored_rows(state, state->grid.height + rows.top, rows.height, mapping, bins, error);
}

/* The bins are never cleared, as their sums are of no interest. */
static bool verify_rows(const State *state, StateRows *add_rows, BinGrid grid, cuflame_error *error)
{
    RowBatch batch;
    bool is_whole = row_batch_allocate(&batch, grid.width, error);
    for (uint32_t top = 0; is_whole && top < grid.height; top += batch.rows)
        is_whole = add_rows(state, row_batch_next(&batch, top, grid.height), batch.bins, error);
    row_batch_release(&batch);
    return is_whole;
}

bool cuflame_state_verify(const cuflame_state *state, cuflame_error *error)
{
    BinGrid maps = shadow_grid(state->shadows.count, state->shadows.side);
    return verify_rows(state, state_add_rows, state->grid, error) &&
           (maps.height == 0 || verify_rows(state, state_add_shadow_rows, maps, error));
}
