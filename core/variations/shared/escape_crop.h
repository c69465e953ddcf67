/* Crops to solid escape-time fractals. Each step of a point's orbit that stays within the bailout
 * multiplies the point by the weight, and any other step sends it to the origin. */
#pragma once

#include "variations/shared/shader.h"

#define ESCAPE_CROP_TRAITS TRAIT(READS_Z) TRAIT(OF_JWILDFIRE)

enum { ESCAPE_CROP_STEPS = 250 };

typedef struct {
    real factor;    /* on the point */
    real last_size; /* at the latest step within the bailout; negative if there was none */
    bool is_out;    /* at the latest step */
} EscapeRecord;

KERNEL_FUNCTION EscapeRecord escape_record(void)
{
    EscapeRecord record = {1, -1, false};
    return record;
}

/* Returns false once the orbit is too far out to come back. */
KERNEL_FUNCTION bool record_escape_step(EscapeRecord *record, real size, real bailout, real weight)
{
    record->is_out = !(size < bailout);
    record->factor = record->is_out ? 0 : record->factor * weight;
    record->last_size = record->is_out ? record->last_size : size;
    return size < r_max(bailout, 1000);
}

KERNEL_FUNCTION vec3 escape_colored(Walker *w, vec3 v, EscapeRecord record, real color_scale)
{
    w->color = record.last_size < 0 ? w->color : color_scale * r_sin(record.last_size);
    return scaled(v, record.factor);
}

/* The fold of a Mandelbox: mirrors what lies beyond -1 or 1. */
KERNEL_FUNCTION real folded_at_one(real x)
{
    return 2 * r_clamp(x, -1, 1) - x;
}
