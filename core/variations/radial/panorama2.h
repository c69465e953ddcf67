/* Unrolls the plane into a strip: the bearing runs along x, and r / (r + 1) along y.
 * By Tatyana Zabanova. */
VARIATION(panorama2, TRAIT(2D))

APPLY(panorama2)
{
    vec3 input = w->input;
    real height = radius_of(input) / (radius_of(v) + 1);
    return planar(w, p.weight * (1 / PI) * bearing_of(input), p.weight * (height - R(0.5)));
}
