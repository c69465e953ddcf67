/* Any projective map: two linear forms over a third. By eralex61. */
VARIATION(projective, PARAM(a, 0) PARAM(b, 0) PARAM(c, 1) PARAM(a1, 1) PARAM(b1, 0) PARAM(c1, 0)
                      PARAM(a2, 0) PARAM(b2, 1) PARAM(c2, 0) IN_FILES(PARAM_PREFIXES("pr_")))

APPLY(projective)
{
    affine2 above = {p.a1, p.a2, p.b1, p.b2, p.c1, p.c2};
    v = scaled(affine_apply(above, v), p.weight / r_nonzero(p.a * v.x + p.b * v.y + p.c));
    return planar(w, v.x, v.y);
}
