/* A moment's block of constants: its camera, its xforms and their variations' parameters. */
#pragma once

#include "kernel/program.h"
#include "program/histogram_shape.h"
#include "program/hit_tables.h"

uint32_t constants_before_extras(int xforms);
uint32_t constants_before_parameters(int xforms, uint32_t needs);

/* `origins` gives each of the program's calls as an index among its xform's uses. */
void constants_write(double *constants, const Moment *moment, const Program *program,
                     const int *origins, HistogramShape shape, const HitPlan *plan, int index);
