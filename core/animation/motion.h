/* <motion> elements: numbers of an xform that swing during a loop. */
#pragma once

#include "flame/flame.h"

/* Adds, with no weight, the variations that only the xform's motions name, so that its structure
 * holds still while it moves. Fails only for want of memory. */
bool motion_add_uses(Xform *xform);

/* Moves the xform to where it is at `phase`, which goes from 0 to 1 in a loop. */
void motion_apply(Xform *xform, double phase);

void motion_remove(Xform *xform);
