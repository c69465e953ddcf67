/* Turns each cell of a grid half round. An axis whose cell size is zero is left alone. */
VARIATION(rectangles,
          PARAM(x, 1, NEUTRAL(0), IN_JWILDFIRE(0.3)) PARAM(y, 1, NEUTRAL(0), IN_JWILDFIRE(0.2))
          DERIVED(per_x, per_y) TRAIT(BLENDS_WITH_NEUTRAL) TRAIT(COMMON) TRAIT(2D))

KERNEL_FUNCTION real rectangles_mirror(real x, real size, real per_size)
{
    real mirrored = (2 * r_floor(x * per_size) + 1) * size - x;
    return size == 0 ? x : mirrored;
}

PREPARE(rectangles)
{
    p->per_x = 1 / r_nonzero(p->x);
    p->per_y = 1 / r_nonzero(p->y);
}

APPLY(rectangles)
{
    real x = rectangles_mirror(v.x, p.x, p.per_x), y = rectangles_mirror(v.y, p.y, p.per_y);
    return scaled(xyz(x, y, v.z), p.weight);
}
