/* Warnings that an animation may not be what was meant. */
#pragma once

#include "direction.h"

void warn_of_surprises(FlameList *list, const Direction *direction);

/* Said once, and listed with every frame's result. */
void warn_of_film(FlameList *list, const char *text);
