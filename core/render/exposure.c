#include "render/exposure.h"

#include "animation/mix.h"
#include "base/doubles.h"
#include "base/error.h"
#include "base/integers.h"
#include "flame/miniature.h"
#include "flame/solid.h"
#include "state/row_batch.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* The meter sees the picture as a thumbnail of this many cells along its longer side. So a draft, a
 * print and the frames of a film agree, whatever their noise. */
enum { CELLS_ALONG = 128 };

/* The highlights are these ranks among the cells with any light, from the faintest. They leave out
 * the few cells around a fixed point, which may hold nearly all hits. */
static const double FIRST_HIGHLIGHT = 0.8, LAST_HIGHLIGHT = 0.98;

/* White is 1 at any gamma. In artists' own flames the highlights have a median of about 1, but a
 * close view has less contrast than a whole flame, and would look washed out. */
static const double HIGHLIGHT_LIGHT = 0.75;

/* A close view often has one colour of the palette. On a dark background, one whose strongest
 * channel is under this gets more light, up to so many times. */
static const double BRIGHT_COLOR = 0.75, MOST_LIFT = 4;

/* A cell with few hits says more of chance than of the density, so larger cells are taken: wholly
 * with the first number, and in part up to the second, lest a film's exposure should jump. */
static const double FEW_HITS = 4, ENOUGH_HITS = 16;
enum { FEWEST_CELLS = 64 };

static const double FORESIGHT_SAMPLES = 2e7;

typedef struct {
    uint32_t bins_across, bins_down; /* of the picture, without the margin */
    uint32_t columns, rows;
    double sums[4];                         /* of all bins */
    double hits[CELLS_ALONG * CELLS_ALONG]; /* the mean of each cell's bins */
    double sorted[CELLS_ALONG * CELLS_ALONG];
} Cells;

static uint32_t cell_start(uint32_t cell, uint32_t cells, uint32_t bins)
{
    return (uint32_t)divide_up((uint64_t)cell * bins, cells);
}

static uint32_t cell_span(uint32_t cell, uint32_t cells, uint32_t bins)
{
    return cell_start(cell + 1, cells, bins) - cell_start(cell, cells, bins);
}

static void lay_out(Cells *cells, const DevelopParams *params)
{
    cells->bins_across = params->width * params->supersample;
    cells->bins_down = params->height * params->supersample;
    double shrink = fmin(CELLS_ALONG / fmax(params->width, params->height), 1);
    cells->columns = (uint32_t)fmax(round(params->width * shrink), 1);
    cells->rows = (uint32_t)fmax(round(params->height * shrink), 1);
}

static void add_row(Cells *cells, uint32_t y, const Bin *bins)
{
    uint32_t row = (uint32_t)((uint64_t)y * cells->rows / cells->bins_down);
    double height = cell_span(row, cells->rows, cells->bins_down);
    for (uint32_t column = 0; column < cells->columns; column++) {
        uint32_t width = cell_span(column, cells->columns, cells->bins_across);
        Bin cell = {0}; /* LIMIT_SAMPLES keeps the sum of all bins from wrapping */
        for (uint32_t i = 0; i < width; i++, bins++)
            for (int channel = 0; channel < 4; channel++)
                cell.sums[channel] += bins->sums[channel];
        for (int channel = 0; channel < 4; channel++)
            cells->sums[channel] += (double)cell.sums[channel];
        cells->hits[row * cells->columns + column] +=
            (double)cell.sums[3] / (FULL_HIT * height * width);
    }
}

static bool gather(Cells *cells, Render *render, cuflame_error *error)
{
    Device *device = render->device;
    uint32_t margin = render->params.margin, width = render->params.grid.width;
    RowBatch batch;
    bool read = row_batch_allocate(&batch, width, error);
    for (uint32_t top = 0; read && top < cells->bins_down; top += batch.rows) {
        BinGrid rows = row_batch_next(&batch, top, cells->bins_down);
        read = device->ops->read_bins(device, (size_t)(margin + top) * width, grid_bin_count(rows),
                                      batch.bins, error);
        for (uint32_t y = 0; read && y < rows.height; y++)
            add_row(cells, top + y, batch.bins + (size_t)y * width + margin);
    }
    row_batch_release(&batch);
    return read;
}

static int compare_doubles(const void *a, const void *b)
{
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

/* Their mean by square roots, or 0 if no cell is lit. A geometric mean would sink as more samples
 * light a faint background. A cell counts by the part of it that is within the ranks, so that the
 * mean follows a moving picture without steps. */
static double hits_of_highlights(Cells *cells)
{
    size_t lit = 0;
    for (size_t i = 0; i < (size_t)cells->columns * cells->rows; i++)
        if (cells->hits[i] > 0)
            cells->sorted[lit++] = cells->hits[i];
    if (lit == 0)
        return 0;
    qsort(cells->sorted, lit, sizeof *cells->sorted, compare_doubles);
    double first = FIRST_HIGHLIGHT * (double)lit, last = LAST_HIGHLIGHT * (double)lit, sum = 0;
    for (size_t i = (size_t)first; (double)i < last; i++)
        sum += (fmin((double)i + 1, last) - fmax((double)i, first)) * sqrt(cells->sorted[i]);
    return pow(sum / (last - first), 2);
}

/* Joins the cells two by two, across and down. An odd last one stands for its missing neighbour. */
static void coarsen(Cells *cells)
{
    uint32_t columns = (cells->columns + 1) / 2, rows = (cells->rows + 1) / 2;
    for (uint32_t i = 0; i < columns * rows; i++) {
        double sum = 0;
        for (uint32_t corner = 0; corner < 4; corner++) {
            uint64_t column = least(2 * (i % columns) + corner % 2, cells->columns - 1);
            uint64_t row = least(2 * (i / columns) + corner / 2, cells->rows - 1);
            sum += cells->hits[row * cells->columns + column];
        }
        cells->hits[i] = sum / 4;
    }
    cells->columns = columns;
    cells->rows = rows;
}

static double trusted_highlights(Cells *cells)
{
    double bins = (double)cells->bins_across * cells->bins_down, blend = 1;
    for (double share_left = 1; share_left > 0; coarsen(cells)) {
        double hits = hits_of_highlights(cells), count = cells->columns * cells->rows;
        double trust = log(hits * bins / count / FEW_HITS) / log(ENOUGH_HITS / FEW_HITS);
        double share = share_left * (count <= FEWEST_CELLS ? 1 : clamp(trust, 0, 1));
        blend *= pow(hits, share);
        share_left -= share;
    }
    return blend;
}

/* To five digits, so that it can be printed and typed. */
static double shortened(double number)
{
    char digits[32];
    snprintf(digits, sizeof digits, "%.4e", number);
    return strtod(digits, NULL);
}

static double strongest(const double *channels)
{
    return fmax(channels[0], fmax(channels[1], channels[2]));
}

static double light_wanted(const Cells *cells, const Flame *flame)
{
    double color = strongest(cells->sums) / cells->sums[3];
    double lift = clamp(pow(BRIGHT_COLOR / color, 2), 1, MOST_LIFT);
    return HIGHLIGHT_LIGHT * pow(lift, 1 - clamp(strongest(flame->tone.background), 0, 1));
}

static double factor_for(const Render *render, Cells *cells)
{
    const Flame *flame = render->flame;
    double hits = trusted_highlights(cells);
    if (hits == 0)
        return 0;
    LightCurve curve =
        develop_light_curve(flame, CUFLAME_USUAL_BRIGHTNESS, cuflame_render_sampler(render).worth);
    double factor = expm1(light_wanted(cells, flame) / curve.gain) / (curve.per_hit * hits);
    return isnormal(factor) && factor > 0 ? shortened(factor) : 0;
}

bool cuflame_render_meter(cuflame_render *render, double *density_factor, cuflame_error *error)
{
    *density_factor = 0;
    if (flame_is_solid(render->flame))
        return true;
    Cells *cells = calloc(1, sizeof *cells);
    if (!cells)
        return fail_out_of_memory(error);
    lay_out(cells, &render->params);
    bool read = gather(cells, render, error);
    if (read)
        *density_factor = factor_for(render, cells);
    free(cells);
    return read;
}

bool cuflame_render_set_density_factor(cuflame_render *render, double density_factor,
                                       cuflame_error *error)
{
    if (!isnormal(density_factor) || density_factor < 0)
        return fail(error, CUFLAME_BAD_INPUT, "the density factor is %g, and must be above 0",
                    density_factor);
    render_expose(render, density_factor);
    return true;
}

static double weigh_against_own(const Subject *subject, double metered)
{
    double own = subject->flame->density_factor;
    return metered > 0 ? shortened(lerp_in_ratio(own, metered, subject->metered_share)) : 0;
}

bool exposure_meter(Render *render, const Subject *subject, double *density_factor,
                    cuflame_error *error)
{
    *density_factor = 0;
    if (subject->metered_share > 0 && !cuflame_render_meter(render, density_factor, error))
        return false;
    *density_factor = weigh_against_own(subject, *density_factor);
    return true;
}

static bool goes_on(void *request, double share)
{
    (void)share;
    return request_goes_on(request, 0);
}

bool exposure_foresee(Device *device, const Subject *subject, const Request *request,
                      double *density_factor, cuflame_error *error)
{
    *density_factor = 0;
    if (subject->metered_share == 0 || flame_is_solid(subject->flame))
        return true;
    const cuflame_camera *camera = &subject->flame->camera;
    int long_side = (int)fmin(CELLS_ALONG, fmax(camera->width, camera->height));
    Flame small = flame_miniature(subject->flame, long_side);
    small.sampling.quality = FORESIGHT_SAMPLES / cuflame_flame_samples(&small, 1);
    /* A kernel of its own would not pay. */
    Request glance = {.flame = &small,
                      .has_seed = true,
                      .seed = subject->seed,
                      .dispatch = CUFLAME_DISPATCH_SWITCH,
                      .precision = request->precision,
                      .sampler = request->sampler,
                      .stop = request->stop};
    cuflame_render *render = cuflame_request_start(&glance, device, error);
    bool metered = render && cuflame_render_run(render, goes_on, (void *)request, error) &&
                   exposure_meter(render, subject, density_factor, error);
    cuflame_render_free(render);
    return metered;
}
