/* The tangent of each coordinate, rippled by elliptical rings. By Raykoid666. */
VARIATION(squirrel, PARAM(a, 1) PARAM(b, 1))

APPLY(squirrel)
{
    real ring = r_sqrt(r_max(p.a * v.x * v.x + p.b * v.y * v.y, 0));
    return planar(w, p.weight * r_cos(ring) * r_tan(v.x), p.weight * r_sin(ring) * r_tan(v.y));
}
