#include "develop/stages.h"

#include "base/array.h"
#include "develop/estimator.h"
#include "develop/filter.h"
#include "develop/solid_settings.h"
#include "develop/stencils.h"

typedef struct {
    DevelopStage stage;
    bool (*is_wanted)(const DevelopParams *params, const cuflame_tone *tone); /* NULL: always */
    int (*margin)(const Flame *flame);                                        /* NULL: none */
} StageRule;

static bool estimates(const DevelopParams *params, MAYBE_UNUSED const cuflame_tone *tone)
{
    return params->kernel_count > 0;
}

static bool clips_early(MAYBE_UNUSED const DevelopParams *params, const cuflame_tone *tone)
{
    return tone->early_clip;
}

static bool clips_late(MAYBE_UNUSED const DevelopParams *params, const cuflame_tone *tone)
{
    return !tone->early_clip;
}

static int margin_of_estimator(const Flame *flame)
{
    return estimator_margin(&flame->sampling);
}

static int margin_of_filter(const Flame *flame)
{
    return filter_margin(&flame->sampling);
}

static const StageRule FLAM3_ORDER[] = {
    {.stage = DEVELOP_RESOLVE},
    {.stage = DEVELOP_ESTIMATE, .is_wanted = estimates, .margin = margin_of_estimator},
    {.stage = DEVELOP_TONE, .is_wanted = clips_early},
    {.stage = DEVELOP_FILTER, .margin = margin_of_filter},
    {.stage = DEVELOP_TONE, .is_wanted = clips_late},
    {.stage = DEVELOP_STORE},
};

static bool blurs(const DevelopParams *params, MAYBE_UNUSED const cuflame_tone *tone)
{
    return params->jwildfire.stencils[STENCIL_POST_BLUR].side > 0;
}

static bool adapts(const DevelopParams *params, MAYBE_UNUSED const cuflame_tone *tone)
{
    return params->jwildfire.stencils[STENCIL_DETAIL].side > 0;
}

static int margin_of_post_blur(const Flame *flame)
{
    return flame->post_blur_radius;
}

static const StageRule JWILDFIRE_ORDER[] = {
    {.stage = DEVELOP_RASTER},
    {.stage = DEVELOP_POST_BLUR, .is_wanted = blurs, .margin = margin_of_post_blur},
    {.stage = DEVELOP_CHOOSE, .is_wanted = adapts},
    {.stage = DEVELOP_LOG_SCALE},
    {.stage = DEVELOP_RADIAL_FILTER, .margin = stencils_reach},
    {.stage = DEVELOP_JWILDFIRE_TONE},
    {.stage = DEVELOP_STORE},
};

enum { MOST_DRAFT_OCCLUSION_SAMPLES = 256 };

static bool occludes(const DevelopParams *params, MAYBE_UNUSED const cuflame_tone *tone)
{
    int samples = params->solid->occlusion.rays * params->solid->occlusion.steps;
    return samples > 0 && (!params->is_draft || samples <= MOST_DRAFT_OCCLUSION_SAMPLES);
}

static bool blurs_occlusion(const DevelopParams *params, const cuflame_tone *tone)
{
    return occludes(params, tone) && params->solid->occlusion.blur_reach > 0;
}

static bool has_shadows(const DevelopParams *params, MAYBE_UNUSED const cuflame_tone *tone)
{
    return params->solid->shadows.count > 0;
}

static bool defocuses(const DevelopParams *params, MAYBE_UNUSED const cuflame_tone *tone)
{
    return params->solid->bokeh.reach > 0 && !params->is_draft;
}

static const StageRule SOLID_ORDER[] = {
    {.stage = DEVELOP_OCCLUDE, .is_wanted = occludes},
    {.stage = DEVELOP_BLUR_OCCLUSION, .is_wanted = blurs_occlusion},
    {.stage = DEVELOP_TEST_SHADOWS, .is_wanted = has_shadows},
    {.stage = DEVELOP_SHADE, .margin = solid_shading_reach},
    {.stage = DEVELOP_SOLID_FILTER, .margin = stencils_reach},
    {.stage = DEVELOP_FIND_WIDEST, .is_wanted = defocuses},
    {.stage = DEVELOP_BOKEH, .is_wanted = defocuses, .margin = solid_bokeh_reach},
};

_Static_assert(COUNT_OF(FLAM3_ORDER) <= MAX_DEVELOP_STAGES &&
                   COUNT_OF(SOLID_ORDER) <= MAX_DEVELOP_STAGES &&
                   COUNT_OF(JWILDFIRE_ORDER) <= MAX_DEVELOP_STAGES,
               "DevelopParams has too few places");

typedef struct {
    const StageRule *rules;
    int count;
} Order;

static Order order_of(const Flame *flame)
{
    if (flame_is_solid(flame))
        return (Order){SOLID_ORDER, COUNT_OF(SOLID_ORDER)};
    return flame->is_jwildfires ? (Order){JWILDFIRE_ORDER, COUNT_OF(JWILDFIRE_ORDER)}
                                : (Order){FLAM3_ORDER, COUNT_OF(FLAM3_ORDER)};
}

int develop_margin(const Flame *flame)
{
    Order order = order_of(flame);
    int margin = 0;
    for (const StageRule *rule = order.rules; rule < order.rules + order.count; rule++)
        margin += rule->margin ? rule->margin(flame) : 0;
    return margin;
}

void develop_order_stages(DevelopParams *params, const Flame *flame, const cuflame_tone *tone)
{
    Order order = order_of(flame);
    params->stage_count = 0;
    for (const StageRule *rule = order.rules; rule < order.rules + order.count; rule++)
        if (!rule->is_wanted || rule->is_wanted(params, tone))
            params->stages[params->stage_count++] = rule->stage;
}
