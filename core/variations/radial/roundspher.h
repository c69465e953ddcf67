/* An inversion rounded off at the origin, which makes it a bubble. The weight counts twice.
 * By Raykoid666. */
VARIATION(roundspher, TRAIT(2D))

APPLY(roundspher)
{
    real scale = r_square(p.weight) / (1 + r_square(2 / PI) * norm2(v));
    return planar(w, scale * v.x, scale * v.y);
}
