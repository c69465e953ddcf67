/* Winds x about the origin, by the squared distance. By Will Evans. */
VARIATION(layered_spiral, PARAM(radius, 1) TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(layered_spiral)
{
    return polar(p.weight * p.radius * v.x, norm2(v), w->resting_z);
}
