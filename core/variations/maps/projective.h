/* Any projective map: two linear forms over a third. By eralex61. */
VARIATION(projective, PARAM(a, 0, SPELT("A")) PARAM(b, 0, IN_JWILDFIRE(-0.4), SPELT("B"))
                      PARAM(c, 1, SPELT("C")) PARAM(a1, 1, SPELT("A1"))
                      PARAM(b1, 0, IN_JWILDFIRE(0.1), SPELT("B1")) PARAM(c1, 0, SPELT("C1"))
                      PARAM(a2, 0, SPELT("A2")) PARAM(b2, 1, IN_JWILDFIRE(1.2), SPELT("B2"))
                      PARAM(c2, 0, SPELT("C2")) TRAIT(2D) IN_FILES(PARAM_PREFIXES("pr_")))

APPLY(projective)
{
    affine2 above = {p.a1, p.a2, p.b1, p.b2, p.c1, p.c2};
    v = scaled(affine_apply(above, v), p.weight / r_nonzero(p.a * v.x + p.b * v.y + p.c));
    return planar(w, v.x, v.y);
}
