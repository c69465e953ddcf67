/* Takes part of a row through one of a solid's stages. */
#include "cpu/loops/lanes.h"
#include "kernel/solid_stages.h"

void TARGETED(develop_solid_run)(const DevelopParams *params, const SolidBand *band, uint32_t stage,
                                 Area run)
{
    const Scene scene = {params, params->solid, band};
    for (int32_t x = run.left; x < run.right; x++)
        develop_solid_place(scene, params->stages[stage], x, run.top);
}
