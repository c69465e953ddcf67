/* GlynnSim2 with a thick, tilted arc, followed by an affine map of space. After eralex61. */
#include "variations/shared/glynn.h"
#include "variations/shared/space_map.h"

#define GLYNNSIM2B_PARAM(name, value) PARAM(name, value, ALIAS("GlynnSim2_" #name))

VARIATION(glynnSim2B,
          GLYNNSIM2B_PARAM(radius, 1) GLYNNSIM2B_PARAM(thickness, 0.1)
          GLYNNSIM2B_PARAM(contrast, 0.5) GLYNNSIM2B_PARAM(pow, 1.5)
          PARAM(phi1, 110, ALIAS("GlynnSim2_Phi1")) PARAM(phi2, 150, ALIAS("GlynnSim2_Phi2"))
          GLYNNSIM2B_PARAM(rotX, 0) GLYNNSIM2B_PARAM(rotY, 0) GLYNNSIM2B_PARAM(rotZ, 0)
          GLYNNSIM2B_PARAM(offsetZ, 0) GLYNNSIM2B_PARAM(scaleX, 1) GLYNNSIM2B_PARAM(scaleY, 1)
          GLYNNSIM2B_PARAM(scaleZ, 1) GLYNNSIM2B_PARAM(shearXY, 0) GLYNNSIM2B_PARAM(shearXZ, 0)
          GLYNNSIM2B_PARAM(shearYX, 0) GLYNNSIM2B_PARAM(shearYZ, 0) GLYNNSIM2B_PARAM(shearZX, 0)
          GLYNNSIM2B_PARAM(shearZY, 0) GLYNNSIM2B_PARAM(circleRotX, 0)
          GLYNNSIM2B_PARAM(circleRotY, 0) GLYNNSIM2B_PARAM(circleThicknessZ, 0)
          PARAM(colorMode, 0, WHOLE, TRUNCATED_BY_JWILDFIRE, ALIAS("GlynnSim2_colorMode"))
          GLYNNSIM2B_PARAM(fixedHue, 0) GLYNNSIM2B_PARAM(zHueScale, 1)
          GLYNNSIM2B_PARAM(randomHueAmount, 0) DERIVED(tilt[12], map[12], band, by_depth, by_chance)
          TRAIT(READS_Z) TRAIT(COLORS) TRAIT(OF_JWILDFIRE))

PREPARE(glynnSim2B)
{
    p->thickness = r_clamp(p->thickness, 0, 1);
    p->contrast = r_clamp(p->contrast, 0, 1);
    p->band = p->thickness * (2 * p->radius + p->thickness) / r_nonzero(p->radius + p->thickness);
    p->fixedHue = p->colorMode == 4 ? r_clamp(p->fixedHue, 0, 1) : 0;
    p->by_depth = p->colorMode == 1 || p->colorMode == 3 ? p->zHueScale : 0;
    p->by_chance = p->colorMode == 2 || p->colorMode == 3 ? r_clamp(p->randomHueAmount, 0, 1) : 0;

    SpaceMap shear = space_map(xyz(1, p->shearXY, p->shearXZ), xyz(p->shearYX, 1, p->shearYZ),
                               xyz(p->shearZX, p->shearZY, 1));
    SpaceMap map = map_then(stretching_map(xyz(p->scaleX, p->scaleY, p->scaleZ)), shear);
    map = map_then(map, xyz_rotation(p->rotX, p->rotY, p->rotZ));
    store_map(p->map, map_then_shift(map, xyz(0, 0, p->offsetZ)));
    store_map(p->tilt, xyz_rotation(p->circleRotX, p->circleRotY, 0));
}

APPLY(glynnSim2B)
{
    real radius = p.radius + p.thickness - p.band * random01(w);
    real angle = r_lerp(p.phi1, p.phi2, random01(w)) * (PI / 180);
    vec3 arc = by_stored_map(p.tilt, polar(radius, angle, p.circleThicknessZ * random11(w)));
    vec3 scattered = glynn_scatter(w, v, p.radius, p.contrast, r_abs(p.pow));
    bool within = radius_of(v) < p.radius;
    v = xyz(within ? arc.x : scattered.x, within ? arc.y : scattered.y, within ? arc.z : v.z);
    vec3 point = by_stored_map(p.map, v);
    real hue = r_fract(p.by_depth * point.z + p.by_chance * random11(w));
    w->color = p.colorMode != 0 ? hue + p.fixedHue : w->color;
    return scaled(point, p.weight);
}
