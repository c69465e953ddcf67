/* Cotangents and cosecants of x, which split the plane into bands. By Raykoid666 and Nic Anderson.
 */
VARIATION(bsplit, PARAM(x, 0) PARAM(y, 0) TRAIT(OF_JWILDFIRE) TRAIT(2D) TRAIT(HIDES))

APPLY(bsplit)
{
    real angle = v.x + p.x, factor = angle == 0 ? 0 : p.weight / r_nonzero(r_sin(angle));
    hide(w, angle == 0);
    return planar(w, factor * r_cos(angle) * r_cos(v.y + p.y), factor * (p.y - v.y));
}
