/* The order in which a histogram becomes pixels, for every device. */
#pragma once

#include "flame/flame.h"
#include "kernel/develop.h"

/* The bins that a picture needs on each side: the sum of what its stages read beyond their own. */
int develop_margin(const Flame *flame);

/* Fills in the stages of `params`, whose other members are set. */
void develop_order_stages(DevelopParams *params, const Flame *flame, const cuflame_tone *tone);
