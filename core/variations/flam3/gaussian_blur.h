/* A random point whose distance from the origin follows a bell curve. */
VARIATION(gaussian_blur, TRAIT(ADDS))

APPLY(gaussian_blur)
{
    real angle = TAU * random01(w);
    return polar(p.weight * random_bell(w), angle, p.weight * v.z);
}
