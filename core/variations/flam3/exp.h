/* The complex exponential. By cothe. */
VARIATION(exp, TRAIT(COMMON) TRAIT(2D))

APPLY(exp)
{
    return polar(p.weight * r_exp(v.x), v.y, w->resting_z);
}
