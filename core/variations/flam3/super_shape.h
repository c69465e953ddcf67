/* Bends circles into the outline of the superformula. `rnd` mixes chance into the radius. */
VARIATION(super_shape, PARAM(m, 0, IN_JWILDFIRE(1)) PARAM(n1, 1, NEUTRAL(2))
                       PARAM(n2, 1, NEUTRAL(2)) PARAM(n3, 1, NEUTRAL(2))
                       PARAM(rnd, 0, NEUTRAL(0), IN_JWILDFIRE(3)) PARAM(holes, 0, NEUTRAL(0))
                       DERIVED(rate, exponent) TRAIT(BLENDS_WITH_NEUTRAL) TRAIT(COMMON) TRAIT(2D))

PREPARE(super_shape)
{
    if (FOLLOWS(*p, FLAM3))
        p->rnd = r_clamp(p->rnd, 0, 1);
    p->rate = p->m / 4;
    p->exponent = -1 / p->n1;
}

APPLY(super_shape)
{
    real r = radius_of(v), angle = p.rate * angle_of(v) + PI / 4;
    real terms = r_powr(r_abs(r_cos(angle)), p.n2) + r_powr(r_abs(r_sin(angle)), p.n3);
    real reach = r_lerp(r, random01(w), p.rnd) - p.holes;
    real scale = p.weight * reach * r_powr(terms, p.exponent) / r;
    return planar(w, scale * v.x, scale * v.y);
}
