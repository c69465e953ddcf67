/* polar2, with the bearing taken from the old x and the new y. It is Apophysis' post_polar2. */
VARIATION(polar2_skewed)

APPLY(polar2_skewed)
{
    real y = p.weight * (1 / TAU) * r_log(norm2(v));
    return planar(w, p.weight * (1 / PI) * r_atan2(v.x, y), y);
}
