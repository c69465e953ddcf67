/* Puts a picture's colours in the order of a gradient. */
#pragma once

#include "palette/picture/swatches.h"

/* Orders them as the shortest path through all, from its darker end. */
bool tour_order(Swatches *swatches, cuflame_error *error);
