#include "develop/stages.h"

#include "base/array.h"
#include "develop/estimator.h"
#include "develop/filter.h"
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

_Static_assert(COUNT_OF(FLAM3_ORDER) <= MAX_DEVELOP_STAGES &&
                   COUNT_OF(JWILDFIRE_ORDER) <= MAX_DEVELOP_STAGES,
               "DevelopParams has too few places");

typedef struct {
    const StageRule *rules;
    int count;
} Order;

static Order order_of(const Flame *flame)
{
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
