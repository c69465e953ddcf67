/* Takes one block of pixels through JWildfire's stages. */
#include "cpu/loops/patch.h"
#include "kernel/jwildfire_filter.h"
#include "kernel/jwildfire_tone.h"

typedef struct {
    const DevelopParams *params;
    const Patience *patience;
    PixelBlock block;
    Patch patch;      /* what the latest stage left */
    void *memory;     /* of that */
    uint8_t *choices; /* NULL, or a StencilName for each pixel */
} Work;

/* Makes one row of a new patch from the work's. */
typedef void RowLoop(const Work *work, const Patch *to, int32_t y);

/* The block's own bins, and so many more on each side. */
static Patch bins_around(const Work *work, uint32_t more)
{
    uint32_t step = work->params->supersample, skipped = work->params->margin - more;
    return (Patch){.left = (int32_t)(work->block.left * step + skipped),
                   .top = (int32_t)(work->block.top * step + skipped),
                   .width = (int32_t)(work->block.width * step + 2 * more),
                   .height = (int32_t)(work->block.height * step + 2 * more)};
}

static Patch pixels_of(PixelBlock block)
{
    return (Patch){.left = (int32_t)block.left,
                   .top = (int32_t)block.top,
                   .width = (int32_t)block.width,
                   .height = (int32_t)block.height};
}

/* The first bin of the first pixel in a row of the block. */
static const Rgba *bins_of_row(const Work *work, uint32_t row)
{
    Patch own = bins_around(work, 0);
    return patch_row(&work->patch, own.top + (int32_t)(row * work->params->supersample)) +
           (own.left - work->patch.left);
}

static bool read_raster(Work *work, const Bin *bins)
{
    const JwildfireParams params = work->params->jwildfire;
    work->patch = bins_around(work, work->params->margin);
    work->memory = allocate_patch(&work->patch);
    const Patch patch = work->patch;
    for (int32_t y = patch.top; work->memory && y < patch.top + patch.height; y++) {
        const Bin *from = bins + (size_t)y * work->params->grid.width + patch.left;
        Rgba *row = patch_row(&patch, y);
        FOR_ITEMS (i, (size_t)patch.width)
            row[i] = raster_hits(&params, bin_sums(&from[i]), patch.left + (int32_t)i, y);
    }
    return work->memory != NULL;
}

static bool replace_patch(Work *work, Patch next, RowLoop *make_row)
{
    void *memory = allocate_patch(&next);
    bool done = memory != NULL;
    for (int32_t y = next.top; done && y < next.top + next.height; y++) {
        make_row(work, &next, y);
        done = patience_holds(work->patience, NULL);
    }
    free(work->memory);
    work->memory = memory;
    work->patch = next;
    return done;
}

static void blur_row(const Work *work, const Patch *to, int32_t y)
{
    const Patch *from = &work->patch;
    const Rgba *hits = patch_row(from, y) + (to->left - from->left);
    Rgba *row = patch_row(to, y);
    for (int32_t i = 0; i < to->width; i++)
        row[i] =
            post_blur(&work->params->jwildfire, hits + i, (int64_t)from->pitch, to->left + i, y);
}

static bool choose_stencils(Work *work)
{
    const PixelBlock block = work->block;
    uint8_t *choice = work->choices = malloc((size_t)block.width * block.height);
    for (uint32_t y = 0; choice && y < block.height; y++) {
        const Rgba *hits = bins_of_row(work, y);
        for (uint32_t x = 0; x < block.width; x++, hits += work->params->supersample)
            *choice++ = (uint8_t)choose_stencil(work->params, hits, (int64_t)work->patch.pitch);
    }
    return work->choices != NULL;
}

static void scale_patch(const DevelopParams *shared_params, const Patch *patch)
{
    const DevelopParams params = *shared_params;
    const size_t width = (size_t)patch->width;
    for (int32_t y = patch->top; y < patch->top + patch->height; y++) {
        Rgba *row = patch_row(patch, y);
        for (size_t i = 0; params.jwildfire.mixer && i < width; i++)
            row[i] = mix_channels(&params.jwildfire, row[i]);
        FOR_ITEMS (i, width)
            row[i] = log_scale(&params, row[i]);
    }
}

static void filter_row(const Work *work, const Patch *to, int32_t y)
{
    const size_t index = (size_t)(y - to->top), width = (size_t)to->width;
    const uint8_t *choices = work->choices ? work->choices + index * width : NULL;
    const Rgba *light = bins_of_row(work, (uint32_t)index);
    Rgba *row = patch_row(to, y);
    for (size_t i = 0; i < width; i++, light += work->params->supersample)
        row[i] = apply_stencil(&work->params->jwildfire, choices ? choices[i] : STENCIL_FILTER,
                               light, (int64_t)work->patch.pitch);
}

KERNEL_FUNCTION void tone_rows(const DevelopParams *shared_params, uint32_t format,
                               const Patch *patch)
{
    DevelopParams params = *shared_params;
    params.tone.format = format;
    const int32_t left = patch->left, width = patch->width;
    for (int32_t y = patch->top; y < patch->top + patch->height; y++) {
        Rgba *row = patch_row(patch, y);
        INDEPENDENT for (int32_t i = 0; i < width; i++) row[i] =
            jwildfire_tone(&params, row[i], left + i, y);
    }
}

/* The usual formats get loops of their own, which run on vectors. */
static void tone_patch(const DevelopParams *params, const Patch *patch)
{
    if (params->tone.format == 0)
        tone_rows(params, 0, patch);
    else if (params->tone.format == PIXEL_16_BITS)
        tone_rows(params, PIXEL_16_BITS, patch);
    else
        tone_rows(params, params->tone.format, patch);
}

static bool run_stage(Work *work, DevelopStage stage, const Bin *bins, void *pixels)
{
    const DevelopParams *params = work->params;
    switch (stage) {
    case DEVELOP_RASTER:
        return read_raster(work, bins);
    case DEVELOP_POST_BLUR:
        return replace_patch(work, bins_around(work, params->jwildfire.reach), blur_row);
    case DEVELOP_CHOOSE:
        return choose_stencils(work);
    case DEVELOP_LOG_SCALE:
        scale_patch(params, &work->patch);
        return true;
    case DEVELOP_RADIAL_FILTER:
        return replace_patch(work, pixels_of(work->block), filter_row);
    case DEVELOP_JWILDFIRE_TONE:
        tone_patch(params, &work->patch);
        return true;
    default:
        TARGETED(store_patch)(params, &work->patch, pixels);
        return true;
    }
}

bool TARGETED(develop_as_jwildfire)(const DevelopParams *params, const Bin *bins, PixelBlock block,
                                    const Patience *patience, void *pixels)
{
    Work work = {.params = params, .patience = patience, .block = block};
    bool done = true;
    for (uint32_t i = 0; done && i < params->stage_count; i++)
        done = run_stage(&work, params->stages[i], bins, pixels);
    free(work.memory);
    free(work.choices);
    return done;
}
