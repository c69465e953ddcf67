/* Paints a view down a tunnel through random cubes. By Jesus Sosa. */
#include "variations/shared/pattern_randomoctree.h"

VARIATION(dc_randomoctree,
          CAST_PARAM(seed, 10000) PARAM(time, 0) CAST_PARAM(steps, 10) PARAM(rotLR, 0)
          PARAM(rotUD, 0) CAST_PARAM(grid, 0) CAST_PARAM(borders, 1) CAST_PARAM(bBorders, 1)
          PATTERN_ITEMS PATTERN_SETUP(OctreeView) TRAIT(NEEDS_DOUBLE))

PREPARE(dc_randomoctree)
{
    vec3 aim = plane_point(r_fmod(p->rotLR, 1), r_fmod(p->rotUD, 1));
    p->setup = octree_view(p->time, p->steps, aim, plane_point(1000, 1000), p->grid, p->borders,
                           p->bBorders);
}

APPLY(dc_randomoctree)
{
    vec3 place = PATTERN_PLACE(p, v, w, 1);
    return PATTERN_RESULT(p, w, place, octree_color(p.setup, place));
}
