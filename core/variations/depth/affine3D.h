/* Scales, shears, turns and moves the point in space. After Flamelet's. */
#include "variations/shared/space_map.h"

VARIATION(affine3D,
          PARAM(translateX, 0) PARAM(translateY, 0) PARAM(translateZ, 0) PARAM(scaleX, 1)
          PARAM(scaleY, 1) PARAM(scaleZ, 1) PARAM(rotateX, 0) PARAM(rotateY, 0) PARAM(rotateZ, 0)
          PARAM(shearXY, 0) PARAM(shearXZ, 0) PARAM(shearYX, 0) PARAM(shearYZ, 0) PARAM(shearZX, 0)
          PARAM(shearZY, 0) DERIVED(map[12]) TRAIT(READS_Z) TRAIT(OF_JWILDFIRE))

PREPARE(affine3D)
{
    SpaceMap shear = space_map(xyz(1, p->shearYX, p->shearZX), xyz(p->shearXY, 1, p->shearZY),
                               xyz(p->shearXZ, p->shearYZ, 1));
    SpaceMap map = map_then(stretching_map(xyz(p->scaleX, p->scaleY, p->scaleZ)), shear);
    map = map_then(map, xyz_rotation(p->rotateX, p->rotateY, p->rotateZ));
    store_map(p->map, map_then_shift(map, xyz(p->translateX, p->translateY, p->translateZ)));
}

APPLY(affine3D)
{
    return scaled(by_stored_map(p.map, v), p.weight);
}
