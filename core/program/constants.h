/* A moment's block of constants: its camera, its xforms and their variations' parameters. */
#pragma once

#include "kernel/program.h"
#include "program/histogram_shape.h"
#include "program/hit_tables.h"

/* The origin of a call that the genome does not have. Its constants are zero. */
enum { NO_ORIGIN = -1 };

uint32_t constants_before_parameters(int xforms);

/* `origins` gives each of the program's calls as an index among its xform's uses. */
void constants_write(double *constants, const Moment *moment, const Program *program,
                     const int *origins, HistogramShape shape, const HitPlan *plan, int index);
