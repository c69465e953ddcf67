/* cylinder with the depth that it has in Apophysis. JWildfire's own cylinder is flat. */
VARIATION(round_cylinder, TRAIT(OF_JWILDFIRE) IN_FILES(JWILDFIRE_NAMES("cylinder_apo")))

APPLY(round_cylinder)
{
    return scaled(xyz(r_sin(v.x), v.y, r_cos(v.x)), p.weight);
}
