#include "flame/prepared_weights.h"

#include <strings.h>

enum { ANY_STAGE = -1 };

static const struct {
    const char *name;
    int stage;
    WeightResponse response;
} EXCEPTIONS[] = {
    {"blur_pixelize", ANY_STAGE, WEIGHT_STAYS},
    {"curl", STAGE_POST, WEIGHT_STAYS},
    {"curl3D", STAGE_POST, WEIGHT_STAYS},
    {"elliptic", ANY_STAGE, WEIGHT_STAYS},
    {"elliptic2", ANY_STAGE, WEIGHT_STAYS},
    {"idisc", ANY_STAGE, WEIGHT_STAYS},
    {"prepost_blob", ANY_STAGE, WEIGHT_STAYS},
    {"rotate_z", ANY_STAGE, WEIGHT_STAYS},
    {"spliptic_bs", ANY_STAGE, WEIGHT_STAYS},
    {"unpolar", ANY_STAGE, WEIGHT_STAYS},
    {"waffle", ANY_STAGE, WEIGHT_STAYS},
    {"axis_symmetry_wf", ANY_STAGE, WEIGHT_FOLLOWS_IN_PART},
    {"blocky", ANY_STAGE, WEIGHT_FOLLOWS_IN_PART},
    {"fourth", ANY_STAGE, WEIGHT_FOLLOWS_IN_PART},
    {"glynnia", ANY_STAGE, WEIGHT_FOLLOWS_IN_PART},
    {"glynnia3", ANY_STAGE, WEIGHT_FOLLOWS_IN_PART},
    {"hourglass3D", ANY_STAGE, WEIGHT_FOLLOWS_IN_PART},
    {"log_db", ANY_STAGE, WEIGHT_FOLLOWS_IN_PART},
    {"loonie2", ANY_STAGE, WEIGHT_FOLLOWS_IN_PART},
    {"loonie3", ANY_STAGE, WEIGHT_FOLLOWS_IN_PART},
    {"loq", ANY_STAGE, WEIGHT_FOLLOWS_IN_PART},
    {"npolar", ANY_STAGE, WEIGHT_FOLLOWS_IN_PART},
    {"quad", ANY_STAGE, WEIGHT_FOLLOWS_IN_PART},
    {"quaternion", ANY_STAGE, WEIGHT_FOLLOWS_IN_PART},
};

/* Of two targets that name one number, the first counts. */
double target_intensity(const Weighting *weighting, const VariationUse *use, int param)
{
    for (int i = 0; i < WEIGHTING_TARGETS; i++) {
        const WeightingTarget *target = &weighting->targets[i];
        if (target->variation == use->variation && target->stage == use->stage &&
            target->param == param && target->intensity != 0)
            return target->intensity;
    }
    return 0;
}

WeightResponse weight_response(const Weighting *weighting, const VariationUse *use)
{
    for (int param = 0; param < use->variation->param_count; param++)
        if (target_intensity(weighting, use, param) != 0)
            return WEIGHT_FOLLOWS;
    for (size_t i = 0; i < sizeof EXCEPTIONS / sizeof *EXCEPTIONS; i++)
        if (strcasecmp(EXCEPTIONS[i].name, use->variation->name) == 0 &&
            (EXCEPTIONS[i].stage == ANY_STAGE || EXCEPTIONS[i].stage == (int)use->stage))
            return EXCEPTIONS[i].response;
    return WEIGHT_FOLLOWS;
}
