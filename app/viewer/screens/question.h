/* Draws the question about unsaved flames that comes before quitting. */
#pragma once

#include "quitting.h"
#include "window.h"

void question_draw(Window *window, int unsaved_count);

/* The answer under the pointer, or NULL. */
const Answer *question_pointed_answer(const Window *window);
