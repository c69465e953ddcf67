#include "animation/motion.h"

#include "base/doubles.h"
#include "flame/fields.h"

#include <math.h>
#include <stdlib.h>

/* Each is 0 at whole cycles and peaks at 1. */
static double wave(MotionShape shape, double cycles)
{
    switch (shape) {
    case MOTION_TRIANGLE:
        return 1 - 4 * fabs(remainder(cycles - 0.25, 1));
    case MOTION_HILL:
        return (1 - cos(2 * M_PI * cycles)) / 2;
    default:
        return sin(2 * M_PI * cycles);
    }
}

bool motion_add_uses(Xform *xform)
{
    for (int m = 0; m < xform->motion_count; m++) {
        const Xform *amplitude = &xform->motions[m].amplitude;
        for (int i = 0; i < amplitude->use_count; i++) {
            const VariationUse *use = &amplitude->uses[i];
            if (!xform_find_use(xform, use->variation, use->stage) &&
                !xform_add_use(xform, use->variation, use->stage, 0))
                return false;
        }
    }
    return true;
}

static void add_scaled(Xform *xform, const Xform *amplitude, double factor)
{
    for (const Field *field = XFORM_FIELDS; field->name; field++)
        for (int i = 0; field->moves && i < field->count; i++)
            field_set(field, xform, i,
                      field_get(field, xform, i) + factor * field_get(field, amplitude, i));
    for (int i = 0; i < amplitude->use_count; i++) {
        const VariationUse *swing = &amplitude->uses[i];
        VariationUse *use = xform_find_use(xform, swing->variation, swing->stage);
        use->weight += factor * swing->weight;
        for (int p = 0; p < use->variation->param_count; p++)
            use->params[p] += factor * swing->params[p];
    }
}

void motion_apply(Xform *xform, double phase)
{
    for (int m = 0; m < xform->motion_count; m++) {
        const Motion *motion = &xform->motions[m];
        add_scaled(xform, &motion->amplitude, wave(motion->shape, motion->frequency * phase));
    }
    for (const Field *field = XFORM_FIELDS; field->name; field++) {
        Range range = field->motion_range;
        for (int i = 0; field->moves && i < field->count; i++)
            field_set(field, xform, i, clamp(field_get(field, xform, i), range.low, range.high));
    }
}

void motion_remove(Xform *xform)
{
    for (int m = 0; m < xform->motion_count; m++)
        xform_release(&xform->motions[m].amplitude);
    free(xform->motions);
    xform->motions = NULL;
    xform->motion_count = 0;
}
