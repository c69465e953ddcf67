/* Inverts the plane in the unit circle, and then stretches each axis. */
VARIATION(ovoid, PARAM(x, 1, IN_JWILDFIRE(0.94)) PARAM(y, 1, IN_JWILDFIRE(0.94)) TRAIT(2D))

APPLY(ovoid)
{
    real scale = p.weight / r_nonzero(norm2(v));
    return planar(w, scale * p.x * v.x, scale * p.y * v.y);
}
