/* Develops a solid band by band, and brings the pixels back. */
#include "cuda_device.h"

#include "base/integers.h"
#include "develop/solid_band.h"

/* The values that one multiprocessor may read in a launch: about a tenth of a second's worth. */
static const uint64_t READS_IN_LAUNCH = 200000000;

typedef struct {
    DevelopParams params; /* with its tables on the GPU */
    SolidBand band;
    const Patience *patience;
} Developing;

static size_t curves_size(const DevelopParams *params)
{
    return params->tone.curves ? sizeof(float) * 3 * (TONE_CURVE_STEPS + 1) : 0;
}

static size_t weights_size(const DevelopParams *params)
{
    return params->jwildfire.weight_count * sizeof(Rgba);
}

static uint64_t row_size(const DevelopParams *params)
{
    return params->width * cuflame_pixel_size((cuflame_pixel_format)params->tone.format);
}

/* Returns the size. */
static uint64_t place_band(Developing *work, const DevelopParams *params, uint32_t first,
                           uint32_t rows, uint64_t address)
{
    uint64_t next = address;
    work->params = *params;
    work->params.tone.curves = params->tone.curves ? carve(&next, curves_size(params)) : NULL;
    work->params.jwildfire.weights = carve(&next, weights_size(params));
    next += solid_band_place(&work->band, params, first, rows, next);
    work->band.pixels = carve(&next, rows * row_size(params));
    return next - address;
}

/* A costly stage takes several launches, and a stop is noticed between them. */
static bool run_stage(Gpu *gpu, Developing *work, DevelopStage stage, cuflame_error *error)
{
    Area area = solid_stage_area(&work->band, stage);
    uint64_t blocks = divide_up((uint64_t)area_index(area, area.left, area.bottom), SOLID_THREADS);
    uint64_t in_launch =
        gpu->traits.multiprocessors *
        divide_up(READS_IN_LAUNCH, SOLID_THREADS * solid_stage_cost(&work->params, stage));
    for (uint64_t block = 0; block < blocks; block += in_launch) {
        LaunchShape shape = {(uint32_t)least(in_launch, blocks - block), SOLID_THREADS, 0};
        uint64_t first = block * SOLID_THREADS;
        void *arguments[] = {&work->params, work->params.solid, &work->band, &stage, &area, &first};
        if ((block > 0 && !gpu_wait(gpu, error)) || !patience_holds(work->patience, error) ||
            !gpu_run(gpu, "develop_solid", "develop_solid", shape, arguments, error))
            return false;
    }
    return true;
}

static bool develop_band(CudaDevice *cuda, const DevelopParams *params, Developing *work,
                         uint32_t first, uint32_t rows, cuflame_error *error)
{
    Gpu *gpu = &cuda->gpu;
    if (!cuda_reserve_workspace(cuda, place_band(work, params, first, rows, 0), 0, error))
        return false;
    place_band(work, params, first, rows, cuda->workspace.address);
    work->band.bins = pointer_at(cuda->histogram.address);
    bool done = gpu_upload(gpu, address_of(work->params.tone.curves), params->tone.curves,
                           curves_size(params), error) &&
                gpu_upload(gpu, address_of(work->params.jwildfire.weights),
                           params->jwildfire.weights, weights_size(params), error);
    for (uint32_t i = 0; done && i < params->stage_count; i++)
        done = run_stage(gpu, work, params->stages[i], error);
    return done;
}

bool cuda_develop_solid(CudaDevice *cuda, const DevelopParams *params, const Patience *patience,
                        char *pixels, cuflame_error *error)
{
    if (!gpu_enter(&cuda->gpu, error))
        return false;
    Developing work = {.patience = patience};
    uint32_t height = solid_band_rows(params->supersample, params->margin);
    while (height < params->height &&
           place_band(&work, params, 0, 2 * height, 0) <= MIN_WORKSPACE / 2)
        height *= 2;
    for (uint32_t first = 0; first < params->height; first += height) {
        uint32_t rows = (uint32_t)least(height, params->height - first);
        if (!develop_band(cuda, params, &work, first, rows, error) ||
            !gpu_download(&cuda->gpu, pixels + first * row_size(params),
                          address_of(work.band.pixels), rows * row_size(params), error))
            return false;
    }
    return true;
}
