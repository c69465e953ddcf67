/* Opens a hole with `a` lobes, keeping areas as they are. By Michael Faber. */
VARIATION(cardioid, PARAM(a, 1) TRAIT(2D))

APPLY(cardioid)
{
    real hole = r_max(1 + r_sin(p.a * angle_of(v)), 0);
    real factor = p.weight * r_sqrt(1 + hole / r_nonzero(norm2(v)));
    return planar(w, factor * v.x, factor * v.y);
}
