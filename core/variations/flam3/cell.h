/* Deals the cells of a grid into one quadrant, those of each half axis in turn. */
VARIATION(cell, PARAM(size, 1, IN_JWILDFIRE(0.6)) DERIVED(per_size) TRAIT(COMMON) TRAIT(2D))

/* The cells 0, -1, 1, -2 ... go to 0, 1, 2, 3 ... */
KERNEL_FUNCTION real cell_interleave(real x, real size, real per_size)
{
    real index = r_floor(x * per_size);
    return x + size * (index < 0 ? -3 * index - 1 : index);
}

PREPARE(cell)
{
    p->per_size = p->size == 0 ? 0 : 1 / p->size;
}

APPLY(cell)
{
    return planar(w, p.weight * cell_interleave(v.x, p.size, p.per_size),
                  -p.weight * cell_interleave(v.y, p.size, p.per_size));
}
