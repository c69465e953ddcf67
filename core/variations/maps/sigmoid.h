/* Presses each coordinate through a logistic curve. By Xyrus. */
VARIATION(sigmoid,
          PARAM(shiftx, 1) PARAM(shifty, 1) DERIVED(rate_x, rate_y, height_x, height_y) TRAIT(2D))

/* A shift within (-1, 1) stands for its reciprocal, and if negative also flips the curve. */
KERNEL_FUNCTION void sigmoid_shape(real shift, real *rate, real *height)
{
    bool fraction = shift != 0 && r_abs(shift) < 1;
    *rate = -5 * (fraction ? 1 / shift : shift);
    *height = fraction ? r_copysign(2, shift) : 2;
}

PREPARE(sigmoid)
{
    sigmoid_shape(p->shiftx, &p->rate_x, &p->height_x);
    sigmoid_shape(p->shifty, &p->rate_y, &p->height_y);
}

APPLY(sigmoid)
{
    real x = p.height_x / (1 + r_exp(p.rate_x * v.x)) - 1;
    real y = p.height_y / (1 + r_exp(p.rate_y * v.y)) - 1;
    return planar(w, r_abs(p.weight) * x, r_abs(p.weight) * y);
}
