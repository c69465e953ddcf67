/* The point as it is. By Scott Draves. */
VARIATION(linear, TRAIT(COMMON))

APPLY(linear)
{
    return scaled(v, p.weight);
}
