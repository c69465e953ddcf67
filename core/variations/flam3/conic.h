/* Keeps the direction and picks a random radius within a conic section. By cyberxaos. */
VARIATION(conic, PARAM(eccentricity, 1) PARAM(holes, 0) TRAIT(COMMON) TRAIT(2D))

APPLY(conic)
{
    real reach = (random01(w) - p.holes) * p.eccentricity;
    real scale = p.weight * reach / r_nonzero(radius_of(v) + p.eccentricity * v.x);
    return planar(w, scale * v.x, scale * v.y);
}
