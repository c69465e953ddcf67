/* The point's depth alone. */
VARIATION(zscale, TRAIT(ONLY_Z))

APPLY(zscale)
{
    return xyz(0, 0, p.weight * v.z);
}
