/* Develops the histogram band by band, and brings the pixels back. */
#include "cuda_device.h"

#include "base/integers.h"

enum { BLOCK_THREADS = 32 * BLOCK_CELLS_ACROSS * BLOCK_CELLS_DOWN, MIN_BAND_ROWS = 16 };

/* The bins that one multiprocessor may read in a launch: about a tenth of a second's worth. */
static const uint64_t READS_IN_LAUNCH = 500000000;

/* The launch of one band, and the tables that lie before it in the workspace. */
typedef struct {
    DevelopParams params;
    Band band;
    const Patience *patience;
} Developing;

typedef struct {
    const char *kernel;
    uint64_t blocks_across, blocks_down;
    uint64_t side; /* of the square of bins that a thread may read */
} Sweep;

static size_t curves_size(const DevelopParams *params)
{
    return params->tone.curves ? sizeof(float) * 3 * (TONE_CURVE_STEPS + 1) : 0;
}

static uint64_t row_size(const DevelopParams *params)
{
    return params->width * cuflame_pixel_size((cuflame_pixel_format)params->tone.format);
}

static size_t weights_size(const DevelopParams *params)
{
    return params->jwildfire.weight_count * sizeof(Rgba);
}

static size_t mixer_size(const DevelopParams *params)
{
    return params->jwildfire.mixer ? sizeof(float) * MIXER_TABLE_FLOATS : 0;
}

static void place_tables(DevelopParams *copy, const DevelopParams *params, uint64_t *next)
{
    *copy = *params;
    copy->filter = carve(next, params->filter_width * sizeof(float));
    copy->kernels = carve(next, params->kernel_count * sizeof(DensityKernel));
    copy->tone.curves = params->tone.curves ? carve(next, curves_size(params)) : NULL;
    copy->jwildfire.weights = carve(next, weights_size(params));
    copy->jwildfire.mixer = params->jwildfire.mixer ? carve(next, mixer_size(params)) : NULL;
}

/* Bands keep to one lattice of cells, so that their heights do not change the order of any sum. */
static void place_cells(Band *band, const DevelopParams *params, uint64_t *next)
{
    uint32_t origin = filter_origin(params) + band->first_row * params->supersample;
    uint32_t reach = (uint32_t)params->reach;
    uint32_t end = origin + (band->rows - 1) * params->supersample + params->filter_width + reach;
    band->top = (origin - reach) / CELL_HEIGHT * CELL_HEIGHT;
    band->height = end - band->top;
    band->cells_across = (uint32_t)divide_up(params->grid.width, CELL_WIDTH);
    band->cells_down = (uint32_t)divide_up(band->height, CELL_HEIGHT);
    uint64_t cells = params->kernel_count ? (uint64_t)band->cells_across * band->cells_down : 0;
    band->sources = carve(next, cells * 32 * sizeof(Rgba));
    band->kernel_indices = carve(next, cells * 32 * sizeof(uint16_t));
    band->cell_reaches = carve(next, cells * sizeof(int32_t));
}

static void place_raster(Band *band, const DevelopParams *params, uint64_t *next)
{
    band->top = band->first_row * params->supersample;
    band->height = band->rows * params->supersample + 2 * params->margin;
    if (has_stage(params, DEVELOP_POST_BLUR))
        band->sources = carve(next, (uint64_t)params->grid.width * band->height * sizeof(Rgba));
    if (has_stage(params, DEVELOP_CHOOSE))
        band->choices = carve(next, (uint64_t)params->width * band->rows);
}

/* Places a band's arrays from `address` on, and returns their size. */
static uint64_t place_band(Developing *work, const DevelopParams *params, uint32_t first_row,
                           uint32_t rows, uint64_t address)
{
    uint64_t next = address;
    place_tables(&work->params, params, &next);
    Band *band = &work->band;
    *band = (Band){.first_row = first_row, .rows = rows};
    if (develops_as_jwildfire(params))
        place_raster(band, params, &next);
    else
        place_cells(band, params, &next);
    band->light = carve(&next, (uint64_t)params->grid.width * band->height * sizeof(Rgba));
    band->pixels = carve(&next, rows * row_size(params));
    return next - address;
}

/* With room for a band that starts anywhere in its cell. */
static uint64_t band_size(const DevelopParams *params, uint32_t rows)
{
    Developing unused;
    return place_band(&unused, params, 0, rows + CELL_HEIGHT, 0);
}

static bool upload_tables(Gpu *gpu, const DevelopParams *params, const DevelopParams *copy,
                          cuflame_error *error)
{
    return gpu_upload(gpu, address_of(copy->filter), params->filter,
                      params->filter_width * sizeof(float), error) &&
           gpu_upload(gpu, address_of(copy->kernels), params->kernels,
                      params->kernel_count * sizeof(DensityKernel), error) &&
           gpu_upload(gpu, address_of(copy->tone.curves), params->tone.curves, curves_size(params),
                      error) &&
           (!develops_as_jwildfire(params) ||
            (gpu_upload(gpu, address_of(copy->jwildfire.weights), params->jwildfire.weights,
                        weights_size(params), error) &&
             gpu_upload(gpu, address_of(copy->jwildfire.mixer), params->jwildfire.mixer,
                        mixer_size(params), error)));
}

/* A wide estimator or filter takes several launches, and a stop is noticed between them. */
static bool run_sweep(Gpu *gpu, Developing *work, Sweep sweep, cuflame_error *error)
{
    uint64_t blocks = sweep.blocks_across * sweep.blocks_down;
    uint64_t in_launch = gpu->traits.multiprocessors *
                         divide_up(READS_IN_LAUNCH, BLOCK_THREADS * sweep.side * sweep.side);
    const char *module = develops_as_jwildfire(&work->params) ? "develop_jwildfire" : "develop";
    work->band.blocks_across = (uint32_t)sweep.blocks_across;
    for (uint64_t first = 0; first < blocks; first += in_launch) {
        LaunchShape shape = {(uint32_t)least(in_launch, blocks - first), BLOCK_THREADS, 0};
        work->band.first_block = (uint32_t)first;
        if ((first > 0 && !gpu_wait(gpu, error)) || !patience_holds(work->patience, error) ||
            !gpu_run(gpu, module, sweep.kernel, shape, (void *[]){&work->params, &work->band},
                     error))
            return false;
    }
    return true;
}

/* A thread for each item, in blocks of rows that are one warp wide. */
static Sweep sweep_rows(const char *kernel, uint32_t columns, uint32_t rows, uint32_t side)
{
    return (Sweep){kernel, divide_up(columns, 32), divide_up(rows, BLOCK_THREADS / 32), side};
}

/* Without a kernel for a stage that the one before it takes along. */
static Sweep sweep_for(const DevelopParams *params, const Band *band, DevelopStage stage)
{
    uint64_t across = divide_up(band->cells_across, BLOCK_CELLS_ACROSS);
    uint64_t down = divide_up(band->cells_down, BLOCK_CELLS_DOWN);
    switch (stage) {
    case DEVELOP_RESOLVE:
        return (Sweep){"resolve_bins", across, down, params->supersample + 1};
    case DEVELOP_ESTIMATE:
        return (Sweep){"estimate_density", across, down, 2 * (uint64_t)params->reach + 1};
    case DEVELOP_FILTER:
        return sweep_rows("filter_pixels", params->width, band->rows, params->filter_width);
    case DEVELOP_RASTER:
        return sweep_rows("read_raster", params->grid.width, band->height, 1);
    case DEVELOP_POST_BLUR:
        return sweep_rows("blur_bins", params->grid.width, band->height,
                          params->jwildfire.stencils[STENCIL_POST_BLUR].side);
    case DEVELOP_CHOOSE:
        return sweep_rows("choose_stencils", params->width, band->rows, 3);
    case DEVELOP_LOG_SCALE:
        return sweep_rows("scale_bins", params->grid.width, band->height, 2);
    case DEVELOP_RADIAL_FILTER:
        return sweep_rows("filter_radially", params->width, band->rows,
                          2 * params->jwildfire.reach + params->supersample);
    default:
        return (Sweep){0};
    }
}

static bool develop_band(Gpu *gpu, Developing *work, char *pixels, cuflame_error *error)
{
    const DevelopParams *params = &work->params;
    Band *band = &work->band;
    for (band->stage = 0; band->stage < params->stage_count; band->stage++) {
        Sweep sweep = sweep_for(params, band, params->stages[band->stage]);
        if (sweep.kernel && !run_sweep(gpu, work, sweep, error))
            return false;
    }
    return gpu_download(gpu, pixels + band->first_row * row_size(params), address_of(band->pixels),
                        band->rows * row_size(params), error);
}

bool cuda_develop(Device *device, const DevelopParams *params, const Patience *patience,
                  void *pixels, cuflame_error *error)
{
    CudaDevice *cuda = (CudaDevice *)device;
    if (params->solid)
        return cuda_develop_solid(cuda, params, patience, pixels, error);
    uint32_t rows = params->height;
    uint64_t wanted = least(band_size(params, rows), MIN_WORKSPACE);
    if (!gpu_enter(&cuda->gpu, error) ||
        !cuda_reserve_workspace(cuda, band_size(params, (uint32_t)least(rows, MIN_BAND_ROWS)),
                                wanted, error))
        return false;
    while (band_size(params, rows) > cuda->workspace.size)
        rows = (rows + 1) / 2;

    for (uint32_t first = 0; first < params->height; first += rows) {
        Developing work = {.patience = patience};
        place_band(&work, params, first, (uint32_t)least(rows, params->height - first),
                   cuda->workspace.address);
        work.band.bins = pointer_at(cuda->histogram.address);
        if ((first == 0 && !upload_tables(&cuda->gpu, params, &work.params, error)) ||
            !develop_band(&cuda->gpu, &work, pixels, error))
            return false;
    }
    return true;
}
