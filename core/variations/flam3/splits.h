/* Moves the four quadrants apart. JWildfire can also slide each half along its edge. */
VARIATION(splits, PARAM(x, 0, IN_JWILDFIRE(0.4)) PARAM(y, 0, IN_JWILDFIRE(0.6))
                  PARAM(lshear, 0, ONLY_IN_JWILDFIRE) PARAM(rshear, 0, ONLY_IN_JWILDFIRE)
                  PARAM(ushear, 0, ONLY_IN_JWILDFIRE) PARAM(dshear, 0, ONLY_IN_JWILDFIRE)
                  TRAIT(COMMON) TRAIT(2D))

APPLY(splits)
{
    vec3 moved = xyz(v.x + (v.x < 0 ? -p.x : p.x), v.y + (v.y < 0 ? -p.y : p.y), v.z);
    if (FOLLOWS(p, JWILDFIRE)) {
        moved.x += v.y < 0 ? -p.dshear : p.ushear;
        moved.y += v.x < 0 ? -p.lshear : p.rshear;
    }
    return scaled(moved, p.weight);
}
