/* Keeps the direction and picks a random radius within the petals of a rose curve. By cyberxaos. */
VARIATION(flower, PARAM(petals, 0) PARAM(holes, 0) TRAIT(COMMON))

APPLY(flower)
{
    real reach = (random01(w) - p.holes) * r_cos(p.petals * angle_of(v));
    real scale = p.weight * reach / radius_of(v);
    return planar(w, scale * v.x, scale * v.y);
}
