/* The complex exponential, with a whole turn for every two units of y. */
VARIATION(exponential, TRAIT(COMMON) TRAIT(2D))

APPLY(exponential)
{
    return polar(p.weight * r_exp(v.x - 1), PI * v.y, w->resting_z);
}
