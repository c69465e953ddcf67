/* The point's depth alone. */
VARIATION(zscale)

APPLY(zscale)
{
    return xyz(0, 0, p.weight * v.z);
}
