/* A picture in the making, which lasts through all the devices that try it. */
#pragma once

#include "render/checkpoints.h"
#include "render/result.h"

typedef struct {
    const Request *request;
    Result *result;
    Subject subject;
    Checkpoints checkpoints;
    int rows_given;        /* in strips; they stay given where they cannot be taken back */
    double density_factor; /* 0, or what auto-exposure chose for the strips */
} Picture;
