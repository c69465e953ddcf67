/* JWildfire looks for infinite points only every so many steps, and plots nothing in the meantime.
 * In a flame that often loses points, that dims the picture and favours young orbits. So such a
 * flame gets orbits of that length, in which a lost point stays lost. Any other keeps long orbits.
 */
#pragma once

#include "flame/flame.h"

enum { STEPS_BETWEEN_CHECKS = 1000 };

/* By a seeded trial of a bounded number of steps. False for the flames of other programs. */
bool flame_loses_points(const Flame *flame);
