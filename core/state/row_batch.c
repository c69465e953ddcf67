#include "state/row_batch.h"

#include "base/error.h"
#include "base/integers.h"

#include <sys/mman.h>

enum { BATCH_BINS = (8 << 20) / sizeof(Bin) };

static size_t size_of(const RowBatch *batch)
{
    return (size_t)batch->rows * batch->columns * sizeof(Bin);
}

/* Not aligned_alloc: glibc would not reuse the freed blocks, and memory would grow by a batch with
 * each strip or checkpoint. */
bool row_batch_allocate(RowBatch *batch, uint32_t columns, cuflame_error *error)
{
    *batch = (RowBatch){.columns = columns, .rows = (uint32_t)most(BATCH_BINS / columns, 1)};
    void *bins =
        mmap(NULL, size_of(batch), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (bins == MAP_FAILED)
        return fail_out_of_memory(error);
    batch->bins = bins;
    return true;
}

void row_batch_release(RowBatch *batch)
{
    if (batch->bins)
        munmap(batch->bins, size_of(batch));
    batch->bins = NULL;
}

BinGrid row_batch_next(const RowBatch *batch, uint32_t top, uint32_t end)
{
    return (BinGrid){batch->columns, (uint32_t)least(end - top, batch->rows), top};
}
