/* Adds depth: three waves that die away on their way round the origin. By Larry Berlin. */
VARIATION(inflateZ_3, TRAIT(ADDS) TRAIT(ONLY_Z) TRAIT(OF_JWILDFIRE))

APPLY(inflateZ_3)
{
    real angle = angle_of(v);
    return xyz(0, 0, p.weight * R(0.2) * (PI - angle) * r_cos(3 * angle + v.y - v.x));
}
