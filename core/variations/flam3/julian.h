/* One of the |power| complex roots, picked at random. */
VARIATION(julian, PARAM(power, 1) PARAM(dist, 1) DERIVED(roots, per_power, exponent)
                      TRAIT(BLENDS_WITH_HALF_TURN))

PREPARE(julian)
{
    p->roots = r_abs(p->power);
    p->per_power = 1 / p->power;
    p->exponent = p->dist / (2 * p->power);
}

APPLY(julian)
{
    real angle = (angle_of(v) + TAU * random_below(w, p.roots)) * p.per_power;
    return polar(p.weight * r_powr(norm2(v), p.exponent), angle, p.weight * v.z);
}
