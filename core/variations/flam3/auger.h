/* Ripples that grow with the distance from the axes; `sym` adds those of x. By Xyrus01. */
VARIATION(auger, PARAM(sym, 0, IN_JWILDFIRE(0.1))
                 PARAM(strength, 0.5, NAMED("auger_weight"), SPELT("weight"))
                 PARAM(freq, 5, IN_FLAM3(1), IN_JWILDFIRE(1))
                 PARAM(scale, 0.1, IN_FLAM3(1), IN_JWILDFIRE(0.9))
                 PARAM(half_scale, 0, NOT_IN_JWILDFIRE) DERIVED(strength_x) TRAIT(COMMON) TRAIT(2D))

PREPARE(auger)
{
    /* Fractorium writes half_scale to its files, but does not heed it either. */
    p->half_scale = p->scale / 2;
    p->strength_x = p->strength * p->sym;
}

APPLY(auger)
{
    real x = v.x + p.strength_x * (p.half_scale + r_abs(v.x)) * r_sin(p.freq * v.y);
    real y = v.y + p.strength * (p.half_scale + r_abs(v.y)) * r_sin(p.freq * v.x);
    return scaled(xyz(x, y, v.z), p.weight);
}
