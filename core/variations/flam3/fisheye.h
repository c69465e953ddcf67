/* Eyefish with x and y swapped. */
VARIATION(fisheye, TRAIT(COMMON) TRAIT(2D))

APPLY(fisheye)
{
    real scale = 2 * p.weight / (radius_of(v) + 1);
    return planar(w, scale * v.y, scale * v.x);
}
