/* tangent, with the tangent of x as depth. */
VARIATION(tangent3D, TRAIT(OF_JWILDFIRE))

APPLY(tangent3D)
{
    return scaled(xyz(r_sin(v.x) / r_cos(v.y), r_tan(v.y), r_tan(v.x)), p.weight);
}
