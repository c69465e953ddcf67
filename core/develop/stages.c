#include "develop/stages.h"

#include "develop/estimator.h"
#include "develop/filter.h"

typedef struct {
    DevelopStage stage;
    bool (*is_wanted)(const DevelopParams *params, const cuflame_tone *tone); /* NULL: always */
    int (*margin)(const cuflame_sampling *sampling);                          /* NULL: none */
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

static const StageRule ORDER[] = {
    {.stage = DEVELOP_RESOLVE},
    {.stage = DEVELOP_ESTIMATE, .is_wanted = estimates, .margin = estimator_margin},
    {.stage = DEVELOP_TONE, .is_wanted = clips_early},
    {.stage = DEVELOP_FILTER, .margin = filter_margin},
    {.stage = DEVELOP_TONE, .is_wanted = clips_late},
    {.stage = DEVELOP_STORE},
};

enum { RULE_COUNT = sizeof ORDER / sizeof *ORDER };
_Static_assert((int)RULE_COUNT <= (int)MAX_DEVELOP_STAGES, "DevelopParams has too few places");

int develop_margin(const cuflame_sampling *sampling)
{
    int margin = 0;
    for (const StageRule *rule = ORDER; rule < ORDER + RULE_COUNT; rule++)
        margin += rule->margin ? rule->margin(sampling) : 0;
    return margin;
}

void develop_order_stages(DevelopParams *params, const cuflame_tone *tone)
{
    params->stage_count = 0;
    for (const StageRule *rule = ORDER; rule < ORDER + RULE_COUNT; rule++)
        if (!rule->is_wanted || rule->is_wanted(params, tone))
            params->stages[params->stage_count++] = rule->stage;
}
