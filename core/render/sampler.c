/* Which sampler a render uses, and what its samples are worth. */
#include "render/render.h"

cuflame_sampler_status cuflame_render_sampler(const cuflame_render *render)
{
    return (cuflame_sampler_status){.sampler = CUFLAME_SAMPLER_PLAIN,
                                    .worth = (double)samples_counted(render->counts)};
}
