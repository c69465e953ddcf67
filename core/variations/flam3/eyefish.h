/* A fish-eye lens: draws the plane into the disc of radius two. */
VARIATION(eyefish, TRAIT(COMMON) TRAIT(2D))

APPLY(eyefish)
{
    real scale = 2 * p.weight / (radius_of(v) + 1);
    return xyz(scale * v.x, scale * v.y, p.weight * v.z);
}
