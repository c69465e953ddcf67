/* Whitney's umbrella, a surface that passes through itself along the z axis. By Don Town. */
VARIATION(whitney_umbrella, TRAIT(OF_JWILDFIRE))

APPLY(whitney_umbrella)
{
    return scaled(xyz(v.x * v.y, v.x, v.y * v.y), p.weight);
}
