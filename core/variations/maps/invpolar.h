/* Undoes polar: x is the bearing in half turns, and y the distance less one. */
VARIATION(invpolar, TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(invpolar)
{
    return polar(p.weight * (1 + v.y), PI * (R(0.5) - v.x), w->resting_z);
}
