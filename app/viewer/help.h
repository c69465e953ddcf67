/* Draws the panel that explains the keys. */
#pragma once

#include "canvas.h"

void help_draw(Canvas *canvas);
