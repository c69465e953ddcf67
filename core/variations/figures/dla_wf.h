/* Draws a dendrite of `max_iter` particles, which wandered on a grid until they stuck. */
#include "variations/shared/figure.h"

VARIATION(dla_wf,
          PARAM(buffer_size, 800, WHOLE) PARAM(max_iter, 6000, WHOLE) PARAM(seed, 666, WHOLE)
          PARAM(scale, 10) PARAM(jitter, 0.01) TABLE TRAIT(2D) TRAIT(OF_JWILDFIRE))

PREPARE(dla_wf)
{
    p->jitter = r_clamp(p->jitter, R(0.01), 1);
}

#ifdef TABULATING
#include "variations/figures/host/crystals.h"

TABULATE(dla_wf)
{
    crystal_aggregate(table, (FlatAggregate){p->buffer_size, r_max(p->max_iter, 0), p->seed});
}
#endif

APPLY(dla_wf)
{
    FigureRow grain = RANDOM_ROW(p, w, GRAIN_WIDTH);
    return figure_result(w, figure_grain(grain, p.scale, p.jitter), p.weight);
}
