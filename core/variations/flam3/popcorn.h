/* Shakes each coordinate by the sine of the other's tangent, as far as the affine map's offset. */
VARIATION(popcorn, DERIVED(x, y))

PREPARE(popcorn)
{
    p->x = affine.ox;
    p->y = affine.oy;
}

APPLY(popcorn)
{
    return planar(w, p.weight * (v.x + p.x * r_sin(r_tan(3 * v.y))),
                  p.weight * (v.y + p.y * r_sin(r_tan(3 * v.x))));
}
