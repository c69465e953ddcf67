/* Enneper's minimal surface, seen from above. Its mixed terms ignore the weight. By Raykoid666. */
VARIATION(ennepers)

KERNEL_FUNCTION real ennepers_axis(real along, real across, real weight)
{
    return along * (weight * (1 - along * along * (R(1) / 3)) + across * across);
}

APPLY(ennepers)
{
    return planar(w, ennepers_axis(v.x, v.y, p.weight), ennepers_axis(v.y, v.x, p.weight));
}
