/* Draws the painter's pictures where the present camera would see them. */
#pragma once

#include "painter.h"

void stage_draw(const Painter *painter);

/* False while the latest change cannot show until there is a new picture. */
bool stage_follows(const Painter *painter);
