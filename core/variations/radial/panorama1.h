/* Unrolls the plane into a strip: the bearing runs along x, and r / sqrt(r^2 + 1) along y.
 * By Tatyana Zabanova. */
VARIATION(panorama1, TRAIT(2D))

APPLY(panorama1)
{
    vec3 input = w->input;
    real height = r_sqrt(norm2(input) / (norm2(v) + 1));
    return planar(w, p.weight * (1 / PI) * bearing_of(input), p.weight * (height - R(0.5)));
}
