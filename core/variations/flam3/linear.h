/* The point as it is. By Scott Draves. */
VARIATION(linear)

APPLY(linear)
{
    return scaled(v, p.weight);
}
