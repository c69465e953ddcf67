/* Adds depth: a slope along the diagonal. By Larry Berlin. */
VARIATION(inflateZ_2, TRAIT(ADDS) TRAIT(ONLY_Z) TRAIT(OF_JWILDFIRE))

APPLY(inflateZ_2)
{
    return xyz(0, 0, p.weight * (R(0.25) - R(0.666666) * (v.x + v.y)));
}
