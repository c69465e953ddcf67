/* Measures how each xform forgets its point, which sets the pace at which a dive's tail grows. */
#pragma once

#include "flame/flame.h"
#include "kernel/aim.h"
#include "program/moment.h"

/* On the unfolded layers of one of the program's instants. */
bool step_traits_measure(Aim *aim, const Program *program, const Moment *layers, int count,
                         cuflame_error *error);
