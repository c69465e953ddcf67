/* Folds the plane into a diamond with depth. The weight sets the frequency, not the size. */
VARIATION(psphere, PARAM(zscale, 0))

APPLY(psphere)
{
    vec3 around = polar(1, PI * p.weight * v.x, 0), across = polar(1, PI * p.weight * v.y, 0);
    return xyz(-around.x * across.y, around.y * across.x, p.zscale * across.x);
}
