/* Wraps the plane into the rectangle that reaches to x and y on either side. */
VARIATION(modulus,
          PARAM(x, 1, IN_FLAM3(0), IN_JWILDFIRE(0.2)) PARAM(y, 1, IN_FLAM3(0), IN_JWILDFIRE(0.5))
          DERIVED(per_width, per_height) TRAIT(COMMON) TRAIT(2D))

KERNEL_FUNCTION real modulus_wrap(real x, real reach, real per_period)
{
    return x - 2 * reach * r_trunc(x * per_period + (x > reach ? R(0.5) : R(-0.5)));
}

PREPARE(modulus)
{
    p->per_width = 1 / (2 * p->x);
    p->per_height = 1 / (2 * p->y);
}

APPLY(modulus)
{
    return planar(w, p.weight * modulus_wrap(v.x, p.x, p.per_width),
                  p.weight * modulus_wrap(v.y, p.y, p.per_height));
}
