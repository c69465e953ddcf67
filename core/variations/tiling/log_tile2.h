/* Repeats the pattern along each axis, fainter with every copy. By Zy0rg. */
#include "variations/shared/log_tiles.h"

VARIATION(log_tile2, PARAM(spreadx, 2) PARAM(spready, 2) PARAM(spreadz, 0) TRAIT(OF_JWILDFIRE))

APPLY(log_tile2)
{
    return scaled(plus(v, random_tile_offset(w, xyz(p.spreadx, p.spready, p.spreadz), 1)),
                  p.weight);
}
