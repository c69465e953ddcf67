/* Scales each ray so that circles become flowers. By dark-beam. */
VARIATION(flowerdb, PARAM(petals, 6) PARAM(petal_split, 0) PARAM(petal_spread, 1))

APPLY(flowerdb)
{
    real phase = p.petals * angle_of(v);
    real factor = p.weight * r_abs((p.petal_spread + r_sin(phase)) * r_cos(p.petal_split * phase));
    return planar(w, factor * v.x, factor * v.y);
}
