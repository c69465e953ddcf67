/* Draws the question about unsaved flames that comes before quitting. */
#pragma once

#include "quitting.h"

void question_draw(Viewer *viewer);

/* The answer under the pointer, or NULL. */
const Answer *question_pointed_answer(const Viewer *viewer);
