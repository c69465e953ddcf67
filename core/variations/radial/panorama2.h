/* Unrolls the plane into a strip: the bearing runs along x, and r / (r + 1) along y. */
VARIATION(panorama2)

APPLY(panorama2)
{
    real r = radius_of(v);
    return planar(w, p.weight * (1 / PI) * bearing_of(v), p.weight * (r / (r + 1) - R(0.5)));
}
