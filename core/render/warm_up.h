/* How long a fresh point walks before it is plotted. */
#pragma once

#include "flame/flame.h"

uint32_t warm_up_steps(const Flame *flame);
