/* The same as boarders: in spite of its name, Apophysis' plug-in sets no colour. */
#include "variations/shared/frames.h"

VARIATION(dc_boarders)

APPLY(dc_boarders)
{
    return framed_in_cell(v, p.weight, w);
}
