/* spherical, with x scaled by the tanh and y by the cosine of the squared distance.
 * By Raykoid666. */
VARIATION(tancos, TRAIT(2D))

APPLY(tancos)
{
    real squared = r_nonzero(norm2(v)), factor = 2 * p.weight / squared;
    return planar(w, factor * r_tanh(squared) * v.x, factor * r_cos(squared) * v.y);
}
