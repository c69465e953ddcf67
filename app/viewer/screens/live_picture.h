/* Draws the live render's pictures where the present camera would see them. */
#pragma once

#include "live_render.h"

void live_picture_draw(const LiveRender *live);

/* False while the latest change cannot show until there is a new picture. */
bool live_picture_follows(const LiveRender *live);
