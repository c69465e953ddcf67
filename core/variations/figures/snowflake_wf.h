/* Draws a snow crystal, grown by Clifford Reiter's model and coloured by the ice's thickness. */
#include "variations/shared/figure.h"

VARIATION(snowflake_wf,
          PARAM(buffer_size, 128, WHOLE) PARAM(max_iter, 500, WHOLE) PARAM(bg_freeze_level, 0.5)
          PARAM(fg_freeze_speed, 0.0005) PARAM(diffusion_speed, 0.01) PARAM(diffusion_asymmetry, 1)
          PARAM(rnd_bg_noise, 0.25) PARAM(threshold, 0.65) PARAM(seed, 12345, WHOLE) PARAM(scale, 1)
          PARAM(jitter, 0.001) PARAM(dc_color, 1, WHOLE) PARAM(dc_color_scale, 2)
          PARAM(dc_color_offset, 0.1) TRAIT(COLORS) TABLE TRAIT(2D) TRAIT(OF_JWILDFIRE))

PREPARE(snowflake_wf)
{
    p->jitter = r_clamp(p->jitter, 0, 1);
}

#ifdef TABULATING
#include "variations/figures/host/crystals.h"

TABULATE(snowflake_wf)
{
    crystal_of_snow(table, (SnowCrystal){.side = p->buffer_size,
                                         .steps = r_max(p->max_iter, 0),
                                         .seed = p->seed,
                                         .vapor = p->bg_freeze_level,
                                         .noise = p->rnd_bg_noise,
                                         .freezing = p->fg_freeze_speed,
                                         .diffusion = p->diffusion_speed,
                                         .asymmetry = p->diffusion_asymmetry,
                                         .threshold = p->threshold});
}
#endif

APPLY(snowflake_wf)
{
    int32_t grains = (int32_t)p.table_size / GRAIN_WIDTH;
    real last = (real)(grains - 1);
    FigureRow grain = figure_row(TABLE_OF(p, w), (int32_t)r_round(last * random01(w)), GRAIN_WIDTH);
    real color = row_number(grain, GRAIN_MASS) * p.dc_color_scale + p.dc_color_offset;
    w->color = p.dc_color > 0 ? color : w->color;
    return figure_result(w, figure_grain(grain, p.scale, p.jitter), p.weight);
}
