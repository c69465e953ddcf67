/* A disc that winds along the diagonal at the rate `rot`, and that `twist` pulls off centre. */
VARIATION(disc2, PARAM(rot, 0, IN_JWILDFIRE(2)) PARAM(twist, 0, IN_JWILDFIRE(0.5))
                 DERIVED(rate, offset_x, offset_y) TRAIT(COMMON) TRAIT(2D))

PREPARE(disc2)
{
    real beyond_a_turn = p->twist - r_clamp(p->twist, -TAU, TAU);
    p->rate = PI * p->rot;
    p->offset_x = (r_cos(p->twist) - 1) * (1 + beyond_a_turn);
    p->offset_y = r_sin(p->twist) * (1 + beyond_a_turn);
}

APPLY(disc2)
{
    real r = p.weight * (1 / PI) * bearing_of(v), angle = p.rate * (v.x + v.y);
    return planar(w, r * (r_sin(angle) + p.offset_x), r * (r_cos(angle) + p.offset_y));
}
