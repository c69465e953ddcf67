/* Unrolls the plane into a strip: the bearing runs along x, and r / sqrt(r^2 + 1) along y. */
VARIATION(panorama1)

APPLY(panorama1)
{
    real height = r_sqrt(norm2(v) / (norm2(v) + 1));
    return planar(w, p.weight * (1 / PI) * bearing_of(v), p.weight * (height - R(0.5)));
}
