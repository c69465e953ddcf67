/* Keeps the points on one side of a conic, unweighted. By zephyrtronium. */
VARIATION(chunk, PARAM(a, 1) PARAM(b, 0) PARAM(c, 1) PARAM(d, 0) PARAM(e, 0) PARAM(f, -1)
                 PARAM(mode, 0, WHOLE) TRAIT(OF_JWILDFIRE))

APPLY(chunk)
{
    real level = p.weight * (v.x * (p.a * v.x + p.b * v.y + p.d) + v.y * (p.c * v.y + p.e) + p.f);
    real kept = level > 0 ? r_clamp(p.mode, 0, 1) : 1 - r_clamp(p.mode, 0, 1);
    return xyz(kept * v.x, kept * v.y, flat_depth(w, kept * PRESERVED_Z(p, v.z)));
}
