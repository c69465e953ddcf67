/* A crystal ball: the origin goes to the rim, at the weight's distance, and infinity to the centre.
 */
VARIATION(scry, DERIVED(per_weight))

PREPARE(scry)
{
    p->per_weight = 1 / r_nonzero(p->weight);
}

APPLY(scry)
{
    real scale = 1 / r_nonzero(radius_of(v) * (norm2(v) + p.per_weight));
    return planar(w, scale * v.x, scale * v.y);
}
