/* The sine of each coordinate, times a quadratic in both. By Ffey. */
VARIATION(sintrange, PARAM(w, 1))

APPLY(sintrange)
{
    real bowl = p.w * (1 - norm2(v));
    return planar(w, p.weight * r_sin(v.x) * (v.x * v.x + bowl),
                  p.weight * r_sin(v.y) * (v.y * v.y + bowl));
}
