/* Hides the seams of a tiling along x: the further a point is into a strip, the likelier it is to
 * move one strip toward the origin. By zy0rg. */
VARIATION(tile_hlp, PARAM(width, 1) DERIVED(per_width) TRAIT(2D))

PREPARE(tile_hlp)
{
    p->per_width = 1 / r_nonzero(p->width);
}

APPLY(tile_hlp)
{
    real strips = v.x * p.per_width;
    real back = strips > 0 ? -p.width : p.width;
    real step = r_cos(PI * (strips - r_trunc(strips))) < random11(w) ? back : 0;
    return planar(w, p.weight * (v.x + step), p.weight * v.y);
}
