/* Pinches x near the origin, and ripples y with the squared radius. By Raykoid666. */
VARIATION(rippled, TRAIT(2D))

APPLY(rippled)
{
    return planar(w, p.weight * v.x * r_tanh(norm2(v)), p.weight * v.y * r_cos(norm2(v)));
}
