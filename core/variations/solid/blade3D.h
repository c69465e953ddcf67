/* Smears x along an arc that grows with the radius, and scales the depth with it.
 * JWildfire takes y for the depth. */
VARIATION(blade3D, )

APPLY(blade3D)
{
    vec3 arc = polar(SQRT2 * p.weight, p.weight * radius_of(v) * random01(w) - PI / 4, 0);
    return xyz(v.x * arc.x, -v.x * arc.y, (FOLLOWS(p, JWILDFIRE) ? v.y : v.z) * arc.y);
}
