#include "develop/solid_band.h"

#include "base/integers.h"
#include "kernel/solid_bokeh.h"
#include "program/compile.h"

enum { LEAST_BAND_BINS = 128 };

static Area widened(Area area, int32_t by)
{
    return (Area){area.left - by, area.top - by, area.right + by, area.bottom + by};
}

/* An array that is not in use takes no room. */
static void *place_array(uint64_t *next, bool is_used, Area area, size_t item_size)
{
    void *array = pointer_at(*next);
    uint64_t items = is_used ? (uint64_t)area_index(area, area.left, area.bottom) : 0;
    *next += divide_up(items * item_size, 256) * 256;
    return array;
}

static SolidBand band_areas(const DevelopParams *params, uint32_t first_row, uint32_t rows)
{
    const SolidParams *solid = params->solid;
    int32_t side = (int32_t)params->supersample, margin = (int32_t)params->margin;
    int32_t width = (int32_t)params->width;
    int32_t top = (int32_t)(params->grid.top / params->supersample + first_row);
    Area finished = {0, top, width, top + (int32_t)rows};
    int32_t spread = has_stage(params, DEVELOP_BOKEH) ? solid->bokeh.reach : 0;
    Area filtered = area_within(widened(finished, spread), (Area){0, 0, width, solid->height});
    Area own_bins = {margin, margin + side * filtered.top, margin + side * width,
                     margin + side * filtered.bottom};
    Area shaded = widened(own_bins, (int32_t)params->jwildfire.reach);
    return (SolidBand){.occluded =
                           area_within(widened(shaded, solid->occlusion.blur_reach), solid->raster),
                       .tested = area_within(widened(shaded, solid->shadow_reach), solid->raster),
                       .shaded = shaded,
                       .filtered = filtered,
                       .tiles = tiles_over(filtered),
                       .finished = finished};
}

uint64_t solid_band_place(SolidBand *band, const DevelopParams *params, uint32_t first_row,
                          uint32_t rows, uint64_t address)
{
    *band = band_areas(params, first_row, rows);
    bool has_bokeh = has_stage(params, DEVELOP_BOKEH);
    uint64_t next = address;
    band->occlusion =
        place_array(&next, has_stage(params, DEVELOP_OCCLUDE), band->occluded, sizeof(float));
    band->occlusion_across = place_array(&next, has_stage(params, DEVELOP_BLUR_OCCLUSION),
                                         band->occluded, sizeof(float));
    band->shadow_tests =
        place_array(&next, has_stage(params, DEVELOP_TEST_SHADOWS), band->tested, sizeof(uint16_t));
    band->light = place_array(&next, true, band->shaded, sizeof(Rgba));
    band->defocus = place_array(&next, has_bokeh, band->shaded, sizeof(Rgba));
    band->sources = place_array(&next, has_bokeh, band->filtered, sizeof(BokehSource));
    band->widest = place_array(&next, has_bokeh, band->tiles, sizeof(float));
    return next - address;
}

uint32_t solid_band_rows(uint32_t supersample, uint32_t margin)
{
    return (uint32_t)divide_up(most(LEAST_BAND_BINS, 4 * (uint64_t)margin), supersample);
}

uint64_t solid_band_bins(BinGrid grid, uint32_t supersample, uint32_t margin)
{
    uint64_t rows =
        (uint64_t)solid_band_rows(supersample, margin) * supersample + 2 * (uint64_t)margin;
    size_t each = 2 * sizeof(float) + sizeof(uint16_t) + 2 * sizeof(Rgba) + sizeof(BokehSource);
    return divide_up(least(rows, grid.height) * grid.width * each, sizeof(Bin));
}

Area solid_stage_area(const SolidBand *band, DevelopStage stage)
{
    switch (stage) {
    case DEVELOP_OCCLUDE:
    case DEVELOP_BLUR_OCCLUSION:
        return band->occluded;
    case DEVELOP_TEST_SHADOWS:
        return band->tested;
    case DEVELOP_SHADE:
        return band->shaded;
    case DEVELOP_SOLID_FILTER:
        return band->filtered;
    case DEVELOP_FIND_WIDEST:
        return band->tiles;
    default:
        return band->finished;
    }
}

uint64_t solid_stage_cost(const DevelopParams *params, DevelopStage stage)
{
    const SolidParams *solid = params->solid;
    uint64_t taps = params->jwildfire.stencils[STENCIL_FILTER].side;
    uint64_t disc = 2 * (uint64_t)solid->bokeh.reach + 1;
    switch (stage) {
    case DEVELOP_OCCLUDE:
        return 32 + 4 * (uint64_t)solid->occlusion.rays * (uint64_t)solid->occlusion.steps;
    case DEVELOP_SOLID_FILTER:
        return 32 + 2 * taps * taps + disc * disc;
    case DEVELOP_BOKEH:
        return 32 + 4 * disc * disc;
    default:
        return 256 * (1 + (uint64_t)solid->shadows.count) +
               2 * (uint64_t)solid->occlusion.blur_reach;
    }
}
