/* Cuts the plane into `n` wedges and narrows each. By zy0rg. */
VARIATION(shredrad, PARAM(n, 4) PARAM(width, 0.5) DERIVED(wedge, per_wedge) TRAIT(2D))

PREPARE(shredrad)
{
    p->width = r_clamp(p->width, -1, 1);
    p->per_wedge = r_nonzero(p->n) / TAU;
    p->wedge = 1 / p->per_wedge;
}

APPLY(shredrad)
{
    real wedges = (angle_of(v) + 3 * PI) * p.per_wedge;
    real middle = r_trunc(wedges + R(0.5));
    return scaled(polar(radius_of(v), r_lerp(middle, wedges, p.width) * p.wedge - PI, v.z),
                  p.weight);
}
