/* Wraps the plane round the unit sphere, seen from above. The depth is Fractorium's, which is not
 * that of the sphere. */
VARIATION(bubble)

APPLY(bubble)
{
    real r2 = norm2(v), scale = p.weight / (R(0.25) * r2 + 1);
    return xyz(scale * v.x, scale * v.y, 8 * p.weight / (r2 + R(1e-15)));
}
