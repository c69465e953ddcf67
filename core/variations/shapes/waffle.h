/* A unit square of waffle: pits, the lines along two of their sides, and ridges both ways.
 * By Jed Kelsey. */
VARIATION(waffle,
          PARAM(slices, 6, ROUNDED_BY_JWILDFIRE) PARAM(xthickness, 0.5) PARAM(ythickness, 0.5)
          PARAM(rotation, 0) DERIVED(cosine, sine) TRAIT(ADDS) TRAIT(2D))

PREPARE(waffle)
{
    p->slices = r_nonzero(p->slices);
    p->cosine = p->weight * r_cos(p->rotation) / p->slices;
    p->sine = p->weight * r_sin(p->rotation) / p->slices;
}

/* One coordinate, in cells. `part` is 0 for a pit, 1 and 2 for a line along and across this axis,
 * and 3 and 4 for a ridge along and across it. */
KERNEL_FUNCTION real waffle_coordinate(Walker *w, real part, real slices, real pit)
{
    real cell = random_below(w, r_trunc(slices));
    real share = random01(w);
    real from = r_abs(part - 3) == 1 ? pit : 0;
    real to = r_abs(part - 1) == 1 ? pit : 1;
    return part == 3 ? share * slices : cell + r_lerp(from, to, share);
}

APPLY(waffle)
{
    real part = random_below(w, 5);
    real crosswise = r_is_odd(part) ? part + 1 : r_max(part - 1, 0);
    real x = waffle_coordinate(w, part, p.slices, p.xthickness);
    real y = waffle_coordinate(w, crosswise, p.slices, p.ythickness);
    return planar(w, p.cosine * x + p.sine * y, p.cosine * y - p.sine * x);
}
