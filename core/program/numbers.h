/* A moment's block of numbers: its camera, its xforms and their variations' parameters. */
#pragma once

#include "program/compile.h"
#include "program/tints.h"

/* The origin of a use that the genome does not have. Its numbers are zero. */
enum { NO_ORIGIN = -1 };

uint32_t numbers_before_parameters(int xforms);

/* `origins` gives each of the program's uses as an index among those of its xform. */
void numbers_write(double *numbers, const Moment *moment, const Program *program,
                   const int *origins, Canvas canvas, const TintPlan *tints, int index);

/* Down the picture. */
double camera_bins_per_unit(const cuflame_camera *camera, int supersample);
