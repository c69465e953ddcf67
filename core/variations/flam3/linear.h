/* The point as it is. By Scott Draves. */
VARIATION(linear, TRAIT(COMMON) TRAIT(2D))

APPLY(linear)
{
    return scaled(v, p.weight);
}
