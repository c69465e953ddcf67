/* Lays x along the diagonal and smears it round the origin, the more the farther out. */
VARIATION(blade, TRAIT(COMMON) TRAIT(2D))

APPLY(blade)
{
    vec3 arc = polar(p.weight * v.x, p.weight * radius_of(v) * random01(w), 0);
    return planar(w, arc.x + arc.y, arc.x - arc.y);
}
