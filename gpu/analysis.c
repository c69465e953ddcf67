/* Carries the analysis' arrays through the workspace and its kernels. */
#include "cuda_device.h"

#include "base/integers.h"

enum { THREADS = 128 };

/* Reserves the workspace, and deals it out in `count` pieces of these sizes. */
static bool reserve_pieces(CudaDevice *cuda, const size_t *sizes, void **pieces, int count,
                           cuflame_error *error)
{
    uint64_t next = 0;
    for (int i = 0; i < count; i++)
        carve(&next, sizes[i]);
    if (!gpu_enter(&cuda->gpu, error) || !cuda_reserve_workspace(cuda, next, 0, error))
        return false;
    next = cuda->workspace.address;
    for (int i = 0; i < count; i++)
        pieces[i] = carve(&next, sizes[i]);
    return true;
}

static bool run_for_each(Gpu *gpu, const char *kernel, uint64_t count, void **arguments,
                         cuflame_error *error)
{
    LaunchShape shape = {(uint32_t)divide_up(count, THREADS), THREADS, 0};
    return gpu_run(gpu, "analysis", kernel, shape, arguments, error);
}

bool cuda_decompose(Device *device, const Matrix3 *matrices, size_t count, Svd3 *svds,
                    cuflame_error *error)
{
    if (count == 0)
        return true;
    enum { MATRICES, SVDS, PIECES };
    CudaDevice *cuda = (CudaDevice *)device;
    Gpu *gpu = &cuda->gpu;
    const size_t sizes[PIECES] = {count * sizeof(Matrix3), count * sizeof(Svd3)};
    void *pieces[PIECES];
    return reserve_pieces(cuda, sizes, pieces, PIECES, error) &&
           gpu_upload(gpu, address_of(pieces[MATRICES]), matrices, sizes[MATRICES], error) &&
           run_for_each(gpu, "decompose", count,
                        (void *[]){&pieces[MATRICES], &count, &pieces[SVDS]}, error) &&
           gpu_download(gpu, svds, address_of(pieces[SVDS]), sizes[SVDS], error);
}

bool cuda_find_nearest(Device *device, Positions from, Positions to, double *squares,
                       cuflame_error *error)
{
    if (from.count == 0)
        return true;
    enum { FROM, TO, SQUARES, PIECES };
    CudaDevice *cuda = (CudaDevice *)device;
    Gpu *gpu = &cuda->gpu;
    const size_t sizes[PIECES] = {from.count * sizeof(Position), to.count * sizeof(Position),
                                  from.count * sizeof(double)};
    void *pieces[PIECES];
    if (!reserve_pieces(cuda, sizes, pieces, PIECES, error))
        return false;
    Positions from_copy = {pieces[FROM], from.count}, to_copy = {pieces[TO], to.count};
    return gpu_upload(gpu, address_of(pieces[FROM]), from.first, sizes[FROM], error) &&
           gpu_upload(gpu, address_of(pieces[TO]), to.first, sizes[TO], error) &&
           run_for_each(gpu, "find_nearest", from.count,
                        (void *[]){&from_copy, &to_copy, &pieces[SQUARES]}, error) &&
           gpu_download(gpu, squares, address_of(pieces[SQUARES]), sizes[SQUARES], error);
}
