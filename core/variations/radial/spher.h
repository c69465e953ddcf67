/* Sends the unit disc to the origin, and fills it with half of the other points, inverted. */
VARIATION(spher)

APPLY(spher)
{
    real r2 = norm2(v);
    real divisor = random_bit(w) ? r2 : 1;
    real scale = r2 > 1 ? p.weight / divisor : 0;
    return planar(w, scale * v.x, scale * v.y);
}
