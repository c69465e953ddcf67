/* The distance from the z axis as depth, which raises the plane into a cone. */
VARIATION(zcone, TRAIT(ONLY_Z) TRAIT(COMMON) IN_FILES(KEEPS_DEPTH(AS_MAIN)))

APPLY(zcone)
{
    bool summed = w->stage == STAGE_MAIN;
    return xyz(summed ? 0 : v.x, summed ? 0 : v.y, p.weight * radius_of(v));
}
