/* Keeps the direction and picks a random radius within the petals of a rose curve. By cyberxaos. */
VARIATION(flower, PARAM(petals, 0, IN_JWILDFIRE(7)) PARAM(holes, 0, IN_JWILDFIRE(0.4)) TRAIT(COMMON)
                  TRAIT(2D))

APPLY(flower)
{
    real reach = (random01(w) - p.holes) * r_cos(p.petals * angle_of(v));
    real scale = p.weight * reach / radius_of(v);
    return planar(w, scale * v.x, scale * v.y);
}
